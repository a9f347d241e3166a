package settings

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // the command line can still choose another
		panic(err)
	}
	os.Exit(m.Run())
}

// tester is what *testing.T and *rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func same[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func user(property string) Rule       { return Rule{Property: property} }
func suggested(property string) Rule  { return Rule{Property: property, Origin: Suggested} }
func remembered(property string) Rule { return Rule{Property: property, Origin: Remembered} }

func read(t tester, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t tester, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func load(t tester, path string) *File {
	t.Helper()
	f, err := Load(path)
	must(t, err)
	return f
}

func rendered(t tester, f *File) string {
	t.Helper()
	data, err := f.render()
	must(t, err)
	return string(data)
}

// edited gives the file as it loads after a user has replaced each old text by the new one after it.
func edited(t tester, f *File, oldNew ...string) *File {
	t.Helper()
	text := rendered(t, f)
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			t.Fatalf("no %q in\n%s", oldNew[i], text)
		}
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	next, err := Parse(f.path, []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return next
}

// teams is an exploration that finds the header Team in sections A, B and so on, with these pre-fills.
func teams(fills ...Rule) []Found {
	var found []Found
	for i, fill := range fills {
		found = append(found, Found{Section: string(rune('A' + i)), Comment: "1 table",
			Headers: []FoundHeader{{Header: "Team", Comment: "Lakers", Rule: fill}}})
	}
	return found
}

func explored(format int, found []Found) *File {
	f := New("s.yaml", Selection{Topic: "Athlete"}, format)
	f.Merge(found)
	return f
}

// SetSection sets the rule that links a page to a section's rows. A zero Rule reopens it.
func (f *File) SetSection(section string, rule Rule) {
	f.Apply(Change{Section: section, Rule: rule})
}

// SetHeader sets a header's rule, as Change describes, in either output format. A zero Rule reopens it.
func (f *File) SetHeader(section, header string, rule Rule, scope Scope) {
	f.Apply(Change{Section: section, Header: header, Rule: rule, Scope: scope})
}
