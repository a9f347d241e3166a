package rml

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/step/rml/find"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// Source is a logical source.
type Source struct {
	Name     string // as the mapping has it: of a file, a collection or a step
	File     string // that is read for it; "" for a collection on the server
	Iterator string
	Line     int
}

// source is read once for all the triples maps that describe it alike.
type source struct {
	Source
	identity     string
	dialect      dialect
	isTable      bool
	isCollection bool
	query        find.Query
	iterator     *pick.Path
	pushDowns    []pushDown
	nulls        []string // values that stand for none

	maps       []*triplesMap
	references []*reference
}

// pushDown copies a value of a document into each of its records.
type pushDown struct {
	path *pick.Path
	as   string
}

// Sources lists the logical sources, in the mapping's order.
func (m *Mapping) Sources() (sources []Source) {
	for _, s := range m.sources {
		sources = append(sources, s.Source)
	}
	return sources
}

func (m *Mapping) sourceNames() (names []string) {
	for _, s := range m.sources {
		if !slices.Contains(names, s.Name) {
			names = append(names, s.Name)
		}
	}
	return names
}

func (l *loader) source(n node) *source {
	l.expect(n, sourceRole)
	s := &source{dialect: n.dialect}
	from := l.required(n, sourceRole, "source query")
	dir := l.origin(s, from)
	l.formulation(s, n)
	l.locate(s, dir)
	for _, null := range append(l.all(n, "null"), l.all(from, "null")...) {
		s.nulls = append(s.nulls, l.text(null))
	}
	s.identity = fmt.Sprintf("%q %q %q %q %d %t %q", s.Name, s.File, s.Iterator, s.query.Filter, s.dialect, s.isTable, s.nulls)
	for _, push := range l.all(n, "pushDown") {
		l.expect(push, pushDownRole)
		from, as := l.required(push, pushDownRole, "reference"), l.text(l.required(push, pushDownRole, "as"))
		s.pushDowns = append(s.pushDowns, pushDown{l.path(from, l.text(from)), as})
		s.identity += fmt.Sprintf("%q%q", from.Value, as)
	}
	if at := slices.IndexFunc(l.mapping.sources, func(old *source) bool { return old.identity == s.identity }); at >= 0 {
		return l.mapping.sources[at]
	}
	l.mapping.sources = append(l.mapping.sources, s)
	return s
}

// origin reads the source's name, and gives the folder to which that is relative.
func (l *loader) origin(s *source, from node) (dir string) {
	dir = filepath.Dir(l.file)
	s.Line = from.line
	switch {
	case from.property == "query":
		var err error
		if s.query, err = find.Parse(from.marked); err != nil {
			l.fail(from, "%w", err)
		}
		s.Name, s.isCollection = s.query.Collection, true
		return dir
	case from.Kind == rdf.Literal:
		s.Name = from.Value
	default:
		l.expect(from, fileRole)
		s.Name = l.text(l.required(from, fileRole, "path"))
		if root, ok := l.optional(from, "root"); root.word() == "CurrentWorkingDirectory" {
			dir = "."
		} else if ok && root.word() != "MappingDirectory" {
			dir = paths.From(dir, l.text(root))
		}
	}
	s.query = find.All(s.Name)
	return dir
}

func (l *loader) formulation(s *source, n node) {
	switch language, given := l.optional(n, "referenceFormulation"); {
	case !given:
		s.isTable = !s.isCollection && has(".csv .tsv .xls .xlsx", strings.ToLower(filepath.Ext(atomicfile.Uncompressed(s.Name))))
	case language.word() == "CSV" && !s.isCollection:
		s.isTable = true
	case language.word() != "JSONPath":
		l.fail(language, "the referenceFormulation must be JSONPath or, for a file, CSV")
	}
	s.Iterator = "$"
	iterator, given := l.optional(n, "iterator")
	if given && !s.isTable {
		s.Iterator = l.text(iterator)
	}
	s.iterator = l.path(iterator, s.Iterator)
}

// locate decides where the source is read. Whether it is there shows only when it is read, as it may be a step.
func (l *loader) locate(s *source, dir string) {
	settings := l.mapping.settings
	if s.File = settings.Files[s.Name]; s.File != "" {
		return
	}
	if strings.Contains(s.Name, "://") {
		l.fail(node{line: s.Line}, "a mapping reads only local files; download %s, and name it with --source", s.Name)
	}
	s.File = paths.From(dir, s.Name)
	if !s.isCollection && (s.isTable || filepath.Ext(s.Name) != "" || isFile(s.File)) {
		return
	}
	s.isCollection = true
	if settings.Mongo.URI != "" {
		s.File = ""
		return
	}
	for _, ending := range []string{".json", ".jl", ".jsonl", ".ndjson", ".json.gz", ".jl.gz", ".jsonl.gz", ".ndjson.gz"} {
		if isFile(s.File + ending) {
			s.File += ending
			return
		}
	}
	s.File += ".json"
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func (l *loader) path(at node, text string) *pick.Path {
	path, err := pick.Parse(text)
	if err != nil {
		l.fail(at, "%w", err)
	}
	return path
}

// place names where the source is read, for a message.
func (s *source) place() string {
	if s.File == "" {
		return "the collection " + s.Name
	}
	return s.File
}
