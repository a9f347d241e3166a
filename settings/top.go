package settings

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/value"
)

// topKeys lists a settings file's keys in the order of a new file.
func topKeys() []string {
	return []string{
		"version", "chapter", "topic", "where", "single", "category", "depth", "resources", "pages", "datasets", "limit",
		"endpoint", "wiki", "resource_list", "ontology", "index", "name", "base", "license",
		"decimal", "dates", "fields", "steps", "sinks", "output_format", "corrections", "recipe_files", "recipes", "sections", "shared",
	}
}

// topKey is a key at the top of the file, as the user has placed it.
type topKey struct {
	name     string
	comments comments
	lines    []string // if it is kept word for word
}

func (p *parser) top(name string, key, value *yaml.Node) error {
	f := p.file
	last := lastLine(value)
	isBlock := name == "sections" || name == "shared" || name == "corrections" || name == "recipes" && value.Kind == yaml.MappingNode
	if isBlock || key.Column == 1 && isVerbatim(name, value) {
		last = key.Line
	}
	f.top = append(f.top, topKey{name: name, comments: p.comments.take(key.Line, last)})
	switch name {
	case "sections":
		return p.consumePairs(value, name, p.section)
	case "shared":
		return p.headers(f.unplaced, name, value)
	case "recipes":
		return p.recipes(value)
	case "corrections":
		return p.corrections(value)
	case "recipe_files":
		return p.paths(&f.RecipeFiles, name, value)
	case "pages":
		return p.paths(&f.Selection.Pages, name, value)
	case "steps":
		return p.steps(key, value)
	case "fields":
		return cmp.Or(p.declaredFields(value), p.keep(name, key, value))
	case "sinks":
		return cmp.Or(p.sinks(value), p.keep(name, key, value))
	case "datasets":
		names, err := p.words(name, value)
		f.Selection.Datasets = names
		return err
	case "ontology":
		return p.paths(&f.Vocabularies, name, value)
	}
	text, err := p.text(name, value)
	if err != nil || text == "" {
		return err
	}
	sel := &f.Selection
	switch name {
	case "chapter":
		if sel.Chapter, err = wiki.ParseChapter(text); err != nil {
			return p.fault(value, "%v", err)
		}
	case "topic":
		return p.selector(&sel.Topic, key, text)
	case "where":
		return p.selector(&sel.Where, key, text)
	case "single":
		return p.selector(&sel.Single, key, text)
	case "category":
		return p.selector(&sel.Category, key, text)
	case "resources":
		return p.selector(&sel.Resources, key, f.readPath(text))
	case "depth":
		return p.count(&sel.Depth, key, text)
	case "limit":
		return p.count(&sel.Limit, key, text)
	case "name":
		f.Name = text
		if !IsName(text) {
			return p.fault(value, "name takes letters, digits, _ and -, not %q", text)
		}
	case "base":
		return p.iri(&f.Base, key, text)
	case "license":
		return p.iri(&f.License, key, text)
	case "decimal":
		return p.clue(&f.Style.Mark, key, text, decimalMarks)
	case "dates":
		return p.clue(&f.Style.Order, key, text, dateOrders)
	case "endpoint":
		f.Endpoint, f.servers[name] = text, text
	case "wiki":
		f.Wiki, f.servers[name] = text, text
	case "index":
		f.Index = f.readPath(text)
	case "resource_list":
		f.ResourceList = f.readPath(text)
	case "output_format":
		if f.OutputFormat, _ = strconv.Atoi(text); f.OutputFormat != 1 && f.OutputFormat != 2 {
			return p.fault(value, "output_format is 1 (a rule holds in its section) or 2 (everywhere), not %q", text)
		}
	}
	return nil
}

// isVerbatim is true of the keys that are kept word for word.
func isVerbatim(name string, value *yaml.Node) bool {
	isEntry := func(item *yaml.Node) bool { return item.Kind == yaml.MappingNode }
	return name == "fields" || name == "sinks" || name == "steps" && slices.ContainsFunc(value.Content, isEntry)
}

// The words for how a spreadsheet writes what its cells leave open.
var (
	decimalMarks = map[value.Clue]string{value.DecimalPoint: "point", value.DecimalComma: "comma"}
	dateOrders   = map[value.Clue]string{value.DayFirst: "day-first", value.MonthFirst: "month-first"}
)

func (p *parser) clue(field *value.Clue, key *yaml.Node, text string, words map[value.Clue]string) error {
	for clue, word := range words {
		if strings.EqualFold(text, word) {
			*field = clue
			return nil
		}
	}
	return p.fault(key, "%s is %s, not %q", key.Value, strings.Join(slices.Sorted(maps.Values(words)), " or "), text)
}

