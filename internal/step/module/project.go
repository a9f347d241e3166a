package module

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/message"
)

// GlossariesFolder is where a project has its glossaries.
const GlossariesFolder = "glossaries"

const (
	modulesFolder  = "modules"
	prefix, ending = "em_", ".star"
)

// LoadAll loads a project's modules/em_*.star, in the order of their names. A project without that folder has none.
func LoadAll(project string, env Env) ([]*Module, error) {
	names, err := folderOf(project, modulesFolder).names()
	if err != nil {
		return nil, err
	}
	env.Language = cmp.Or(env.Language, "en")
	var modules []*Module
	for _, name := range names {
		if !isModule(name) {
			continue
		}
		m, err := load(project, name, env)
		if err != nil {
			return nil, err
		}
		m.name = strings.TrimSuffix(strings.TrimPrefix(name, prefix), ending)
		modules = append(modules, m)
	}
	return modules, nil
}

func isModule(name string) bool {
	return strings.HasPrefix(name, prefix) && strings.HasSuffix(name, ending)
}

// Stray is a file that looks like a module and is not run.
type Stray struct {
	File   string // from the project's folder
	Reason string
}

func (s Stray) String() string { return message.Printable(s.File + " is not run: " + s.Reason) }

// Strays lists the files that look like modules but are neither run nor loaded by one of the given modules.
func Strays(project string, modules []*Module) ([]Stray, error) {
	names, err := folderOf(project, modulesFolder).names()
	if err != nil {
		return nil, err
	}
	var strays []Stray
	for _, name := range names {
		file := path.Join(modulesFolder, name)
		isLoaded := slices.ContainsFunc(modules, func(m *Module) bool { return slices.Contains(m.files, file) })
		switch {
		case isModule(name) || isLoaded || strings.HasPrefix(name, "."):
		case strings.HasSuffix(name, ending):
			strays = append(strays, Stray{file, "a module's name starts with " + prefix})
		case strings.HasPrefix(name, prefix) && strings.HasSuffix(name, ".py"):
			strays = append(strays, Stray{file, "modules are written in Starlark and end in " + ending + "; see docs/modules.md"})
		}
	}
	beside, err := folderOf(project, ".").names()
	for _, name := range beside {
		if isModule(name) {
			strays = append(strays, Stray{name, "modules belong in the folder " + modulesFolder})
		}
	}
	return strays, err
}

// Folders lists those of a project that modules can read.
func Folders(project string) []string {
	return []string{filepath.Join(project, modulesFolder), filepath.Join(project, GlossariesFolder)}
}

// folder is a folder of a project, which no name or link can lead out of.
type folder struct{ path, name string }

func folderOf(project, name string) folder { return folder{filepath.Join(project, name), name} }

func (f folder) names() ([]string, error) {
	entries, err := os.ReadDir(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (f folder) read(name string) ([]byte, error) {
	data, err := f.readInside(name)
	if errors.Is(err, fs.ErrNotExist) {
		names, _ := f.names() // only for the hint
		return nil, fmt.Errorf("there is no file %s/%s%s", f.name, name, message.Choices(name, names))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %q in %s/: %w", name, f.name, atomicfile.Cause(err))
	}
	return data, nil
}

func (f folder) readInside(name string) ([]byte, error) {
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	case info.Size() > maxFile:
		return nil, fmt.Errorf("it is past the limit of %d MB", maxFile>>20)
	}
	return root.ReadFile(name)
}
