package settings

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func pageText() *rapid.Generator[string] {
	awkward := rapid.SampledFrom([]string{`"`, "'", "#", " #", ": ", ":", "null", "~", "1", "<<", "sectionProperty", "headers",
		"- ", "? ", "*a", "&a", "!x", "|", " | ", ">", "{", "[", ",", "%", "@", "\\", " ", "_", "\t", "\n", "\r", "\x00", "\x1b",
		"\x7f", "\u0085", "\u00a0", "\u2028", "\uFEFF", "\uFFFF", "\xff", "東京", "😀", "---", "a", " ]", "]", "#[ ", "was ",
		"suggested: team", "remembered: team", strings.Repeat("é", 2000), strings.Repeat("a", 1022)})
	return rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.OneOf(awkward, rapid.StringN(1, 3, -1)), 1, 4).Draw(t, "parts"), "")
	})
}

func TestAnyTextRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func(name string) string { return pageText().Draw(t, name) }
		section, header := text("section"), text("header")
		rule := Rule{Property: strings.ToValidUTF8(text("property"), "x"), Origin: Origin(rapid.IntRange(1, 2).Draw(t, "origin"))}
		if rapid.Bool().Draw(t, "long") {
			rule.Unit = strings.ToValidUTF8(text("unit"), "x")
		}
		rule = rule.tidy()
		f := explored(rapid.IntRange(1, 2).Draw(t, "format"), []Found{{Section: section, Comment: text("about"), Hint: text("hint"),
			Headers: []FoundHeader{{header, text("samples"), rule, text("reason")}}}})
		loaded := edited(t, f)
		same(t, "second save", rendered(t, loaded), rendered(t, f))
		same(t, "section", loaded.sections[0].name, string([]rune(section)))
		same(t, "header", loaded.sections[0].headers[0].name, string([]rune(header)))
		same(t, "rule", loaded.Rules().Header(section, header), rule)
		same(t, "the section's line passes for settled", loaded.sections[0].own.settled(), false)

		want := newRecord(strings.ToValidUTF8(text("class"), "x"), string([]rune(section)), string([]rune(header)), user("team"), exact)
		_, root, err := decodeYAML("en.yaml", records{want.key(): &want}.render("en"))
		must(t, err)
		_, list, err := parseRecords("en.yaml", root)
		must(t, err)
		same(t, "record", list[0], want)
	})
}

var (
	someSections = []string{"A", "a", "B", "C", "D"}
	someHeaders  = []string{"", "Team", "TEAM[1]", "Year", "(item)"}
	someShapes   = []Shape{{}, {Subject: "Team", Class: "SportsTeam"}, {Unpivot: []string{"US", "UK, 2"}}}
	someRules    = []Rule{{}, {}, user("a"), user("b"), {Skip: true}, suggested("a"), remembered("b"), {Origin: Suggested}}
)

func someChange() *rapid.Generator[Change] {
	return rapid.Custom(func(t *rapid.T) Change {
		var shape *Shape
		if rapid.IntRange(0, 9).Draw(t, "reshapes") == 0 {
			shape = new(rapid.SampledFrom(someShapes).Draw(t, "shape"))
		}
		return Change{rapid.SampledFrom(someSections).Draw(t, "section"), rapid.SampledFrom(someHeaders).Draw(t, "header"),
			rapid.SampledFrom(someRules).Draw(t, "rule"), Scope(rapid.IntRange(0, 1).Draw(t, "scope")), shape, nil, nil}
	})
}

func someFound() *rapid.Generator[[]Found] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]Rule{{}, suggested("a"), suggested("c"), remembered("b")}), 0, 3),
		func(fills []Rule) []Found { return teams(fills...) })
}

// meaning lists everything that a rule set answers.
func meaning(r *Rules) string {
	var all strings.Builder
	for _, section := range append([]string{"elsewhere"}, someSections...) {
		own := r.Section(section)
		fmt.Fprintln(&all, section, own, own.Origin)
		for _, header := range someHeaders[1:] {
			rule := r.Header(section, header)
			fmt.Fprintln(&all, section, header, rule, rule.Origin, r.Scope(section, header))
		}
	}
	return all.String()
}

func TestFileAndSnapshotAgree(t *testing.T) {
	dir, run := t.TempDir(), 0
	rapid.Check(t, func(t *rapid.T) {
		run++
		f := New(filepath.Join(dir, fmt.Sprint(run, ".yaml")), Selection{}, rapid.IntRange(1, 2).Draw(t, "format"))
		f.Merge(someFound().Draw(t, "found"))
		rules := f.Rules()
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			changes := rapid.SliceOfN(someChange(), 1, 4).Draw(t, "changes")
			before, next := meaning(rules), rules.With(changes...)
			same(t, "the old snapshot", meaning(rules), before)
			f.Apply(changes...)
			if rapid.Bool().Draw(t, "undo") {
				undo := rules.Undo(changes...)
				f.Apply(undo...)
				next = next.With(undo...)
				same(t, "undone", meaning(next), before)
			}
			rules = next
			same(t, "scope", f.Rules().Scope("A", "Team"), rules.Scope("A", "Team"))
			same(t, "in memory", meaning(f.Rules()), meaning(rules))
			if rapid.Bool().Draw(t, "reload") {
				must(t, f.Save())
				f = load(t, f.path)
			}
			same(t, "as saved", meaning(edited(t, f).Rules()), meaning(rules))
		}
	})
}

func TestMergeKeepsDecisionsAndIsStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := explored(rapid.IntRange(1, 2).Draw(t, "format"), someFound().Draw(t, "found"))
		f.Apply(rapid.SliceOfN(someChange(), 0, 5).Draw(t, "changes")...)
		f = edited(t, f)
		before := fmt.Sprint(f.decisions())
		f.OutputFormat = rapid.IntRange(1, 2).Draw(t, "new format")
		found := someFound().Draw(t, "found again")
		f.Merge(found)
		f = edited(t, f)
		same(t, "decisions", fmt.Sprint(f.decisions()), before)
		once := meaning(f.Rules())
		f.Merge(found)
		same(t, "merged twice", meaning(edited(t, f).Rules()), once)
	})
}
