//go:build unix

package gc

import (
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// allowedMemory is the bytes that a resource limit or a container allows the process, or else the largest number.
func allowedMemory() int64 {
	allowed := uint64(math.MaxInt64)
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err == nil {
		allowed = min(allowed, uint64(limit.Cur)) //nolint:unconvert // it is signed on some systems
	}
	text, _ := os.ReadFile("/sys/fs/cgroup/memory.max") // only a container on Linux has it
	if bytes, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
		allowed = min(allowed, bytes)
	}
	return int64(allowed)
}
