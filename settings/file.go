package settings

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// DefaultName is the name of the settings file where the user gives none.
const DefaultName = guard.DefaultSettings

// File is a settings file, with the user's comments and order. It is for one goroutine at a time.
// Its paths are usable from the working directory; on disk they are relative to the file's folder.
type File struct {
	Selection    Selection
	OutputFormat int    // 1 or 2; changing it leaves each rule's scope as it is
	ResourceList string // the list of pages that explore wrote
	Endpoint     string // saved without a login or key, like Wiki, unless the file has it so
	Wiki         string
	Vocabularies []string    // the user's own OWL or RDFS files, under the key ontology
	RecipeFiles  []string    // with further recipes; see LoadRecipes
	Index        string      // the file by which names are linked; "" if there is none
	Steps        Steps       // nil unless the file names them
	StepEntries  []StepEntry // those of them that are in the long form
	Fields       []FieldEntry
	Sinks        []Sink
	Name         string // of the output and its graphs; may be ""
	Base         IRI    // under which documents are named; may be ""
	License      IRI    // of the output; may be ""
	Style        Style  // what the user says of spreadsheets' decimal mark and order of dates

	index
	recipes        []Recipe
	recipeComments map[string]recipeComments // by the recipe's name
	unchecked      map[string]bool           // the recipes that were set since the file was read or written

	corrections        []Correction
	correctionComments map[string]correctionComments // by commentKey

	top         []topKey
	closing     comments
	stepsAsRead Steps
	stepList    *yaml.Node        // nil unless it has entries
	spelled     map[string]string // paths as the file has them
	servers     map[string]string // the addresses under endpoint and wiki, as the file has them
	listedAs    int               // the output format that the lines are laid out for

	path         string
	onDisk       [sha256.Size]byte // the digest of what was last read or written
	replacing    bool              // the file at path is not this one's, and must be moved aside
	unreadable   error
	movedTo      string
	restoredFrom string
}

// At is the whole file, to be saved at a path where there is none. The two share their rules, so change only one.
func (f *File) At(path string) *File {
	moved := *f
	moved.path, moved.onDisk, moved.replacing = path, [sha256.Size]byte{}, false
	if filepath.Dir(path) != filepath.Dir(f.path) {
		moved.spelled = map[string]string{}
	}
	return &moved
}

// Top is the file without its sections, which take most of its memory. It is only for reading.
func (f *File) Top() *File {
	top := *f
	top.index = newIndex(f.names)
	return &top
}

func blank(path string, names naming) *File {
	return &File{
		Selection:      Selection{Chapter: wiki.English},
		OutputFormat:   2,
		index:          newIndex(names),
		spelled:        map[string]string{},
		servers:        map[string]string{},
		recipeComments: map[string]recipeComments{},
		path:           path,

		correctionComments: map[string]correctionComments{},
	}
}

// New starts a settings file that does not exist yet. A format of 0 is 2.
func New(path string, sel Selection, format int) *File {
	f := blank(path, exact)
	f.choose(sel, format)
	f.top = []topKey{{name: "version", comments: comments{above: []string{
		"# Give each section that you want a sectionProperty, and each of its headers a property. Then run `wikitab extract`.",
		"# The long form:  Height: {property: height, type: number, unit: cm}   Notes: {skip: true}",
		"# Comments in square brackets are wikitab's, and exploring again renews them. All others are kept.",
	}}}}
	return f
}

func (f *File) choose(sel Selection, format int) {
	sel.Chapter = cmp.Or(sel.Chapter, wiki.English)
	if len(sel.Datasets) > 0 {
		sel = sel.WithDatasets(f.Selection.Datasets)
	}
	f.Selection, f.OutputFormat = sel, cmp.Or(format, f.OutputFormat)
}

