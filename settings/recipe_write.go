package settings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/recipe"
)

// recipeWriter writes one recipe, and crosses off its comments.
type recipeWriter struct {
	*writer
	left recipeComments
}

// RecipeText is one of the file's recipes with its comments, as a file of its own. It is nil if there is none of that name.
func (f *File) RecipeText(name string) []byte {
	at := indexOfRecipe(f.recipes, name)
	if at < 0 {
		return nil
	}
	var w writer
	w.entry(0, "version", strconv.Itoa(version), comments{}, "")
	w.entry(0, "recipes", "", comments{}, "")
	w.recipe(f.recipes[at], f.recipeComments[name])
	return w.Bytes()
}

func (f *File) renderRecipes(w *writer, around comments) error {
	if len(f.recipes) == 0 {
		w.optional(0, "recipes", "", around)
		return nil
	}
	w.entry(0, "recipes", "", around, "")
	written := make([]Recipe, len(f.recipes)) // snapshots share the old ones
	for i, r := range f.recipes {
		if f.unchecked[r.Name] {
			if faults := r.Check(); len(faults) > 0 {
				return fault(f.path, 0, "cannot write the recipe %s: %s", r.Name, faults[0].Message)
			}
		}
		written[i] = w.recipe(r, f.recipeComments[r.Name])
		written[i].Path = f.path
	}
	f.recipes, f.unchecked = written, nil
	return nil
}

// recipe gives the recipe back with the lines that it now stands on.
func (out *writer) recipe(r Recipe, around recipeComments) Recipe {
	r = r.Clone()
	w := recipeWriter{out, maps.Clone(around)}
	r.At = w.entry(2, r.Name, "", w.take(recipePart{}), "")
	for _, pair := range [][2]string{
		{"about", optionalScalar(r.About)}, {"skip", truthText(r.Skip)}, {"sections", exactList(r.Sections)},
		{"when", conditionsText(r.When)}, {"unless", conditionsText(r.Unless)},
	} {
		w.optional(4, pair[0], pair[1], w.take(recipePart{key: pair[0]}))
	}
	if len(r.Columns) > 0 {
		w.entry(4, "columns", "", w.take(recipePart{key: "columns"}), "")
	}
	for i := range r.Columns {
		c := &r.Columns[i]
		c.At = w.entry(6, c.Name, columnText(c), w.take(recipePart{"columns", c.Name}), "")
	}
	w.optional(4, "key", exactList(r.Key), w.take(recipePart{key: "key"}))
	all := r.AllLines()
	if len(all) > 0 {
		w.entry(4, "say", "", w.take(recipePart{key: "say"}), "")
	}
	for lines := all; len(lines) > 0; {
		lines = lines[w.sayEntry(lines):]
	}
	r.SetLines(all)
	w.comments(6, w.take(endOfRecipe).above)
	w.orphans()
	return r
}

func (w recipeWriter) take(part recipePart) comments {
	taken := w.left[part]
	delete(w.left, part)
	return taken
}

// orphans keeps the comments of the columns and lines that are gone.
func (w recipeWriter) orphans() {
	byName := func(a, b recipePart) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.item, b.item)) }
	for _, part := range slices.SortedFunc(maps.Keys(w.left), byName) {
		w.optional(4, "", "", w.left[part])
	}
}

// sayEntry writes the first line, with those after it that have the same conditions, and counts them.
func (w recipeWriter) sayEntry(lines []RecipeLine) (written int) {
	first := lines[0]
	isPlain := first.IsEmpty() && first.Newest == ""
	texts := []string{first.String()}
	for _, next := range lines[1:] {
		_, hasComments := w.left[recipePart{"say", next.String()}]
		if isPlain || hasComments || !next.Equal(first.Guard) || next.Newest != first.Newest || next.Skip != first.Skip {
			break
		}
		texts = append(texts, next.String())
	}
	text := scalar(texts[0])
	if !isPlain || first.Skip {
		text = flowMap([][2]string{
			{"say", exactList(texts)}, {"when", conditionsText(first.When)}, {"unless", conditionsText(first.Unless)},
			{"newest", optionalScalar(first.Newest)}, {"skip", truthText(first.Skip)},
		})
	}
	around := w.take(recipePart{"say", texts[0]})
	if len(around.above) == 0 && around.beside == "" { // it may have been inverted
		around = w.take(recipePart{"say", first.Inverted().String()})
	}
	w.comments(6, around.above)
	w.line(6, strings.TrimRight("- "+text+"  "+around.beside, " "))
	for i := range texts {
		lines[i].At = w.lines
	}
	return len(texts)
}

func columnText(c *RecipeColumn) string {
	replacements := make([][2]string, len(c.Replace))
	for i, pair := range c.Replace {
		replacements[i] = [2]string{flowScalar(pair.From), flowScalar(pair.To)}
	}
	keys := [][2]string{
		{"optional", truthText(c.Optional)}, {"holds", exactList(c.Holds)}, {"main", truthText(c.Main)},
		{"distinct", truthText(c.Distinct)}, {"most_links", truthText(c.MostLinks)},
		{"line", exactList(c.Labels)}, {"split", exactList(c.Split)},
		{"pattern", patternText(c.Pattern)}, {"replace", flowMap(replacements)}, {"links", exactList(c.Links)},
		{"drop", exactList(c.Drop)}, {"keep", exactList(c.Keep)},
		{"type", optionalScalar(c.Type)}, {"unit", optionalScalar(c.Unit)}, {"link", truthText(c.Link)}, {"year", optionalScalar(c.Year)},
	}
	if flowMap(keys) == "" {
		return cmp.Or(exactList(c.Headers), "{}")
	}
	return flowMap(append([][2]string{{"headers", exactList(c.Headers)}}, keys...))
}

// patternText prefers single quotes, in which a backslash stays as it is.
func patternText(pattern string) string {
	isPrintable := !strings.ContainsFunc(pattern, func(r rune) bool { return !strconv.IsPrint(r) })
	if pattern == "" || !isPrintable {
		return optionalScalar(pattern)
	}
	return "'" + strings.ReplaceAll(validText(pattern), "'", "''") + "'"
}

func conditionsText(conditions []recipe.Condition) string {
	pairs := make([][2]string, len(conditions))
	for i, condition := range conditions {
		pairs[i] = [2]string{flowScalar(condition.Term), exactList(condition.Values)}
	}
	return flowMap(pairs)
}

// flowMap writes the pairs that have a value between braces. It gives "" if none has.
func flowMap(pairs [][2]string) string {
	var written []string
	for _, pair := range pairs {
		if pair[1] != "" {
			written = append(written, pair[0]+": "+pair[1])
		}
	}
	if len(written) == 0 {
		return ""
	}
	return "{" + strings.Join(written, ", ") + "}"
}

func optionalScalar(text string) string { return oneOrList([]string{text}) }

func truthText(truth bool) string {
	if truth {
		return "true"
	}
	return ""
}
