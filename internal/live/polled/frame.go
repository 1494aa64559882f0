package polled

import (
	"encoding/binary"
	"math"
	"strings"
)

// A frame is laid out as
//
//	final:1 reserved:3 opcode:4  masked:1 length:7  [length:16 | length:64]  [mask:32]  payload
//
// with numbers big-endian. A client's frames are masked, and a server's are not.
const (
	finalBit     = 0x80
	reservedBits = 0x70
	opcodeBits   = 0x0f
	maskedBit    = 0x80
	// maxShort is the longest payload that seven bits give, and that a control frame has.
	maxShort = 125
	length16 = 126
	length64 = 127

	maskBytes   = 4
	statusBytes = 2
	// maxHeader leaves out a 64-bit length, which no message up to MaxMessage has.
	maxHeader = 4 + maskBytes
)

// From opClose on, they are control frames.
const (
	opContinuation = 0x0
	opText         = 0x1
	opBinary       = 0x2
	opClose        = 0x8
	opPing         = 0x9
	opPong         = 0xa
)

type frame struct {
	final   bool
	opcode  byte
	payload []byte
}

// cutFrame unmasks a client's first frame in place. Its size is 0 until all of it is there.
func cutFrame(data []byte) (f frame, size int, err error) {
	if len(data) < 2+maskBytes {
		return f, 0, nil
	}
	f.final, f.opcode = data[0]&finalBit != 0, data[0]&opcodeBits
	length, maskAt := int(data[1]&^maskedBit), 2
	if length == length16 {
		length, maskAt = int(binary.BigEndian.Uint16(data[2:])), 4
	}
	switch {
	case data[0]&reservedBits != 0, data[1]&maskedBit == 0,
		data[1]&^maskedBit == length64, length > MaxMessage,
		f.opcode >= opClose && (!f.final || length > maxShort):
		return f, 0, ErrMalformed
	}
	if size = maskAt + maskBytes + length; len(data) < size {
		return f, 0, nil
	}
	f.payload = data[size-length : size]
	for i := range f.payload {
		f.payload[i] ^= data[maskAt+i%maskBytes]
	}
	return f, size, nil
}

func appendFrame(b []byte, opcode byte, payload []byte) []byte {
	b = append(b, finalBit|opcode)
	switch length := len(payload); {
	case length <= maxShort:
		b = append(b, byte(length))
	case length <= math.MaxUint16:
		b = binary.BigEndian.AppendUint16(append(b, length16), uint16(length))
	default:
		b = binary.BigEndian.AppendUint64(append(b, length64), uint64(length))
	}
	return append(b, payload...)
}

func closePayload(status int, reason string) []byte {
	reason = strings.ToValidUTF8(reason[:min(len(reason), maxShort-statusBytes)], "")
	return append(binary.BigEndian.AppendUint16(nil, uint16(status)), reason...)
}
