package wiki

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// CacheUsage is what a cache holds.
type CacheUsage struct {
	Pages int
	Bytes int64 // of pages, listings, indexes and leftovers together
}

// CacheSize measures the cache in dir. A folder that does not exist is an empty cache.
func CacheSize(dir string) (CacheUsage, error) {
	return walkCache(dir, func(string, bool) error { return nil })
}

// ClearCache removes what wikitab wrote in dir, and nothing else. It returns what was removed.
func ClearCache(dir string) (CacheUsage, error) {
	return walkCache(dir, func(path string, folder bool) error {
		// A folder stays if someone else's file is in it.
		if err := os.Remove(path); !folder {
			return unlessGone(err)
		}
		return nil
	})
}

// walkCache visits the cache's own files, of any version, and each folder after its content.
func walkCache(dir string, visit func(path string, folder bool) error) (CacheUsage, error) {
	levels := []*regexp.Regexp{
		regexp.MustCompile(`^wikitab-v\d+$`),
		regexp.MustCompile(`^[0-9a-f]{2}$`),
		regexp.MustCompile(`^([0-9a-f]{32}\.(page|missing|listing|index)|\.wikitab-\w+\.tmp)$`),
	}
	var usage CacheUsage
	err := usage.walk(dir, levels, visit)
	return usage, err
}

func (u *CacheUsage) walk(dir string, levels []*regexp.Regexp, visit func(string, bool) error) error {
	children, err := os.ReadDir(dir)
	if err != nil {
		return unlessGone(err)
	}
	folders := len(levels) > 1
	for _, child := range children {
		if child.IsDir() != folders || !levels[0].MatchString(child.Name()) {
			continue
		}
		path := filepath.Join(dir, child.Name())
		if folders {
			err = u.walk(path, levels[1:], visit)
		} else {
			err = u.add(child)
		}
		if err != nil {
			return err
		}
		if err := visit(path, folders); err != nil {
			return err
		}
	}
	return nil
}

func (u *CacheUsage) add(file fs.DirEntry) error {
	info, err := file.Info()
	if err != nil {
		return unlessGone(err)
	}
	u.Bytes += info.Size()
	if strings.HasSuffix(file.Name(), "."+string(pageEntry)) {
		u.Pages++
	}
	return nil
}

// unlessGone overlooks a file that is absent: another process may be clearing the cache too.
func unlessGone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
