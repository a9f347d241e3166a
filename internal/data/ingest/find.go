package ingest

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/read/files"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// DatasetFor names the dataset of a file or a folder after it. It is "" if that has no letter or digit.
func DatasetFor(path string) string {
	whole, _ := filepath.Abs(path) // so that "." has a name
	return store.NameFor(whole)
}

// Find gives a file, or the visible files below a folder: those that are wanted, and the others.
func Find(path string, isWanted func(name string) bool) (paths, others []string, err error) {
	if path == Stdin {
		return []string{path}, nil, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read %s: %w", path, atomicfile.Cause(err))
	}
	if !info.IsDir() {
		return []string{path}, nil, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isHidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$") // Excel's lock
		switch {
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden, entry.IsDir():
		case isWanted(name):
			paths = append(paths, filepath.Join(path, name))
		default:
			others = append(others, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s has no file that ends in one of %s", path, strings.Join(files.Endings(), ", "))
		if len(others) > 0 {
			err = fmt.Errorf("%w\n%s", err, strings.Join(DescribeOthers(others), "\n"))
		}
	}
	return paths, others, err
}

// DescribeOthers counts the files that were passed over by their endings, and names the first of each.
func DescribeOthers(paths []string) []string {
	if len(paths) == 0 {
		return nil
	}
	const mostNamed = 5
	byEnding := map[string][]string{}
	for _, path := range paths {
		ending := cmp.Or(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")), "with no ending")
		byEnding[ending] = append(byEnding[ending], path)
	}
	lines := []string{"Passed over " + message.Count(len(paths), "file") + " of other kinds; name one to have it tried:"}
	for _, ending := range slices.Sorted(maps.Keys(byEnding)) {
		alike := byEnding[ending]
		names := strings.Join(alike[:min(len(alike), mostNamed)], ", ")
		if len(alike) > mostNamed {
			names += ", …"
		}
		lines = append(lines, message.Printable(fmt.Sprintf("  %s %s: %s", message.Number(len(alike)), ending, names)))
	}
	return lines
}
