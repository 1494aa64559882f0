package measure

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"strings"

	"github.com/prometheus/procfs"
)

// setting says where a work has just run, and how busy the machine was.
func setting(ctx context.Context) (string, error) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return "", err
	}
	load, err := proc.LoadAvg()
	if err != nil {
		return "", err
	}
	model := runtime.GOARCH
	if cpus, err := proc.CPUInfo(); err == nil && len(cpus) > 0 && cpus[0].ModelName != "" {
		model = cpus[0].ModelName
	}
	node, err := exec.CommandContext(ctx, "node", "--version").Output()
	return fmt.Sprintf("Measured on %d cores of %s with Linux, at a load average of %.1f; %s, Node.js %s.",
		runtime.NumCPU(), model, load.Load1, runtime.Version(), strings.TrimSpace(string(node))), err
}
