package wiki

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// CacheUsage is what a cache holds.
type CacheUsage struct {
	Pages int
	Bytes int64 // of pages, listings, indexes and leftovers together
}

// The paths of a cache's own folders and files, of any version.
var (
	ownFolder = lazy.Regexp(`^wikitab-v\d+(/[0-9a-f]{2})?$`)
	ownFile   = lazy.Regexp(`^wikitab-v\d+/[0-9a-f]{2}/([0-9a-f]{32}\.(page|missing|listing|index)|\.wikitab-\w+\.tmp)$`)
)

// CacheSize measures the cache in dir. A folder that does not exist is an empty cache.
func CacheSize(dir string) (usage CacheUsage, err error) {
	err = usage.walk(dir, "", false)
	return usage, err
}

// ClearCache removes what wikitab wrote in dir, and nothing else. It returns what was removed.
func ClearCache(dir string) (usage CacheUsage, err error) {
	err = usage.walk(dir, "", true)
	return usage, err
}

// walk adds up the cache's own files in one of its folders, and removes them if asked.
func (u *CacheUsage) walk(dir, folder string, remove bool) error {
	children, err := os.ReadDir(filepath.Join(dir, folder))
	for _, child := range children {
		name := path.Join(folder, child.Name())
		switch {
		case child.IsDir() && ownFolder().MatchString(name):
			err = cmp.Or(err, u.walk(dir, name, remove))
			if remove {
				_ = os.Remove(filepath.Join(dir, name)) // it stays if someone else's file is in it
			}
		case !child.IsDir() && ownFile().MatchString(name):
			err = cmp.Or(err, unlessGone(u.add(filepath.Join(dir, name), remove)))
		}
	}
	return unlessGone(err)
}

func (u *CacheUsage) add(file string, remove bool) error {
	info, err := os.Lstat(file)
	if err != nil {
		return err
	}
	u.Bytes += info.Size()
	u.Pages += count.If(filepath.Ext(file) == "."+string(pageEntry))
	if remove {
		return os.Remove(file)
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