// Load reads a settings file or, if its name ends in .py, table-extractor's domain_settings.py.
// A missing file is fs.ErrNotExist; a fault in its content is an *Error.
func Load(path string) (*File, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is Load for content that is at hand. The name is the file's path.
func Parse(name string, data []byte) (*File, error) {
	if isPython(name) {
		source, err := parsePython(name, data)
		if err != nil {
			return nil, err
		}
		return source.settings()
	}
	digest := sha256.Sum256(data)
	text, root, err := decodeYAML(name, data)
	if err != nil {
		return nil, err
	}
	f, err := parseSettings(name, text, root)
	if err != nil {
		return nil, err
	}
	f.onDisk = digest
	return f, nil
}

// OpenFor gives the file that an exploration of sel is to be merged into: the one at path if it is for the same
// pages, else one for them that was moved aside, else a new one. Saving either moves the one at path aside.
// A format of 0 keeps the file's.
func OpenFor(path string, sel Selection, format int) (*File, error) {
	if format < 0 || format > 2 {
		return nil, badFormat(format)
	}
	if isPython(path) {
		return nil, fmt.Errorf("%s: %w", path, ErrLegacy)
	}
	old, err := Load(path)
	if err == nil && samePages(old.Selection, sel) {
		old.choose(sel, format)
		return old, nil
	}
	if err != nil {
		if refusal := guard.CheckSettings(path); refusal != nil {
			return nil, refusal
		}
	}
	f := New(path, sel, format)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if _, inContent := errors.AsType[*Error](err); err != nil && !inContent {
		return nil, err
	}
	if earlier := findAside(path, sel); earlier != nil && err == nil {
		f = earlier
		f.restoredFrom, f.path = f.path, path
		f.choose(sel, format)
	}
	f.replacing, f.unreadable = true, err
	return f, nil
}

// findAside loads the newest of the files moved aside from path that is for the same pages, or gives nil.
func findAside(path string, sel Selection) *File {
	ext := filepath.Ext(path)
	var newest *File
	for n := 1; ; n++ {
		name := strings.TrimSuffix(path, ext) + "_old" + ext
		if n > 1 {
			name = fmt.Sprintf("%s_old_%d%s", strings.TrimSuffix(path, ext), n, ext)
		}
		switch file, err := Load(name); {
		case err == nil && samePages(file.Selection, sel):
			newest = file
		case err != nil && !errors.As(err, new(*Error)):
			return newest
		}
	}
}

// RestoredFrom names the file that OpenFor has taken the rules back from, if any. That file stays.
func (f *File) RestoredFrom() string { return f.restoredFrom }

func badFormat(format int) error {
	return fmt.Errorf("the output format is 1 or 2, not %d", format)
}

// samePages ignores the limit and the depth: a trial on a few pages is followed by the whole.
// All datasets of a store share one file, as they share its fields and modules.
func samePages(a, b Selection) bool {
	if len(a.Datasets) > 0 && len(b.Datasets) > 0 {
		return true
	}
	a.Depth, b.Depth = 0, 0
	a.Topic, b.Topic = strings.ToLower(a.Topic), strings.ToLower(b.Topic)
	return a.Same(b)
}

// AddVocabularies adds those of the paths that the file does not name yet, and tells whether there were any.
func (f *File) AddVocabularies(files []string) bool {
	before := len(f.Vocabularies)
	for _, path := range files {
		if !slices.ContainsFunc(f.Vocabularies, func(known string) bool { return paths.Same(known, path) }) {
			f.Vocabularies = append(f.Vocabularies, path)
		}
	}
	return len(f.Vocabularies) > before
}

// UseIndex names an index, unless path is "", and tells whether that changes the file.
func (f *File) UseIndex(path string) bool {
	if path == "" || f.Index != "" && paths.Same(path, f.Index) {
		return false
	}
	f.Index = path
	return true
}

// IsNew tells whether the file was never read or saved.
func (f *File) IsNew() bool { return f.onDisk == [sha256.Size]byte{} }

// Path is where the file is read from and saved to.
func (f *File) Path() string { return f.path }

// Legacy tells whether the file is table-extractor's, and so cannot be saved.
func (f *File) Legacy() bool { return isPython(f.path) }

// MovedTo says where Save has put the file that was at Path before, if it has moved one.
func (f *File) MovedTo() string { return f.movedTo }

// Unreadable gives the fault for which OpenFor passed over the file at Path, if that was the reason.
func (f *File) Unreadable() error { return f.unreadable }

// Save writes the file whole or not at all. It returns ErrChanged rather than overwrite an edit made on disk
// since the file was loaded or last saved.
func (f *File) Save() error {
	if f.Legacy() {
		return fmt.Errorf("%s: %w", f.path, ErrLegacy)
	}
	data, err := f.render()
	if err != nil {
		return err
	}
	out, err := atomicfile.Create(f.path)
	if err != nil {
		return err
	}
	defer out.Discard()
	if _, err := out.Write(data); err != nil {
		return err
	}
	unlock, err := atomicfile.LockFor(f.path)
	if err != nil {
		return err
	}
	defer unlock()
	if err := f.makeWay(); err != nil {
		return err
	}
	if err := out.Commit(); err != nil {
		return err
	}
	f.onDisk, f.replacing = sha256.Sum256(data), false
	return nil
}

// makeWay sees to it that replacing the file at path loses nothing.
func (f *File) makeWay() error {
	if info, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil
	}
	old, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer func() { _ = old.Close() }()
	if f.replacing {
		return f.copyAside(old)
	}
	digest := sha256.New()
	if _, err := io.Copy(digest, old); err != nil {
		return err
	}
	if [sha256.Size]byte(digest.Sum(nil)) != f.onDisk {
		return fmt.Errorf("%s: %w", f.path, ErrChanged)
	}
	return nil
}

// copyAside copies rather than renames, so that a crash never leaves the path without a file.
func (f *File) copyAside(old io.Reader) error {
	ext := filepath.Ext(f.path)
	aside, err := atomicfile.Create(strings.TrimSuffix(f.path, ext) + "_old" + ext)
	if err != nil {
		return err
	}
	defer aside.Discard()
	if _, err := io.Copy(aside, old); err != nil {
		return err
	}
	f.movedTo, err = aside.CommitNew()
	return err
}
