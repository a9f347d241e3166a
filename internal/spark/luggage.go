package spark

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// What each executor gets. Driver.scala knows the first name too.
const (
	workerName    = "wikitab-worker"
	luggageName   = "wikitab-luggage.zip"
	linkIndexName = "wikitab-links"
	redirectsName = "wikitab-redirects"

	redirectsMagic = "wikitab redirects\n"
	recipeName     = "recipe.json"
)

// recipe is how a worker makes the same extractor. Its paths are those in the luggage, and "" where there is no such file.
type recipe struct {
	Selection selection.Selection
	Wiki      string
	Said      value.Style
	Format    extractor.Format
	Ending    string // of the output, which may ask for compression
	Steps     extractor.Steps

	Settings, ConfigDir     string
	Vocabularies, StepPaths []string
	Remembered              bool

	HasIndex bool
	IDs      *linker.Scheme
	Salient  int
}

// luggage holds the user's files under their whole paths, so that those which name one another still can.
type luggage struct {
	*zip.Writer
	has map[string]bool
}

func placeOf(name string) string {
	if name == "" {
		return ""
	}
	whole, _ := filepath.Abs(name) // without a working folder the file cannot be read either
	return "files" + filepath.ToSlash(whole[len(filepath.VolumeName(whole)):])
}

func (l luggage) put(place string, mode fs.FileMode, write func(io.Writer) error) error {
	if l.has[place] {
		return nil
	}
	l.has[place] = true
	header := &zip.FileHeader{Name: place, Method: zip.Deflate}
	header.SetMode(mode)
	out, err := l.CreateHeader(header)
	if err != nil {
		return err
	}
	return write(out)
}

// add takes a file if it is there, or a folder without its hidden files and its links to other folders.
func (l luggage) add(name string) error {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	} else if info.Mode().IsRegular() {
		return l.put(placeOf(name), info.Mode(), copyOf(name))
	}
	children, err := os.ReadDir(name)
	for _, child := range children {
		inside := filepath.Join(name, child.Name())
		if info, _ := os.Stat(inside); !strings.HasPrefix(child.Name(), ".") && (child.IsDir() || info != nil && info.Mode().IsRegular()) {
			err = cmp.Or(err, l.add(inside))
		}
	}
	return err
}

// pack takes only the ontology and one dictionary from the configuration folder.
func pack(out io.Writer, job Job, output string, extra []string) error {
	l, m := luggage{zip.NewWriter(out), map[string]bool{}}, job.Mapping
	r := recipe{
		Selection: job.Pages.Selection, Wiki: job.Pages.Wiki, Said: job.Pages.Said, Format: job.Format, Ending: path.Ext(output), Steps: m.Steps,
		ConfigDir: placeOf(job.ConfigDir), HasIndex: m.Linking.Index != nil, IDs: m.Linking.IDs, Salient: m.Linking.Salient,
	}
	if len(r.Selection.Pages) > 0 { // of their addresses, a worker needs only what names the graphs
		r.Selection.Pages = []string{r.Selection.Name()}
	}
	files := slices.Concat(job.Vocabularies, m.StepFiles(), extra)
	for _, name := range job.Vocabularies {
		r.Vocabularies = append(r.Vocabularies, placeOf(name))
	}
	if job.ConfigDir != "" {
		files = append(files, ontology.StorePath(job.ConfigDir))
	}
	if r.Remembered = m.Dictionary != nil; r.Remembered {
		files = append(files, m.Dictionary.Path())
	}
	var err error
	if file := job.Settings; file != nil {
		r.Settings = placeOf(file.Path())
		for _, name := range file.StepPaths() {
			r.StepPaths = append(r.StepPaths, placeOf(*name))
		}
		err = l.put(r.Settings, 0o600, func(out io.Writer) error { // before a folder can bring the file as it is
			text, err := file.Portable()
			return cmp.Or(err, writing(text)(out))
		})
	}
	for _, name := range files {
		err = cmp.Or(err, l.add(name))
	}
	return cmp.Or(err, l.put(recipeName, 0o600, func(out io.Writer) error { return json.NewEncoder(out).Encode(r) }), l.Close())
}

func writing(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

// unpack lays the luggage out in a folder.
func unpack(shipped, dir string) (r recipe, err error) {
	packed, err := zip.OpenReader(filepath.Join(shipped, luggageName))
	if err != nil {
		return r, err
	}
	defer func() { _ = packed.Close() }()
	text, err := fs.ReadFile(packed, recipeName)
	if err != nil {
		return r, err
	}
	err = cmp.Or(json.Unmarshal(text, &r), os.CopyFS(dir, packed))
	return r, err
}

// mapping opens what unpack has laid out. It must be closed.
func (r recipe) mapping(ctx context.Context, shipped, dir string) (m extractor.Mapping, err error) {
	here := func(place string) string {
		if place == "" {
			return ""
		}
		return filepath.Join(dir, place)
	}
	var index string
	if r.HasIndex {
		index = filepath.Join(shipped, linkIndexName)
	}
	var vocabularies []string
	for _, place := range r.Vocabularies {
		vocabularies = append(vocabularies, here(place))
	}
	config := filepath.Join(dir, r.ConfigDir)
	terms, err := ontology.Stored(config)
	if err == nil {
		terms, err = terms.Extend(vocabularies...)
	}
	if err != nil {
		return m, err
	}
	if r.Settings == "" {
		m = extractor.Mapping{Ontology: terms, Steps: r.Steps}
		if r.Remembered {
			if m.Dictionary, err = settings.OpenDictionary(config, r.Selection.Chapter); err != nil {
				return m, err
			}
		}
		m.Linking, err = extractor.OpenLinking(index)
		m.Linking.IDs, m.Linking.Salient = r.IDs, r.Salient
		return m, err
	}
	file, err := settings.Load(here(r.Settings))
	if err != nil {
		return m, err
	}
	file.Index = index
	for i, name := range file.StepPaths() {
		*name = here(r.StepPaths[i])
	}
	// A job starts only with programs that the user has allowed.
	m, _, err = extractor.Open(ctx, file, extractor.Opening{Ontology: terms, Steps: r.Steps.Names(), AllowPrograms: true, NoStore: true})
	return m, err
}
