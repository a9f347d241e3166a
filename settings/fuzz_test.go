package settings

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func allRules(f *File) string { return fmt.Sprint(slices.Collect(f.Rules().All())) }

// parsed is nil for a text that is refused, which must be with an Error.
func parsed(t *testing.T, name, text string) *File {
	f, err := Parse(name, []byte(text))
	if _, ok := errors.AsType[*Error](err); err != nil && !ok {
		t.Fatalf("%v does not say where the fault is", err)
	}
	return f
}

// FuzzSettings wants a file that loads to be saved with its meaning, and then to stay as it is.
func FuzzSettings(f *testing.F) {
	f.Add(read(f, "testdata/v1/domain_settings.yaml"))
	f.Add("version: 1\ndatasets: [a]\nbase: http://e/\nfields:\n  title: text # own\nsteps:\n  - tables\n  - {name: k, exec: cat}\nsinks:\n  s: {neo4j-csv: out}\n")
	f.Add("version: 1\nwhere: |\n  ?s a ?o\nsections: {A: {subject: B, class: Film, unpivot: [C, D], headers: {'B': name}}}\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := parsed(t, "s.yaml", text)
		if file == nil {
			return
		}
		saved := edited(t, file)
		same(t, "rules", allRules(saved), allRules(file))
		same(t, "selection", fmt.Sprint(saved.Selection), fmt.Sprint(file.Selection))
		same(t, "steps", fmt.Sprint(saved.Steps), fmt.Sprint(file.Steps))
		same(t, "rules, saved twice", allRules(edited(t, saved)), allRules(file))
	})
}

// FuzzLegacy wants whatever is taken from table-extractor's files to fit into ours.
func FuzzLegacy(f *testing.F) {
	f.Add(read(f, legacySample))
	f.Add(read(f, "testdata/table-extractor/mapping_rules.py"))
	f.Fuzz(func(t *testing.T, text string) {
		if file := parsed(t, "s.py", text); file != nil {
			for entry := range file.Rules().All() {
				must(t, entry.Rule.check())
			}
		}
		source, err := parsePython("s.py", []byte(text))
		if err != nil {
			return
		}
		byChapter, _ := source.mappingRules()
		for chapter, list := range byChapter {
			imported := records{}
			for _, r := range list {
				imported[r.key()] = &r
			}
			_, root, err := decodeYAML("en.yaml", imported.render(chapter))
			must(t, err)
			_, again, err := parseRecords("en.yaml", root)
			must(t, err)
			same(t, "rules", len(again), len(imported))
			for _, r := range again {
				same(t, "rule", r, imported.at(r.key()))
			}
		}
	})
}
