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
	bundleName    = "wikitab-bundle.zip"
	linkIndexName = "wikitab-links"
	datasetsName  = "wikitab-datasets"
	redirectsName = "wikitab-redirects"

	redirectsMagic = "wikitab redirects\n"
	manifestName   = "manifest.json"
)

// manifest is how a worker makes the same extractor. Its paths are those in the bundle, and "" where there is no such file.
type manifest struct {
	Selection selection.Selection
	Wiki      string
	Style     value.Style
	Format    extractor.Format
	Ending    string // of the output, which may ask for compression
	Steps     extractor.Steps

	Recipes                      []settings.Recipe     // of all the user's files
	Corrections                  []settings.Correction // of the automatic mapping
	OnlyStatements               bool
	NoSteps, NoCoref, NoPatterns bool

	Settings, ConfigDir     string
	Vocabularies, StepPaths []string
	Remembered              bool

	HasIndex bool
	IDs      *linker.Scheme
	Salient  int
	Unlinked bool
}

// bundle holds the user's files under their whole paths, so that those which name one another still can.
type bundle struct {
	*zip.Writer
	has map[string]bool
}

func bundledPath(name string) string {
	if name == "" {
		return ""
	}
	whole, _ := filepath.Abs(name) // without a working folder the file cannot be read either
	return "files" + filepath.ToSlash(whole[len(filepath.VolumeName(whole)):])
}

func (b bundle) put(entry string, mode fs.FileMode, write func(io.Writer) error) error {
	if b.has[entry] {
		return nil
	}
	b.has[entry] = true
	header := &zip.FileHeader{Name: entry, Method: zip.Deflate}
	header.SetMode(mode)
	out, err := b.CreateHeader(header)
	if err != nil {
		return err
	}
	return write(out)
}

// add takes a file if it is there, or a folder without its hidden files and its links to other folders.
func (b bundle) add(name string) error {
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	} else if info.Mode().IsRegular() {
		return b.put(bundledPath(name), info.Mode(), copyOf(name))
	}
	children, err := os.ReadDir(name)
	for _, child := range children {
		inside := filepath.Join(name, child.Name())
		info, _ := os.Stat(inside) // follows a link
		isFile := info != nil && info.Mode().IsRegular()
		if !strings.HasPrefix(child.Name(), ".") && (child.IsDir() || isFile) {
			err = cmp.Or(err, b.add(inside))
		}
	}
	return err
}

// pack takes only the ontology and one dictionary from the configuration folder.
func pack(out io.Writer, job Job, output string, extra []string) error {
	b := bundle{zip.NewWriter(out), map[string]bool{}}
	mapping := job.Mapping
	m := manifest{
		Selection: job.Pages.Selection, Wiki: job.Pages.Wiki, Style: job.Pages.Style,
		Format: job.Format, Ending: path.Ext(output), Steps: mapping.Steps,
		Recipes: mapping.Recipes, Corrections: mapping.Corrections, OnlyStatements: mapping.OnlyStatements,
		NoSteps: mapping.NoSteps, NoCoref: mapping.NoCoref, NoPatterns: mapping.NoPatterns, Unlinked: mapping.Linking.Unlinked,
		ConfigDir: bundledPath(job.ConfigDir), Remembered: mapping.Dictionary != nil,
		HasIndex: mapping.Linking.Index != nil, IDs: mapping.Linking.IDs, Salient: mapping.Linking.Salient,
	}
	if len(m.Selection.Pages) > 0 { // of their addresses, a worker needs only what names the graphs
		m.Selection.Pages = []string{m.Selection.Name()}
	}
	if len(m.Selection.Files) > 0 {
		m.Selection.Files = []string{m.Selection.Name()}
	}
	files := slices.Concat(job.Vocabularies, mapping.StepFiles(), extra)
	for _, name := range job.Vocabularies {
		m.Vocabularies = append(m.Vocabularies, bundledPath(name))
	}
	if job.ConfigDir != "" {
		files = append(files, ontology.StorePath(job.ConfigDir))
	}
	if m.Remembered {
		files = append(files, mapping.Dictionary.Path())
	}
	var err error
	if file := job.Settings; file != nil {
		m.Settings = bundledPath(file.Path())
		for _, name := range file.StepPaths() {
			m.StepPaths = append(m.StepPaths, bundledPath(*name))
		}
		err = b.put(m.Settings, 0o600, func(out io.Writer) error { // before a folder can bring the file as it is
			text, err := file.Portable()
			return cmp.Or(err, writing(text)(out))
		})
	}
	for _, name := range files {
		err = cmp.Or(err, b.add(name))
	}
	encode := func(out io.Writer) error { return json.NewEncoder(out).Encode(m) }
	return cmp.Or(err, b.put(manifestName, 0o600, encode), b.Close())
}

func writing(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

// unpack lays the bundle out in a folder.
func unpack(shipped, dir string) (m manifest, err error) {
	packed, err := zip.OpenReader(filepath.Join(shipped, bundleName))
	if err != nil {
		return m, err
	}
	defer func() { _ = packed.Close() }()
	text, err := fs.ReadFile(packed, manifestName)
	if err != nil {
		return m, err
	}
	err = cmp.Or(json.Unmarshal(text, &m), os.CopyFS(dir, packed))
	return m, err
}

// open makes the extractor of what unpack has laid out. It must be closed.
func (m manifest) open(ctx context.Context, shipped, dir string, pages extractor.Pages) (*extractor.Extractor, error) {
	here := func(entry string) string {
		if entry == "" {
			return ""
		}
		return filepath.Join(dir, entry)
	}
	var index string
	if m.HasIndex {
		index = filepath.Join(shipped, linkIndexName)
	}
	var vocabularies []string
	for _, entry := range m.Vocabularies {
		vocabularies = append(vocabularies, here(entry))
	}
	config := filepath.Join(dir, m.ConfigDir)
	terms, err := ontology.Stored(config)
	if err == nil {
		terms, err = terms.Extend(vocabularies...)
	}
	if err != nil {
		return nil, err
	}
	if m.Settings == "" {
		mapping := extractor.Mapping{Ontology: terms, Steps: m.Steps, Recipes: m.Recipes, OnlyStatements: m.OnlyStatements}
		mapping.Corrections = m.Corrections
		mapping.NoSteps, mapping.NoCoref, mapping.NoPatterns = m.NoSteps, m.NoCoref, m.NoPatterns
		if m.Remembered {
			if mapping.Dictionary, err = settings.OpenDictionary(config, m.Selection.Chapter); err != nil {
				return nil, err
			}
		}
		mapping.Linking, err = extractor.OpenLinking(index)
		mapping.Linking.IDs, mapping.Linking.Salient, mapping.Linking.Unlinked = m.IDs, m.Salient, m.Unlinked
		return extractor.New(pages, mapping), err
	}
	file, err := settings.Load(here(m.Settings))
	if err != nil {
		return nil, err
	}
	file.Index, file.Vocabularies = index, nil // the terms have them
	file.RecipeFiles = nil                     // and the manifest these
	for i, name := range file.StepPaths() {
		*name = here(m.StepPaths[i])
	}
	// A job starts only with programs that the user has allowed.
	opening := extractor.Opening{Ontology: terms, Steps: m.Steps.Names(), AllowPrograms: true, NoStore: true}
	mapping, _, err := extractor.Open(ctx, file, opening)
	if err != nil {
		return nil, err
	}
	mapping.Recipes, mapping.OnlyStatements = m.Recipes, m.OnlyStatements
	return extractor.New(pages, mapping), nil
}
