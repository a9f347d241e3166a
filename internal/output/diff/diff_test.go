package diff

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const prefixes = `@prefix : <http://dbpedia.org/resource/> . @prefix p: <http://dbpedia.org/property/> .
@prefix dc: <http://purl.org/dc/terms/> . @prefix prov: <http://www.w3.org/ns/prov#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
`

// table writes a table of the page P as extract does. A row is its properties and values, in Turtle.
func table(section string, revision int, rows ...string) string {
	var links, nodes strings.Builder
	for i, row := range rows {
		fmt.Fprintf(&links, ":P p:%s :P__%[1]s__row%d .\n", section, i+1)
		fmt.Fprintf(&nodes, ":P__%s__row%d %s ; dc:isPartOf :P__%[1]s__table1 .\n", section, i+1, row)
	}
	const head = ":P__%s__table1 rdfs:label %[1]q ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/P?oldid=%d#%[1]s> .\n"
	return links.String() + nodes.String() + fmt.Sprintf(head, section, revision)
}

func rowsOf(format string, from, to int) (rows []string) {
	for i := from; i < to; i++ {
		rows = append(rows, fmt.Sprintf(format, i))
	}
	return rows
}

func changesOf(t *testing.T, before, after string) (changes []Change) {
	t.Helper()
	job := Job{Old: filepath.Join(t.TempDir(), "old"), New: filepath.Join(t.TempDir(), "new")}
	for path, turtle := range map[string]string{job.Old: before, job.New: after} {
		if err := os.WriteFile(path, []byte(prefixes+turtle), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	err := job.Run(t.Context(), func(change Change) error {
		changes = append(changes, change)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

func brief(change Change) string {
	text := string(change.Action) + " " + string(change.Kind)
	for _, edit := range change.Edits {
		text += "; " + describeEdit(edit)
	}
	if change.Statement != nil {
		text += " " + describeStatement(change.Statement)
	}
	return text
}

func TestChanges(t *testing.T) {
	const usual = `p:name "N%d" ; p:goals 1%[1]d ; p:club :Elm`
	rows, others := rowsOf(usual, 0, 9), rowsOf(`p:title "T%d" ; p:year 19%[1]d`, 0, 9)
	withFirst := func(first string) []string { return append([]string{first}, rows[1:]...) }
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"a revision and a moved table": {
			table("A", 1, rows...) + table("B", 1, others...), table("B", 2, others...) + table("A", 2, rows...), nil,
		},
		"a repeated row": {table("A", 1, rows...), table("A", 1, append(rows[:9:9], rows[0])...), []string{"added row"}},
		"a heading": {
			table("A", 1, rows...), table("B", 1, rows...), []string{"changed table; section: A → B; link: dbp:A → dbp:B"},
		},
		"a header": {
			table("A", 1, rows...), table("A", 1, rowsOf(`p:name "N%d" ; p:score 1%[1]d ; p:club :Elm`, 0, 9)...),
			[]string{"changed table; column: dbp:goals as integer → dbp:score as integer, in 9 rows"},
		},
		"a fraction makes the column decimal": {
			table("A", 1, rowsOf(`p:n %d ; p:goals 7`, 0, 9)...),
			table("A", 1, append(rowsOf(`p:n %d ; p:goals 7.0`, 0, 9), "p:goals 7.5")...),
			[]string{"added row"},
		},
		"a cell in an empty column": {
			table("A", 1, rows...), table("A", 1, withFirst(rows[0]+` ; p:note "x"`)...), []string{"changed row; dbp:note: (none) → x"},
		},
		"two cells change places": {
			table("A", 1, `p:name "N" ; p:won 1 ; p:lost 2`), table("A", 1, `p:name "N" ; p:won 2 ; p:lost 1`),
			[]string{"changed row; dbp:won: 1 → 2; dbp:lost: 2 → 1"},
		},
		"a split table": {
			table("A", 1, rows...), table("A", 1, rows[:5]...) + table("B", 1, rows[5:]...),
			[]string{"changed table; section: A → B, in 4 rows"},
		},
		"a row that changes tables": {
			table("A", 1, rows[:5]...) + table("B", 1, rows[5:]...), table("A", 1, rows[:4]...) + table("B", 1, rows[4:]...),
			[]string{"changed row; section: A → B"},
		},
		"a statement about the topic": {
			":Topic p:club :Elm .\n" + table("A", 1, rows...),
			":Topic p:club :Elm, :Oak .\n" + table("A", 1, withFirst(`p:name "N0" ; p:goals 10 ; p:club :Oak`)...),
			[]string{"changed row; dbp:club: Elm → Oak"},
		},
		"a statement that no row explains": {
			":Fir p:founded 1900 .\n" + table("A", 1, rows...), ":Fir p:founded 1901 .\n" + table("A", 1, rows[1:]...),
			[]string{"removed row", "changed statement Fir  dbp:founded  1900 → 1901"},
		},
	} {
		var got []string
		for _, change := range changesOf(t, c.before, c.after) {
			got = append(got, brief(change))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEachEditIsOneChange(t *testing.T) {
	const format = `p:name "N%d" ; p:goals %d ; p:club :Club%d ; p:season 2001`
	rapid.Check(t, func(r *rapid.T) {
		var before, after []string
		want := map[Action]int{}
		isShrinking := rapid.Bool().Draw(r, "shrinking") // a row that goes may look like one that comes
		for i := range rapid.IntRange(1, 80).Draw(r, "rows") {
			goals := rapid.IntRange(0, 3).Draw(r, "goals")
			row := fmt.Sprintf(format, i, goals, i%2)
			switch edit := rapid.IntRange(0, 9).Draw(r, "edit"); {
			case edit == 0 && i > 0 && isShrinking:
				before = append(before, row)
				want[Removed]++
			case edit == 0 && i > 0:
				after = append(after, row)
				want[Added]++
			case edit == 1:
				before, after = append(before, row), append(after, fmt.Sprintf(format, i, goals+100, i%2))
				want[Changed]++
			default:
				before, after = append(before, row), append(after, row)
			}
		}
		got := map[Action]int{}
		for _, change := range changesOf(t, table("A", 1, before...), table("A", 2, rapid.Permutation(after).Draw(r, "order")...)) {
			got[change.Action]++
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			r.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSummaryCannotSteerTheTerminal(t *testing.T) {
	var summary Summary
	for _, change := range changesOf(t, "", table("A", 1, `p:name "a\u001B[2Jb\nc"`)) {
		summary.Add(change)
	}
	if lines := summary.Lines(); !slices.Contains(lines, "  + a [2Jb c") {
		t.Errorf("got %q", lines)
	}
}
