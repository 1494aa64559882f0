//go:build !(linux || darwin || freebsd)

package simulate

import "time"

// threadCPU never advances here, so reports leave CPU time out.
func threadCPU() time.Duration { return 0 }
