// Package selection says which documents a job reads. It checks, names and compares selections, and opens none.
package selection

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// Selection says which pages a job reads. At most one of Topic, Where, Single, Category and Resources is set.
type Selection struct {
	Chapter   wiki.Chapter // empty means English
	Topic     string       // a class of the DBpedia ontology, by its bare name
	Where     string       // a SPARQL pattern that binds ?s
	Single    string       // one page's name or URL
	Category  string
	Depth     int      // levels of subcategories below Category
	Resources string   // a file with one name a line
	Pages     []string // saved pages, archives or folders of them, read in place of Wikipedia
	Datasets  []string // of the user's store, read in place of any pages
	Files     []string // of any kind and origin, or folders of them, read in place of any pages; "-" is standard input
	ByLine    bool     // each line of the Files is a document
	Limit     int      // 0 means all
}

// AllDatasets stands among Datasets for all that the store has.
const AllDatasets = "all"

// IsEmpty tells whether nothing is selected.
func (s Selection) IsEmpty() bool {
	return len(s.flags())+len(s.Pages)+len(s.Datasets)+len(s.Files) == 0
}

// Paths are the files and folders that it reads, which no output may replace.
func (s Selection) Paths() []string { return slices.Concat(s.Pages, s.Files, []string{s.Resources}) }

// WithDatasets selects some more, before its own.
func (s Selection) WithDatasets(names []string) Selection {
	own := slices.DeleteFunc(slices.Clone(s.Datasets), func(name string) bool { return slices.Contains(names, name) })
	s.Datasets = slices.Concat(names, own)
	if slices.Contains(s.Datasets, AllDatasets) {
		s.Datasets = []string{AllDatasets}
	}
	return s
}

// Validate checks the selection in itself, without reading a file or asking a server.
func (s Selection) Validate() error {
	_, err := s.Resolve()
	return err
}

// Resolve validates the selection and fills in its chapter: that of a pasted address, or else English.
func (s Selection) Resolve() (Selection, error) {
	if err := s.checkFields(); err != nil {
		return s, err
	}
	if s.Chapter != "" {
		chapter, err := wiki.ParseChapter(string(s.Chapter))
		if err != nil {
			return s, err
		}
		s.Chapter = chapter
	}
	s.Single = web.HideSecrets(s.Single)
	s.Category = web.HideSecrets(s.Category)
	if text := cmp.Or(s.Single, s.Category); text != "" {
		page, err := wiki.ParseName(text)
		if err != nil {
			return s, err
		}
		s.Chapter = cmp.Or(s.Chapter, page.Chapter)
		if err := page.CheckChapter(s.Chapter); err != nil {
			return s, err
		}
	}
	s.Chapter = cmp.Or(s.Chapter, wiki.English)
	return s, nil
}

func (s Selection) checkFields() error {
	flags := s.flags()
	switch {
	case len(flags) > 1:
		return fmt.Errorf("%s cannot be combined; choose one", strings.Join(flags, " and "))
	case len(s.Files) > 0 && len(flags)+len(s.Pages)+len(s.Datasets) > 0:
		return fmt.Errorf("files do not go with a selection or a dataset; if %q is a part of a name, put the name in quotes", s.Files[0])
	case s.ByLine && len(s.Files) == 0:
		return errors.New("--lines goes with files of text, not with a selection")
	case s.IsEmpty():
		return errors.New("say which pages to read, with --topic, --where, --single, --category, --resources, --pages or --dataset")
	case len(s.Datasets) > 0 && len(flags)+len(s.Pages) > 0:
		return errors.New("datasets and Wikipedia's pages cannot be combined; give each a settings file of its own")
	case slices.Contains(s.Pages, ""):
		return errors.New("--pages needs the path of a saved page, an archive or a folder")
	case s.Limit < 0:
		return errors.New("--limit cannot be negative")
	case s.Depth < 0:
		return errors.New("--depth cannot be negative")
	case s.Depth > 0 && s.Category == "":
		return errors.New("--depth goes with --category")
	case s.Where != "" && !sparql.Mentions(s.Where, "s"):
		return errors.New("--where must bind ?s to the resources to read, as in '?s a dbo:Film'; " +
			"put it in single quotes, so that the shell leaves it alone")
	}
	return nil
}

