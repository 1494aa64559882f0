package measure

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

// cpuTime reads the clock that clock_getcpuclockid(3) names. Unlike the times in
// /proc, it is exact to the nanosecond.
func cpuTime(pid int) (time.Duration, error) {
	var now unix.Timespec
	err := unix.ClockGettime(int32(^pid<<3|2), &now)
	return time.Duration(now.Nano()), os.NewSyscallError("clock_gettime", err)
}

// memory is in bytes. Resident has the pages of the program's files too, which
// processes share and the kernel can drop; private leaves those out.
type memory struct{ resident, private float64 }

func memoryOf(pid int) (memory, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return memory{}, err
	}
	status, err := process.NewStatus()
	if err == nil && status.VmRSS == 0 {
		err = fmt.Errorf("the server, process %d, has ended", pid)
	}
	return memory{resident: float64(status.VmRSS), private: float64(status.RssAnon)}, err
}

// sockets holds TCP sockets by the kernel's cookie, which is never used twice.
type sockets map[uint64]traffic

type traffic struct{ sent, received uint64 }

// socketsOf asks the kernel what has passed through each TCP socket of a child
// process, so every contender is counted by the same code and none pays for it.
func socketsOf(pid int) (sockets, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return nil, err
	}
	descriptors, err := process.FileDescriptors()
	if err != nil {
		return nil, err
	}
	handle, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return nil, os.NewSyscallError("pidfd_open", err)
	}
	defer unix.Close(handle)
	found := sockets{}
	for _, descriptor := range descriptors {
		fd, err := unix.PidfdGetfd(handle, int(descriptor), 0)
		if errors.Is(err, unix.EBADF) {
			continue // closed since it was listed
		} else if err != nil {
			return nil, os.NewSyscallError("pidfd_getfd", err)
		}
		found.add(fd)
		_ = unix.Close(fd)
	}
	return found, nil
}

// add passes over whatever is no TCP socket.
func (s sockets) add(fd int) {
	info, err := unix.GetsockoptTCPInfo(fd, unix.IPPROTO_TCP, unix.TCP_INFO)
	if err != nil {
		return
	}
	if cookie, err := unix.GetsockoptUint64(fd, unix.SOL_SOCKET, unix.SO_COOKIE); err == nil {
		s[cookie] = traffic{sent: info.Bytes_sent - info.Bytes_retrans, received: info.Bytes_received}
	}
}
