package demo

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/ontology"
)

func read(t *testing.T, pattern string) map[string]string {
	t.Helper()
	names, err := fs.Glob(Pages(), pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	texts := map[string]string{}
	for _, name := range names {
		data, err := fs.ReadFile(Pages(), name)
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(data)
	}
	return texts
}

func TestPagesAreNamedByTheirTitles(t *testing.T) {
	for name, page := range read(t, "*/*.html") {
		if !strings.Contains(page, `"wgPageName":"`+strings.TrimSuffix(path.Base(name), ".html")+`"`) {
			t.Errorf("%s calls itself something else", name)
		}
		if strings.Contains(page, "wgRevisionId") {
			t.Errorf("%s claims to be a revision of the real article", name)
		}
	}
}

func TestRulesNameRealSectionsAndProperties(t *testing.T) {
	for name, text := range read(t, "*/"+RulesFile) {
		var rules struct {
			Chapter  wiki.Chapter
			Sections map[string]struct {
				Property string `yaml:"sectionProperty"`
				Headers  map[string]string
			}
		}
		if err := yaml.Unmarshal([]byte(text), &rules); err != nil || len(rules.Sections) == 0 {
			t.Fatalf("%s has no sections: %v", name, err)
		}
		var pages strings.Builder
		for _, page := range read(t, string(rules.Chapter)+"/*.html") {
			pages.WriteString(page)
		}
		check := func(key, property string) {
			if !strings.Contains(pages.String(), ">"+key+"</") {
				t.Errorf("%s: no page has %q", name, key)
			}
			if got, err := ontology.Default().Resolve(property, rules.Chapter); err != nil || got.Guessed || got.Unknown {
				t.Errorf("%s: %q resolves to %+v, %v", name, property, got, err)
			}
		}
		for heading, section := range rules.Sections {
			check(heading, section.Property)
			for header, property := range section.Headers {
				check(header, property)
			}
		}
	}
}
