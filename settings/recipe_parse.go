package settings

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/model/recipe"
)

const mostRecipes = 5000 // of one file

var (
	recipeKeys = []string{"about", "skip", "sections", "when", "unless", "columns", "key", "say"}
	columnKeys = []string{
		"headers", "optional", "holds", "main", "distinct", "most_links",
		"line", "split", "pattern", "replace", "links", "drop", "keep", "type", "unit", "link", "year",
	}
	lineKeys = []string{"say", "when", "unless", "newest", "skip"}
)

// recipeParser reads one recipe.
type recipeParser struct {
	*parser
	recipe Recipe
	around recipeComments
}

// recipes also takes the names of files, as recipe_files does.
func (p *parser) recipes(node *yaml.Node) error {
	f := p.file
	if node.Kind != yaml.MappingNode {
		return p.paths(&f.RecipeFiles, "recipes", node)
	}
	if len(node.Content)/2 > mostRecipes {
		return p.fault(node, "the file is over the limit of 5,000 recipes")
	}
	var faults []error
	err := p.pairs(node, "recipes", func(name, body *yaml.Node) error {
		if !IsName(name.Value) {
			return p.fault(name, "a recipe needs a name of letters, digits, _ and -, not %q", name.Value)
		}
		if at := indexOfRecipe(f.recipes, name.Value); at >= 0 {
			return p.fault(name, "the recipe %s is already on line %d; rename one of them", name.Value, f.recipes[at].At)
		}
		r := recipeParser{p, Recipe{Name: name.Value, Path: p.path, At: name.Line}, recipeComments{}}
		r.takeComments(recipePart{}, name.Line, name.Line)
		if err := p.fields(body, "the recipe "+name.Value, recipeKeys, r.field); err != nil {
			return err
		}
		const itemIndent = 4 // of a column or a line, from the recipe's name
		if below := p.comments.takeBelow(lastLine(body), name.Column+itemIndent); len(below) > 0 {
			r.around[endOfRecipe] = comments{above: below}
		}
		for _, found := range r.recipe.Check() {
			faults = append(faults, fault(p.path, found.At, "%s", found.Message))
		}
		f.recipes = append(f.recipes, r.recipe)
		f.recipeComments[name.Value] = r.around
		return nil
	})
	return errors.Join(append(faults, err)...)
}

func (r *recipeParser) takeComments(part recipePart, first, last int) {
	found := r.around[part]
	found.add(r.comments.take(first, last))
	if len(found.above) > 0 || found.beside != "" {
		r.around[part] = found
	}
}

func (r *recipeParser) field(name string, key, value *yaml.Node) (err error) {
	last := lastLine(value)
	if name == "columns" || name == "say" {
		last = key.Line
	}
	r.takeComments(recipePart{key: name}, key.Line, last)
	switch name {
	case "about":
		r.recipe.About, err = r.text(name, value)
	case "skip":
		r.recipe.Skip, err = r.truth(name, value)
	case "sections":
		r.recipe.KeysAt.Sections = key.Line
		r.recipe.Sections, err = r.texts(name, value)
	case "when":
		r.recipe.KeysAt.When = key.Line
		r.recipe.When, err = r.conditions(name, value)
	case "unless":
		r.recipe.KeysAt.Unless = key.Line
		r.recipe.Unless, err = r.conditions(name, value)
	case "key":
		r.recipe.KeysAt.Key = key.Line
		r.recipe.Key, err = r.words(name, value)
	case "columns":
		err = r.pairs(value, name, r.column)
	case "say":
		err = r.lines(value)
	}
	return err
}

// exactTexts is texts that keeps spaces, and "" where it is written out.
func (r *recipeParser) exactTexts(name string, node *yaml.Node) (texts []string, err error) {
	for _, item := range items(node) {
		if _, err := r.text("each of "+name, item); err != nil {
			return nil, err
		}
		if !isNull(item) {
			texts = append(texts, item.Value)
		}
	}
	return texts, nil
}

func (r *recipeParser) conditions(name string, node *yaml.Node) (conditions []recipe.Condition, err error) {
	if node.Kind != yaml.MappingNode {
		return nil, r.fault(node, "%s takes terms with their values, as in `%[1]s: {result: [Won, Winner]}`", name)
	}
	err = r.pairs(node, name, func(term, value *yaml.Node) error {
		values, err := r.exactTexts(term.Value, value)
		if err == nil && len(values) == 0 {
			return r.fault(term, `%s needs a value to compare with; "" stands for none, and "*" for any`, term.Value)
		}
		conditions = append(conditions, recipe.Condition{Term: term.Value, Values: values})
		return err
	})
	return conditions, err
}

