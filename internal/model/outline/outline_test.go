package outline

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

type allRules struct{}

func (allRules) SectionRule(section string) string { return section }
func (allRules) HeaderRule(_, name string) string  { return name }

// mapped has a rule for each header but those that end in "?".
func mapped(section string, rows int, headers string) Table {
	table := Table{Section: section, Rows: rows, HasRule: true}
	for name := range strings.FieldsSeq(headers) {
		column := Column{Header: name}
		if !strings.HasSuffix(name, "?") {
			column.Rule = name
		}
		table.Columns = append(table.Columns, column)
	}
	return table
}

func TestWhatCountsAsALoss(t *testing.T) {
	before := []Page{{Name: "P", Revision: 5, Tables: []Table{mapped("S", 30, "Year Team Goals")}}}
	for name, test := range map[string]struct {
		now  Page
		want []string
	}{
		"a few rows fewer":   {Page{Tables: []Table{mapped("S", 20, "Year Team Goals")}}, nil},
		"far fewer":          {Page{Tables: []Table{mapped("S", 9, "Year Team Goals")}}, []string{"S>"}},
		"cut into three":     {Page{Tables: slices.Repeat([]Table{mapped("S", 10, "Year Team Goals")}, 3)}, nil},
		"a column more":      {Page{Tables: []Table{mapped("S", 30, "No? Year Team Goals")}}, nil},
		"a column less":      {Page{Tables: []Table{mapped("S", 30, "Year Goals")}}, []string{"Team>"}},
		"two renamed":        {Page{Tables: []Table{mapped("S", 30, "Year Club? Scored?")}}, []string{"Goals>Scored?", "Team>Club?"}},
		"renamed and mapped": {Page{Tables: []Table{mapped("S", 30, "Year Club Goals")}}, nil},
		"an older copy":      {Page{Revision: 4}, nil},
	} {
		var run Sample
		test.now.Name = "P"
		run.Add(test.now)
		losses, next := Compare(before, run, allRules{})
		var got []string
		for _, loss := range losses {
			got = append(got, loss.Name+">"+loss.Rename.To)
		}
		again, _ := Compare(next, run, allRules{})
		if !slices.Equal(got, test.want) || !slices.Equal(again, losses) {
			t.Errorf("%s: got %q, want %q; and then %v", name, got, test.want, again)
		}
	}
}

func TestARecipeThatAsksForLessHidesNoLoss(t *testing.T) {
	squad := func(recipe string, club Column) Page {
		columns := []Column{{Header: "Player", Field: "player"}, club}
		return Page{Name: "P", Tables: []Table{{Section: "S", Rows: 20, Recipe: recipe, Columns: columns}}}
	}
	before := []Page{squad("squad", Column{Header: "Club", Field: "club"})}
	for club, want := range map[Column]int{{Header: "Employer"}: 1, {Header: "Employer", Field: "team"}: 0, {Header: "Club"}: 0} {
		var run Sample
		run.Add(squad("athletes", club))
		if losses, _ := Compare(before, run, allRules{}); len(losses) != want || want > 0 && losses[0].Rename.To != "Employer" {
			t.Errorf("%v: got %v", club, losses)
		}
	}
}

// taken has a recipe's columns as "Header=field", and those of the automatic mapping as "Header=dbo:property".
func taken(columns string) Page {
	table := Table{Section: "S", Rows: 5, Recipe: "r"}
	for text := range strings.SplitSeq(columns, "|") {
		name, user, _ := strings.Cut(text, "=")
		column := Column{Header: name, Field: user}
		if strings.HasPrefix(user, "dbo:") {
			column = Column{Header: name, Property: user}
		}
		table.Columns = append(table.Columns, column)
	}
	return Page{Name: "P", Tables: []Table{table}}
}

func TestLossesOfColumnsWithoutRules(t *testing.T) {
	const votes, goals, born = "Name=name|Votes=votes|%", "Year|Cup / Goals=goals|League / Goals=goals", "Name|Born=dbo:birthDate"
	for name, test := range map[string]struct{ before, now, want string }{
		"unchanged":                      {votes, votes, ""},
		"a field falls to another":       {votes, "Name=name|Ballots|%=votes", "the column votes of the recipe r>Ballots"},
		"its column is gone":             {votes, "Name=name|%=votes", "the column votes of the recipe r>"},
		"the recipe knows the new name":  {votes, "Name=name|Total=votes|%", ""},
		"it prefers an added column":     {"Name=name|%=votes", votes, ""},
		"it prefers another column":      {votes, "Name=name|Votes|%=votes", ""},
		"one of its points is renamed":   {goals, "Year|Cup / Goals=goals|Scored", "the column goals of the recipe r>Scored"},
		"one of its points is gone":      {goals, "Year|Cup / Goals=goals", ""},
		"a property's header is renamed": {born, "Name|Arrived", "the automatic mapping to dbo:birthDate>Arrived"},
		"the new header has it too":      {born, "Name|Birthday=dbo:birthDate", ""},
		"the cells no longer suggest it": {born, "Name|Born", ""},
	} {
		var run Sample
		run.Add(taken(test.now))
		losses, next := Compare([]Page{taken(test.before)}, run, allRules{})
		var got []string
		for _, loss := range losses {
			got = append(got, loss.Name+">"+loss.Rename.To)
		}
		again, _ := Compare(next, run, allRules{})
		if strings.Join(got, "; ") != test.want || !slices.Equal(again, losses) {
			t.Errorf("%s: got %q, want %q; and then %v", name, got, test.want, again)
		}
	}
}

func TestLargeRunsKeepTheSameFewPages(t *testing.T) {
	const pages = 40_000
	var forward, backward Sample
	for i := range pages {
		forward.Add(Page{Name: strconv.Itoa(i), Tables: []Table{mapped("S", 1, "Year Team Goals")}})
		backward.Add(Page{Name: strconv.Itoa(pages - 1 - i), Tables: []Table{mapped("S", 1, "Year Team Goals")}})
	}
	a, b := forward.Pages(), backward.Pages()
	common := min(len(a), len(b))
	if forward.size > 2*sampleBytes || common < 2000 || common > pages/2 || a[common-1].Name != b[common-1].Name {
		t.Errorf("they keep %d and %d pages, in %d bytes", len(a), len(b), forward.size)
	}
}
