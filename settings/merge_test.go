package settings

import (
	"strings"
	"testing"
)

func TestFormats(t *testing.T) {
	found := teams(suggested("team"), suggested("team"))
	for format, want := range map[int]string{
		1: `
  #[ 1 table ]
  B:
    sectionProperty: ""
    headers:
      Team: team                #[ Lakers | suggested: team ]
`,
		2: `
  #[ 1 table ]
  B:
    sectionProperty: ""
`} {
		f := edited(t, explored(format, found))
		if text := rendered(t, f); !strings.HasSuffix(text, want) {
			t.Errorf("format %d:\n%s", format, text)
		}
		same(t, "listed section", f.Rules().Header("B", "Team"), suggested("team"))
		same(t, "holds elsewhere", f.Rules().Header("Z", "Team").Decided(), format == 2)
	}
}

func TestOriginFollowsTheValue(t *testing.T) {
	for _, c := range []struct {
		name, old, new string
		want           Rule
	}{
		{"untouched", "", "", suggested("squad")},
		{"changed", "Team: team", "Team: club", user("club")},
		{"emptied", "Team: team", "Team:", Rule{}},
		{"given a type", "Team: team", "Team: {property: team, type: text}", Rule{Property: "team", Type: TypeText}},
		{"confirmed", " | suggested: team", "", user("team")},
	} {
		for format := 1; format <= 2; format++ {
			f := edited(t, explored(format, teams(suggested("team"))), c.old, c.new)
			for range 2 {
				f.Merge(teams(suggested("squad")))
				f = edited(t, f)
				same(t, c.name, f.Rules().Header("A", "Team"), c.want)
			}
		}
	}
	changed := edited(t, explored(2, teams(suggested("team"))), "Team: team", "Team: club")
	same(t, "changed back", edited(t, changed, "Team: club", "Team: team").Rules().Header("A", "Team"), user("team"))
}

func TestMergeKeepsTheUsersWork(t *testing.T) {
	f, err := Parse("s.yaml", []byte(`sections:
  # mine, above
  #[ 9 tables ]
  Gone:
    headers:
      Old: old
  #[ 9 tables ] mine, after
  a:
    headers:
      Zed: zed
      team:   # mine, before #[ Bulls ] and after
`))
	must(t, err)
	found := teams(suggested("team"), suggested("team"))
	found[0].Headers = append(found[0].Headers, FoundHeader{Header: "New", Hint: "or name"}, FoundHeader{})
	f.Merge(found)
	same(t, "file", rendered(t, f), `version: 1
chapter: en
output_format: 2
sections:
  # mine, above
  #[ 9 tables ]
  Gone:
    sectionProperty: ""
    headers:
      Old: old
  # mine, after
  #[ 1 table ]
  a:
    sectionProperty: ""
    headers:
      Zed: zed
      team: team                #[ Lakers | suggested: team ] # mine, before and after
      New: ""                   #[ or name ]
  #[ 1 table ]
  B:
    sectionProperty: ""
`)
}

func TestRememberedExceptionsStayInTheirSections(t *testing.T) {
	for _, fills := range [][]Rule{
		{remembered("club"), {}, {}},
		{remembered("club"), remembered("team"), remembered("team")},
		{suggested("team"), remembered("club"), suggested("team")},
	} {
		f := explored(2, teams(suggested("squad")))
		f.Merge(teams(fills...))
		for _, rules := range []*Rules{edited(t, f).Rules(), edited(t, explored(2, teams(fills...))).Rules()} {
			for i, want := range fills {
				same(t, "rule", rules.Header(string(rune('A'+i)), "Team"), want)
			}
		}
	}
}

func TestChangingFormatKeepsMeanings(t *testing.T) {
	open := teams(suggested("team"), suggested("team"), suggested("team"), suggested("team"))
	f := edited(t, explored(1, open), "Team: team", "Team: club", "Team: team", "Team:")
	f.OutputFormat = 2
	f.Merge(open)
	f = edited(t, f)
	same(t, "the section's rule", f.Rules().Header("A", "Team"), user("club"))
	same(t, "the emptied suggestion", f.Rules().Header("B", "Team"), Rule{})
	same(t, "listings", strings.Count(rendered(t, f), "Team:"), 3)

	f = edited(t, explored(2, open), "Team: team", "Team: club")
	f.OutputFormat = 1
	f.Merge(open)
	for _, section := range []string{"A", "B", "Z"} {
		same(t, "the shared rule", edited(t, f).Rules().Header(section, "Team"), user("club"))
	}
}

func TestOverridingTheLineOfASharedRule(t *testing.T) {
	f := explored(2, teams(suggested("team"), suggested("team")))
	before := rendered(t, f)
	change := Change{"A", "Team", user("club"), Here, nil, nil, nil}
	undo := f.Rules().Undo(change)
	f.Apply(change)
	f = edited(t, f)
	same(t, "here", f.Rules().Header("A", "Team"), user("club"))
	same(t, "elsewhere", f.Rules().Header("B", "Team"), suggested("team"))
	f.Apply(undo...)
	same(t, "undone", rendered(t, f), before)
}
