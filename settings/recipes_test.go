package settings

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// everyKey is written as wikitab saves it.
const everyKey = `recipes:
  # mine
  credits:                      # by hand
    about: Film credits
    sections: [Film*, Television]
    when: {topic: dbo:Person}
    unless: {header: [Result, ""]}
    columns:
      # the film
      work: {headers: [Title, Film], holds: like:Film, main: true, distinct: true, most_links: true, link: true}
      role: {headers: Role, split: ["/", " and "], replace: {"*producer": "", "N": dbr:Nun}, drop: Self, keep: "*", type: text}
      day: {headers: Details, optional: true, line: Released, pattern: '(?P<on>\d+ \w+)', year: section}
      gross: {headers: "Gross / {land}", links: dbr:*, unit: USD}
    key: [work, day]
    say:
      - work a Film  # surely
      - {say: [work starring topic, row dbp:on on], when: {role: Eve}, unless: {land: US}, newest: day}
`

func allRecipes(f *File) string {
	var all strings.Builder
	for _, r := range f.Recipes() {
		fmt.Fprintf(&all, "%+v\n", r.Unplaced())
	}
	return all.String()
}

func TestRecipesAreSavedAsTheyWere(t *testing.T) {
	file := parsed(t, "s.yaml", everyKey)
	same(t, "shown", string(file.RecipeText("credits")), "version: 1\n"+everyKey)
	same(t, "saved", allRecipes(edited(t, file)), allRecipes(file))
}

func TestRecipeFaults(t *testing.T) {
	// The first stands on line 5, among the columns.
	for text, want := range map[string]string{
		"  role: {headers: Role, splt: /}":           `5: unknown key "splt" in the column role; did you mean split?`,
		"  role: {headers: Role, pattern: '(a'}":     "5: the pattern of role is not valid: missing closing )",
		"  role: {headers: Role, split: ''}":         "5: split needs a separator",
		"  role: {headers: Role, type: word}":        `5: "word" is not a type`,
		"  role: {headers: Role, drop: *producer}":   "5: not valid YAML",
		"  role: {headers: Role, replace: {<x>: y}}": "5: the language files have no list of words called <x>",
		"  goals: {cup} / Goals":                     "5: not valid YAML",
		"  goals: {cup}":                             `5: a header with braces needs quotation marks: "{cup}"`,
		"  role: {optional: true}":                   "5: the column role needs `headers`",
		"  work: Film":                               "5: the column work is already on line 4",
		"  row: Row":                                 "5: `row` is the record's node",
		`  a: ["{x} / A", "{y} / A"]`:                "must have the same names in braces",
		"  a: {headers: A, pattern: '(?P<work>.)'}":  "4: work has headers, and is also a name in braces or a pattern's group",
		`  a: "{x} {y"`:                              `5: "{x} {y" opens a brace and does not close it`,
		`say: work dbp:x "No #1"`:                    "5: YAML takes the # in this line for a comment",
		"key: wrok":                                  `5: "wrok" is no column for a key of the recipe r; did you mean work?`,
		"say: [wrok a Film]":                         `5: "wrok" is no column or term of the recipe r; did you mean work?`,
		"say: [work starring]":                       "5: \"work starring\" is not a subject, a property and an object",
		"say: [12 a Film]":                           "5: 12 cannot be the subject",
		"say: [{when: {work: x}}]":                   "5: this entry needs `say`",
		"say: [{say: work a Film, when: {role: x}}]": `5: "role" is no term for this condition`,
		"when: {work: x}":                            `"work" is no term for this condition`,
	} {
		_, err := Parse("s.yaml", []byte("recipes:\n  r:\n    columns:\n      work: Title\n    "+text+"\n    about: More\n"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestFilesOfRecipes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "r.yaml")
	for text, want := range map[string]string{
		"version: 1":                        "has no recipes",
		everyKey + "recipe_files: more.yml": "cannot name further ones",
	} {
		write(t, path, text)
		if _, err := LoadRecipes(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	write(t, path, everyKey)
	loaded, err := LoadRecipes(path)
	must(t, err)
	merged := MergeRecipes([]Recipe{{Name: "credits", Skip: true}}, loaded)
	same(t, "the first of a name counts", len(merged) == 1 && merged[0].Skip, true)
}

// FuzzRecipes wants recipes that load to be saved with their meaning.
func FuzzRecipes(f *testing.F) {
	f.Add(everyKey)
	f.Add("recipes: {a: {skip: true}, b: {columns: {c: '{d}'}, say: 'c dbp:e \"f: #g\"'}}")
	f.Fuzz(func(t *testing.T, text string) {
		if file := parsed(t, "s.yaml", text); file != nil {
			want := allRecipes(file)
			same(t, "recipes", allRecipes(edited(t, file)), want)
		}
	})
}

func TestAFaultyRecipeIsNeverSaved(t *testing.T) {
	file := New(filepath.Join(t.TempDir(), "rules.yaml"), Selection{Chapter: "en", Pages: []string{"pages"}}, 2)
	faulty := Recipe{Name: "born", Say: []RecipeLine{{Subject: "who", Property: "birthDate", Object: "day"}}}
	file.Apply(Change{Recipe: &RecipeChange{Name: "born", Recipe: &faulty}})
	for range 2 {
		if file.Save() == nil {
			t.Fatal("a recipe without its columns was saved")
		}
	}
}