func (r *recipeParser) column(name, node *yaml.Node) (err error) {
	if known := r.recipe.Column(name.Value); known != nil {
		return r.fault(name, "the column %s is already on line %d; keep one of them", name.Value, known.At)
	}
	r.takeComments(recipePart{"columns", name.Value}, name.Line, lastLine(node))
	c := RecipeColumn{Name: name.Value, At: name.Line}
	switch {
	case node.Kind != yaml.MappingNode:
		c.Headers, err = r.exactTexts("headers", node)
	case len(node.Content) == 2 && isNull(node.Content[1]) && !slices.Contains(columnKeys, node.Content[0].Value):
		err = r.fault(node, `a header with braces needs quotation marks: "{%s}"`, node.Content[0].Value)
	default:
		err = r.fields(node, "the column "+c.Name, columnKeys, func(key string, _, value *yaml.Node) error {
			return r.columnField(&c, key, value)
		})
	}
	r.recipe.Columns = append(r.recipe.Columns, c)
	return err
}

func (r *recipeParser) columnField(c *RecipeColumn, name string, value *yaml.Node) (err error) {
	switch name {
	case "headers":
		c.Headers, err = r.exactTexts(name, value)
	case "optional":
		c.Optional, err = r.truth(name, value)
	case "main":
		c.Main, err = r.truth(name, value)
	case "distinct":
		c.Distinct, err = r.truth(name, value)
	case "most_links":
		c.MostLinks, err = r.truth(name, value)
	case "holds":
		c.Holds, err = r.texts(name, value)
	case "line":
		c.Labels, err = r.texts(name, value)
		for i, label := range c.Labels {
			c.Labels[i] = strings.TrimRight(label, ":： ")
		}
	case "split":
		c.Split, err = r.exactTexts(name, value)
		if err == nil && (len(c.Split) == 0 || slices.Contains(c.Split, "")) {
			err = r.fault(value, `split needs a separator, such as / or ","`)
		}
	case "pattern":
		_, err = r.text(name, value)
		c.Pattern = value.Value
	case "replace":
		err = r.pairs(value, name, func(from, to *yaml.Node) error {
			text, err := r.text("each of replace", to)
			c.Replace = append(c.Replace, recipe.Replacement{From: from.Value, To: text})
			return err
		})
	case "links":
		c.Links, err = r.texts(name, value)
	case "drop":
		c.Drop, err = r.exactTexts(name, value)
	case "keep":
		c.Keep, err = r.exactTexts(name, value)
	case "type":
		c.Type, err = r.text(name, value)
		c.Type = strings.ToLower(c.Type)
		if bad := (Rule{Type: c.Type}).check(); bad != nil {
			err = r.fault(value, "%v", bad)
		}
	case "unit":
		c.Unit, err = r.text(name, value)
	case "link":
		c.Link, err = r.truth(name, value)
	case "year":
		c.Year, err = r.text(name, value)
	}
	return err
}

func (r *recipeParser) lines(node *yaml.Node) error {
	var all []RecipeLine
	for _, item := range items(node) {
		lines, err := r.entry(item)
		if err != nil {
			return err
		}
		if len(lines) > 0 {
			r.takeComments(recipePart{"say", lines[0].String()}, item.Line, lastLine(item))
		}
		all = append(all, lines...)
	}
	r.recipe.SetLines(all)
	return nil
}

// entry reads a line, or some lines with their conditions.
func (r *recipeParser) entry(node *yaml.Node) (lines []RecipeLine, err error) {
	var shared RecipeLine
	texts := node
	if node.Kind == yaml.MappingNode {
		texts = nil
		err := r.fields(node, "a line", lineKeys, func(name string, _, value *yaml.Node) (err error) {
			switch name {
			case "say":
				texts = value
			case "when":
				shared.When, err = r.conditions(name, value)
			case "unless":
				shared.Unless, err = r.conditions(name, value)
			case "newest":
				shared.Newest, err = r.text(name, value)
			case "skip":
				shared.Skip, err = r.truth(name, value)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if texts == nil {
		return nil, r.fault(node, "this entry needs `say`, as in `{say: page award prize, when: {result: Won}}`")
	}
	for _, item := range items(texts) {
		text, err := r.text("a line", item)
		if err != nil {
			return nil, err
		}
		if text == "" {
			continue
		}
		line, err := recipe.ParseLine(text)
		if err != nil && strings.Count(text, `"`)%2 == 1 && strings.Contains(item.LineComment, `"`) {
			return nil, r.fault(item, "YAML takes the # in this line for a comment; put the whole line in single quotation marks")
		}
		if err != nil {
			return nil, r.fault(item, "%v", err)
		}
		line.Guard, line.Newest, line.Skip, line.At = shared.Guard, shared.Newest, shared.Skip, item.Line
		lines = append(lines, line)
	}
	return lines, nil
}
