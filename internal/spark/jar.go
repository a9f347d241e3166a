package spark

import (
	"archive/zip"
	"io/fs"
)

// isSoundJar tells whether a jar is there, and each file in it has its checksum. Java does not check them.
func isSoundJar(path string) bool {
	jar, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer func() { _ = jar.Close() }()
	for _, file := range jar.File {
		if file.FileInfo().IsDir() {
			continue
		}
		if _, err := fs.ReadFile(jar, file.Name); err != nil {
			return false
		}
	}
	return true
}
