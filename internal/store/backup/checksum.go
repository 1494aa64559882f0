package backup

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/playhall/playhall/internal/store/datafolder"
)

const checksumLabel = "playhall backup sha256:"

func appendChecksum(draft string) error {
	f, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	hash := sha256.New()
	if _, err = io.Copy(hash, f); err == nil {
		_, err = f.Write(hash.Sum([]byte(checksumLabel)))
	}
	return errors.Join(err, f.Close())
}

// verifyChecksum accepts a backup that has none.
func verifyChecksum(file string) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	if info.IsDir() || info.Size() == 0 {
		return datafolder.ErrNotAHall
	}
	trailer := make([]byte, min(info.Size(), int64(len(checksumLabel)+sha256.Size)))
	database := info.Size() - int64(len(trailer))
	if _, err := f.ReadAt(trailer, database); err != nil {
		return err
	}
	want, found := bytes.CutPrefix(trailer, []byte(checksumLabel))
	if !found {
		return nil
	}
	hash := sha256.New()
	if _, err := io.CopyN(hash, f, database); err != nil {
		return err
	}
	if !bytes.Equal(hash.Sum(nil), want) {
		return fmt.Errorf("%s is %w: it fails its checksum", file, datafolder.ErrCorrupt)
	}
	return nil
}
