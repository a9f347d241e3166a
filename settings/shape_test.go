package settings

import (
	"strings"
	"testing"
)

func TestAShapeSurvivesSavingWithItsComments(t *testing.T) {
	f := edited(t, explored(2, teams(Rule{})), "    headers:", "    # rivers only\n    Subject: River  # linked\n    class: River\n    unpivot:\n      - US\n      - UK, 2\n    headers:")
	f.Merge(teams(Rule{}))
	want := Shape{Subject: "River", Class: "River", Unpivot: []string{"US", "UK, 2"}}
	if got := edited(t, f).Rules().Shape("a"); !got.Equal(want) {
		t.Errorf("got %+v", got)
	}
	f.Apply(Change{Section: "A", Shape: &Shape{}})
	if text := rendered(t, f); strings.Contains(text, "River") || !strings.Contains(text, "# rivers only") || !strings.Contains(text, "# linked") {
		t.Error(text)
	}
}

func TestAClassNeedsASubject(t *testing.T) {
	_, err := Parse("s.yaml", []byte("sections:\n  A:\n    class: River\n"))
	if err == nil || !strings.Contains(err.Error(), "s.yaml:3") || !strings.Contains(err.Error(), "subject:") {
		t.Error(err)
	}
}

func TestAPropertyForRowsIsNotOneForThings(t *testing.T) {
	f := explored(2, []Found{{Section: "A", Rule: suggested("careerStation")}})
	f.Apply(Change{Section: "A", Shape: &Shape{Subject: "Team"}})
	same(t, "filled in", f.Rules().Section("A"), Rule{})

	f.SetSection("A", user("team"))
	same(t, "the user's", f.Rules().Section("A"), user("team"))
	same(t, "remembered", len(f.decisions()), 0)
}

func TestAnItemsRuleStaysInItsSection(t *testing.T) {
	parts := []FoundHeader{{Header: "(item)"}, {Header: "(isbn)"}}
	f := explored(2, []Found{{Section: "Albums", Headers: parts}, {Section: "Members", Headers: parts}})
	same(t, "lists are mapped", f.Rules().MapsLists(), false)
	same(t, "listings", strings.Count(rendered(t, f), "(item)")-strings.Count(rendered(t, f), "(isbn)"), 1)

	rules := edited(t, f, `(item): ""`, "(item): album", `(isbn): ""`, "(isbn): isbn").Rules()
	same(t, "item", rules.Header("Albums", "(item)"), user("album"))
	same(t, "another section's item", rules.Header("Members", "(item)"), Rule{})
	same(t, "another section's ISBN", rules.Header("Members", "(isbn)"), user("isbn"))
	same(t, "lists are mapped", edited(t, f, `sectionProperty: ""`, "sectionProperty: album").Rules().MapsLists(), true)
}
