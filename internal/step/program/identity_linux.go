package program

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// fileIdentity stays while a file is edited in place, and is "" if the file system cannot tell.
// The inode alone would not do: a new file often gets that of a deleted one.
func fileIdentity(path string) string {
	var stat unix.Statx_t
	err := unix.Statx(unix.AT_FDCWD, path, 0, unix.STATX_INO|unix.STATX_BTIME, &stat)
	if err != nil || stat.Mask&unix.STATX_BTIME == 0 || stat.Btime.Sec == 0 {
		return ""
	}
	return fmt.Sprint(stat.Ino, stat.Btime.Sec, stat.Btime.Nsec)
}
