// Package paths compares and rewrites the paths of files.
package paths

import (
	"path/filepath"
	"slices"
	"strings"
)

// Absolute is the absolute form of a path, or the path itself if it is empty or the working folder is gone.
func Absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil && path != "" {
		return whole
	}
	return path
}

// Same tells whether two paths are spellings of one. It follows no link.
func Same(a, b string) bool { return Absolute(a) == Absolute(b) }

// SetKey is the same for all spellings and orders of some paths.
func SetKey(paths []string) string {
	absolute := make([]string, len(paths))
	for i, path := range paths {
		absolute[i] = Absolute(path)
	}
	slices.Sort(absolute)
	return strings.Join(slices.Compact(absolute), "\x00")
}

// From is where a path leads that counts from a folder, unless it is absolute.
func From(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
