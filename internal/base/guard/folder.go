package guard

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// manifestName is that of the hidden file which says what an earlier run has put in a folder.
const manifestName = ".wikitab-files.json"

// manifest lists the files of a folder that are ours, for as long as they have one of their marks.
// A file has two only while one run's files take the place of another's.
type manifest struct {
	Command string
	Gaps    Gaps
	Files   map[string][]atomicfile.Mark
}

// readManifest gives an empty one for a folder that has none or a damaged one, so that nothing there counts as ours.
func readManifest(dir string) manifest {
	var m manifest
	data, err := os.ReadFile(filepath.Join(dir, manifestName))
	if err != nil || json.Unmarshal(data, &m) != nil {
		return manifest{}
	}
	maps.DeleteFunc(m.Files, func(name string, _ []atomicfile.Mark) bool { return !isPlainName(name) })
	return m
}

func isPlainName(name string) bool { return filepath.IsLocal(name) && filepath.Base(name) == name }

func (m manifest) write(dir string) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, manifestName), append(data, '\n'))
}

func (m manifest) size() (bytes int64) {
	for _, marks := range m.Files {
		for _, mark := range marks {
			bytes += mark.Size
		}
	}
	return bytes
}

// occupant is what has a name in a folder.
type occupant uint8

const (
	nothing occupant = iota
	ourFile
	usersFile   // also one of ours that has been changed
	untouchable // an input, or no plain file
)

// survey tells what is in an output's folder.
type survey struct {
	Output
	old    manifest
	inputs []fs.FileInfo
}

func (o Output) survey() survey {
	s := survey{Output: o, old: readManifest(o.Path)}
	for _, input := range o.Inputs {
		if info, err := os.Stat(input); err == nil {
			s.inputs = append(s.inputs, info)
		}
	}
	return s
}

func (s survey) occupantOf(name string) occupant {
	path := filepath.Join(s.Path, name)
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nothing
	case err != nil, !info.Mode().IsRegular(), slices.ContainsFunc(s.inputs, func(in fs.FileInfo) bool { return os.SameFile(in, info) }):
		return untouchable
	case len(s.old.Files[name]) == 0:
		return usersFile
	}
	if mark, err := atomicfile.MarkOf(path); err == nil && slices.Contains(s.old.Files[name], mark) {
		return ourFile
	}
	return usersFile
}

// holdsAnotherKind tells whether a commit would replace or remove files that another command has written.
func (s survey) holdsAnotherKind() bool {
	if s.old.Command == s.Command {
		return false
	}
	for name := range s.old.Files {
		if s.occupantOf(name) == ourFile {
			return true
		}
	}
	return false
}

// check refuses a folder of another kind of output, or the first of some names that may not be written.
func (s survey) check(names []string) error {
	if !s.Force && s.holdsAnotherKind() {
		writer := cmp.Or(s.old.Command, "another command")
		return &Refusal{s.Path, "holds the output of " + writer + "; name another folder, or replace it with --force"}
	}
	for _, name := range names {
		path := filepath.Join(s.Path, name)
		switch found := s.occupantOf(name); {
		case found == untouchable:
			return &Refusal{path, "is one of the job's own inputs, or no plain file; name another folder"}
		case found == usersFile && !s.Force:
			return &Refusal{path, "exists, and is not as this command wrote it; name another folder, or replace it with --force"}
		}
	}
	return nil
}

// CheckFolder is Check for an output that is a folder, given the names that are known before the run.
func (o Output) CheckFolder(names ...string) error {
	if info, err := os.Stat(o.Path); err == nil && !info.IsDir() {
		return &Refusal{o.Path, "is a file, and this output is a folder of files; name a folder"}
	}
	if kind := reservedName(o.Path); kind != "" {
		return &Refusal{o.Path, "is the name of " + kind + "; name another folder"}
	}
	return o.survey().check(names)
}

// Commit moves the files into the folder, removes those that only an earlier run wrote, and returns the folder.
// If that would put an incomplete output in place of a better one, or replace files that are not its own, the files go
// to a folder beside it, unless the output is empty, and the error is a *KeptError.
func (f *Folder) Commit(gaps Gaps) (string, error) {
	defer f.Discard()
	if err := f.Finish(); err != nil {
		return "", err
	}
	fresh := manifest{f.output.Command, gaps, map[string][]atomicfile.Mark{}}
	for name, mark := range f.files {
		fresh.Files[name] = []atomicfile.Mark{*mark}
	}
	s := f.output.survey()
	kept := &KeptError{Path: s.Path, Gaps: gaps}
	if s.Force || gaps.none() || s.losesNothing(fresh) {
		kept.Obstacle = s.check(slices.Sorted(maps.Keys(fresh.Files)))
		if kept.Obstacle == nil {
			return s.Path, f.replace(s, fresh)
		}
	} else if gaps.Empty {
		return "", kept
	}
	err := fresh.write(f.staging)
	if err == nil {
		kept.Beside, err = f.moveBeside()
	}
	return kept.Beside, cmp.Or(err, error(kept))
}

func (s survey) losesNothing(fresh manifest) bool {
	isSame := maps.EqualFunc(s.old.Files, fresh.Files, slices.Equal)
	return len(s.old.Files) == 0 || isSame || fresh.Gaps.mayReplace(s.old.Gaps, fresh.size() >= s.old.size())
}

// replace first lists the files of both runs, so that the next one can tidy up if this one is killed.
func (f *Folder) replace(s survey, fresh manifest) error {
	both := manifest{fresh.Command, s.old.Gaps, maps.Clone(fresh.Files)}
	for name, marks := range s.old.Files {
		both.Files[name] = slices.Concat(both.Files[name], marks)
	}
	if err := both.write(s.Path); err != nil {
		return err
	}
	for name := range fresh.Files {
		if err := os.Rename(filepath.Join(f.staging, name), filepath.Join(s.Path, name)); err != nil {
			return f.failure(name, err)
		}
	}
	for name := range s.old.Files {
		if fresh.Files[name] != nil || s.occupantOf(name) != ourFile {
			continue
		}
		if err := os.Remove(filepath.Join(s.Path, name)); err != nil {
			return err
		}
	}
	return fresh.write(s.Path)
}

// moveBeside names the files' folder as in out.partial. Where the parent cannot take it, it stays inside.
func (f *Folder) moveBeside() (path string, err error) {
	dir := filepath.Clean(f.output.Path)
	stems := []string{dir + ".partial", filepath.Join(dir, "partial")}
	if base := filepath.Base(dir); base == "." || base == ".." {
		stems = stems[1:]
	}
	for _, stem := range stems {
		path = FreeName(stem)
		if err = os.Rename(f.staging, path); err == nil {
			return path, nil
		}
	}
	return "", f.failure("", err)
}

// FreeName numbers a folder's name if it is taken.
func FreeName(wanted string) string {
	path := wanted
	for number := 2; ; number++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s_%d", wanted, number)
	}
}
