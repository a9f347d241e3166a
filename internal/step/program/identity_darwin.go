package program

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// fileIdentity stays while a file is edited in place, and is "" if the file system cannot tell.
func fileIdentity(path string) string {
	var stat unix.Stat_t
	if err := unix.Stat(path, &stat); err != nil {
		return ""
	}
	return fmt.Sprint(stat.Ino, stat.Btim.Sec, stat.Btim.Nsec)
}