func (p *parser) selector(field *string, key *yaml.Node, text string) error {
	if s := p.file.Selection; cmp.Or(s.Topic, s.Where, s.Single, s.Category, s.Resources) != "" {
		return p.fault(key, "the pages are already selected above; keep one of topic, where, single, category and resources")
	}
	*field = text
	return nil
}

func (p *parser) count(field *int, key *yaml.Node, text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return p.fault(key, "%s takes a whole number such as 10, not %q", key.Value, text)
	}
	*field = n
	return nil
}

// words reads names from a list, or from a line with commas or spaces between them.
func (p *parser) words(name string, node *yaml.Node) ([]string, error) {
	texts, err := p.texts(name, node)
	return strings.FieldsFunc(strings.Join(texts, ","), func(r rune) bool { return r == ',' || r == ' ' }), err
}

// paths reads one path, or a list of them.
func (p *parser) paths(field *[]string, name string, node *yaml.Node) error {
	texts, err := p.texts(name, node)
	for _, text := range texts {
		*field = append(*field, p.file.readPath(text))
	}
	return err
}

// topValues gives the one-line values that the file has, by key.
func (f *File) topValues() map[string]string {
	sel := f.Selection
	values := map[string]string{}
	for name, text := range map[string]string{
		"chapter": string(cmp.Or(sel.Chapter, wiki.English)), "topic": sel.Topic, "where": sel.Where,
		"single": web.HideSecrets(sel.Single), "category": web.HideSecrets(sel.Category),
		"resources": f.writePath(sel.Resources),
		"endpoint":  f.writeServer("endpoint", f.Endpoint), "wiki": f.writeServer("wiki", f.Wiki),
		"resource_list": f.writePath(f.ResourceList),
		"index":         f.writePath(f.Index), "name": f.Name, "base": string(f.Base), "license": string(f.License),
		"decimal": decimalMarks[f.Style.Mark], "dates": dateOrders[f.Style.Order],
	} {
		if text != "" {
			values[name] = scalar(text)
		}
	}
	for name, n := range map[string]int{"version": version, "depth": sel.Depth, "limit": sel.Limit, "output_format": f.OutputFormat} {
		if n > 0 {
			values[name] = strconv.Itoa(n)
		}
	}
	for name, paths := range map[string][]string{"pages": sel.Pages, "ontology": f.Vocabularies, "recipe_files": f.RecipeFiles} {
		var written []string
		for _, path := range paths {
			written = append(written, f.writePath(path))
		}
		values[name] = oneOrList(written)
	}
	values["steps"], values["datasets"] = oneOrList(f.Steps.Names()), oneOrList(sel.Datasets)
	return values
}

// topOrder is the user's keys in their order, with each missing one before the first that usually follows it.
func (f *File) topOrder() []topKey {
	order, known := slices.Clone(f.top), topKeys()
	for rank, name := range known {
		if slices.ContainsFunc(order, func(k topKey) bool { return k.name == name }) {
			continue
		}
		at := slices.IndexFunc(order, func(k topKey) bool { return slices.Index(known, k.name) > rank })
		if at < 0 {
			at = len(order)
		}
		order = slices.Insert(order, at, topKey{name: name})
	}
	return order
}

// readPath makes a path of the file's usable from the working directory.
func (f *File) readPath(written string) string {
	path := filepath.FromSlash(written)
	if strings.Contains(written, "://") { // on a cluster's file system
		path = written
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(f.path), path)
	}
	f.spelled[path] = written
	return path
}

// writePath makes a path relative to the file's folder. An absolute one stays so if the two have only the root in
// common, or if ".." would lead elsewhere because the folder is reached by a link.
func (f *File) writePath(path string) string {
	if written, ok := f.spelled[path]; ok || path == "" {
		return written
	}
	folder := paths.Absolute(filepath.Dir(f.path))
	relative, err := filepath.Rel(folder, paths.Absolute(path))
	if err != nil {
		return paths.Absolute(path)
	}
	leadsOut := filepath.IsAbs(path) && !filepath.IsLocal(relative)
	if leadsOut && (topFolder(folder) != topFolder(path) || consent.Resolve(folder) != folder) {
		return paths.Absolute(path)
	}
	return filepath.ToSlash(relative)
}

// topFolder is the first folder of an absolute path, such as "home".
func topFolder(path string) string {
	fromRoot := strings.TrimPrefix(filepath.ToSlash(path[len(filepath.VolumeName(path)):]), "/")
	top, _, _ := strings.Cut(fromRoot, "/")
	return top
}