// ByTitle tells whether pages are chosen by their titles, which must be listed first.
func (s Selection) ByTitle() bool { return len(s.flags()) > 0 }

// flags names the ways of choosing by title that are in use.
func (s Selection) flags() []string {
	var flags []string
	for _, field := range [][2]string{
		{"--topic", s.Topic}, {"--where", s.Where}, {"--single", s.Single}, {"--category", s.Category}, {"--resources", s.Resources},
	} {
		if field[1] != "" {
			flags = append(flags, field[0])
		}
	}
	return flags
}

// Name is a short word for the selection that is safe in a file's name on any system.
func (s Selection) Name() string {
	var name string
	switch {
	case s.Topic != "":
		name = s.Topic
	case s.Where != "":
		name = "custom"
	case s.Single != "" || s.Category != "":
		name = s.Title()
	case s.Resources != "":
		name = strings.TrimSuffix(filepath.Base(s.Resources), filepath.Ext(s.Resources))
	case len(s.Datasets) > 0:
		name = strings.Join(s.Datasets, " ")
	case len(s.Pages)+len(s.Files) > 0:
		named := slices.Concat(s.Pages, s.Files)
		path := paths.Absolute(named[0])
		if len(named) > 1 || strings.ContainsAny(filepath.Base(path), "*?") {
			path = filepath.Dir(path)
		}
		name = filepath.Base(path)
		for compress.IsArchiveName(name) {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		name = wiki.FileTitle(name)
	}
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return r != '-' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}), "_")
	const longest = 60
	name = strings.ToValidUTF8(name[:min(len(name), longest)], "")
	return cmp.Or(strings.Trim(name, "_-"), "pages")
}

// Same tells whether two selections mean the same pages, apart from Limit.
func (s Selection) Same(other Selection) bool { return s.identity() == other.identity() }

// identity is what is left of a selection without the ways to spell it.
type identity struct {
	chapter                               wiki.Chapter
	flags, topic, where, title, resources string
	pages, datasets, files                string
	depth                                 int
}

func (s Selection) identity() identity {
	s.Limit = 0
	if resolved, err := s.Resolve(); err == nil {
		s = resolved
	}
	return identity{
		chapter:   s.Chapter,
		flags:     strings.Join(s.flags(), " "),
		topic:     s.Topic,
		where:     strings.Join(strings.Fields(s.Where), " "),
		title:     s.Chapter.Capitalize(s.Title()),
		resources: paths.Absolute(s.Resources),
		pages:     paths.SetKey(s.Pages),
		datasets:  strings.Join(slices.Sorted(slices.Values(s.Datasets)), " "),
		files:     paths.SetKey(s.Files),
		depth:     s.Depth,
	}
}

// Title is the name of the single page or of the category.
func (s Selection) Title() string {
	text := cmp.Or(s.Single, s.Category)
	if page, err := wiki.ParseName(text); err == nil {
		text = page.Title
	}
	if s.Category != "" {
		return strings.TrimPrefix(text, "Category:")
	}
	return text
}

// Flags is the selection as the command line gives it.
func (s Selection) Flags() []string {
	var flags []string
	add := func(flag, value string) {
		if value != "" {
			flags = append(flags, flag, value)
		}
	}
	add("-c", string(s.Chapter))
	add("-t", s.Topic)
	add("-w", s.Where)
	add("-s", s.Single)
	add("--category", s.Category)
	add("--resources", s.Resources)
	for _, path := range s.Pages {
		add("--pages", path)
	}
	for _, name := range s.Datasets {
		add("--dataset", name)
	}
	if s.Depth > 0 {
		add("--depth", strconv.Itoa(s.Depth))
	}
	if s.Limit > 0 {
		add("--limit", strconv.Itoa(s.Limit))
	}
	if s.ByLine {
		flags = append(flags, "--lines")
	}
	return append(flags, s.Files...)
}
