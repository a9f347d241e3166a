// Package guard decides which files a command may replace. Every file that a user names for writing goes through it.
package guard

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/compress"
)

// Output is a file that a command is about to write.
type Output struct {
	Path   string
	Dir    string   // holds the notes on earlier runs; "" is the working folder
	Inputs []string // the files and folders that the job reads
	// IsEarlier tells by a file's name and first bytes, decompressed, whether the command may have written it.
	IsEarlier func(name string, start []byte) bool
	// Command names what writes a folder, as in "tables". One command's files are no earlier output of another.
	Command string
	// IsSummary says that the file's size does not tell how much was read, so a longer one may be the worse.
	IsSummary bool
	// Force also replaces a file that is no earlier output, and a whole output with an incomplete one.
	Force bool
}

// Refusal says why a path is not written.
type Refusal struct{ Path, Reason string }

func (r *Refusal) Error() string { return r.Path + " " + r.Reason }

// Check refuses a path at which writing would destroy something other than an earlier output.
// Not even Force replaces an input, a store, a settings file or a module.
func (o Output) Check() error {
	if slices.ContainsFunc(o.Inputs, func(input string) bool { return isSameFile(input, o.Path) }) {
		return o.refuseInput()
	}
	if kind := reservedName(o.Path); kind != "" {
		return &Refusal{o.Path, "is the name of " + kind + "; name another file"}
	}
	start, err := readStart(o.Path)
	if err != nil || len(start) == 0 {
		return err
	}
	switch {
	case isDatabase(start):
		return &Refusal{o.Path, "is a store or another database; name another file"}
	case o.IsEarlier(o.Path, start):
		return nil
	case isSettings(start):
		return &Refusal{o.Path, "is a settings file; name another file"}
	case slices.ContainsFunc(o.Inputs, func(input string) bool { return isInFolder(input, o.Path) }):
		return o.refuseInput()
	case o.Force:
		return nil
	}
	return &Refusal{o.Path, "exists, and is not what this command writes; name another file, or replace it with --force"}
}

func (o Output) refuseInput() error {
	return &Refusal{o.Path, "would replace one of the job's own inputs; name another file"}
}

// CheckSettings refuses a path for a settings file where something else is, or belongs.
// A settings file with a fault in it passes: its caller moves it aside.
func CheckSettings(path string) error {
	if kind := reservedName(path); kind != "" && kind != settingsKind {
		return &Refusal{path, "is the name of " + kind + ", not of a settings file; name another file"}
	}
	start, err := readStart(path)
	if err != nil || isSettings(start) || len(bytes.TrimSpace(start)) == 0 {
		return err
	}
	if filepath.Base(path) == DefaultSettings && !isDatabase(start) {
		return nil
	}
	return &Refusal{path, "exists, and is not a settings file; name another file"}
}

// The usual names of a project's own files.
const (
	DefaultSettings = "domain_settings.yaml"
	DefaultStore    = "wikitab.db"
)

const settingsKind = "a settings file"

// reservedName says which of a project's files has such a name, or gives "". A link counts as its target.
func reservedName(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	name := strings.ToLower(filepath.Base(path))
	switch ending := filepath.Ext(name); {
	case name == DefaultStore, strings.HasPrefix(name, DefaultStore+"-"): // SQLite's -wal, -shm and -journal
		return "the store"
	case ending == ".yaml", ending == ".yml", name == "domain_settings.py":
		return settingsKind
	case ending == ".star":
		return "a module"
	}
	return ""
}

func isDatabase(start []byte) bool { return bytes.HasPrefix(start, []byte("SQLite format 3\x00")) }

// settingsKey finds a top-level key that other programs' YAML files rarely have.
var settingsKey = regexp.MustCompile(
	`(?m)^\x{FEFF}?(chapter|topic|where|single|category|resources|pages|datasets|fields|sections|output_format|sinks):`)

func isSettings(start []byte) bool { return settingsKey.Match(start) }

// startSize is how much of a file is read to tell what it is.
const startSize = 64 << 10

// readStart gives nothing for a file that is missing, and for a device or pipe, where nothing can be lost.
func readStart(path string) ([]byte, error) {
	if !holdsData(path) {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot tell what would be replaced: %w", err)
	}
	defer func() { _ = file.Close() }()
	start, err := io.ReadAll(io.LimitReader(compress.OpenFile(file), startSize))
	if err != nil && len(start) == 0 { // it only starts like a compressed file
		return io.ReadAll(io.LimitReader(file, startSize))
	}
	return start, nil
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

func isSameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}

func isInFolder(folder, path string) bool {
	wanted, err := os.Stat(folder)
	if err != nil || !wanted.IsDir() {
		return false
	}
	dir, err := filepath.Abs(path)
	for err == nil && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, wanted) {
			return true
		}
	}
	return false
}
