package compress

import (
	"path/filepath"
	"strings"
)

// IsArchiveName tells whether a file's name is that of an archive, or of something compressed.
func IsArchiveName(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".zim", ".warc", ".ndjson", ".jsonl", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".zip", ".7z":
		return true
	}
	return false
}
