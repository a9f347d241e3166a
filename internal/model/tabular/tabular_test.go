package tabular

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

func same(t *testing.T, got []byte, want string) {
	t.Helper()
	if string(got) != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestAligned(t *testing.T) {
	rows := [][]string{{"City", "N"}, {"東京都", "1"}, {"a\nb"}, {"\x1b[2J", ""}}
	same(t, AppendAligned([]byte("> \n"), rows, true), "> \nCity    N\n──────  ─\n東京都  1\na | b\n [2J\n")
}

func TestLongCellMovesOnlyItsOwnRow(t *testing.T) {
	long := strings.Repeat("x", 200)
	same(t, AppendAligned(nil, [][]string{{"a", "1"}, {long, "2"}}, false), "a"+strings.Repeat(" ", 61)+"1\n"+long+"  2\n")
}

func TestCSVHasNoFormulas(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "@A1": "'@A1", "+A1": "'+A1", "-1+1": "'-1+1", "\t=1": "' =1", "\r=1": "' =1", "\n=1": "\"'\n=1\"",
		"-1.5": "-1.5", "+3%": "+3%", "-": "-", "a=b": "a=b", "a\nb": "\"a\nb\"", `say "hi"`: `"say ""hi"""`, "a\x1b[2J": "a [2J",
	} {
		same(t, AppendCSV(nil, [][]string{{cell, "x"}}), want+",x\n")
	}
}

func TestJSONHoldsNoControls(t *testing.T) {
	const text = "<a> & é\x1b\x7f\u009b\u202e"
	line := AppendJSON(nil, text)
	same(t, line, `"<a> & é\u001b\u007f\u009b\u202e"`+"\n")
	var back string
	if err := json.Unmarshal(line, &back); err != nil || back != text {
		t.Errorf("read back %q, %v", back, err)
	}
}

func TestGroupedTable(t *testing.T) {
	p, err := wikihtml.Parse([]byte(`<table class="wikitable"><caption>Squad</caption><tr><th>Name<th>Caps
		<tr><th colspan="2">Keepers<tr><td>Ada<td>3<tr><th colspan="2">Backs<tr><td>Bo<td>5</table>`), "Club", "en")
	if err != nil {
		t.Fatal(err)
	}
	same(t, CSV(p), "(page),(section),Name,Caps,(group)\nClub,(lead),Ada,3,Keepers\nClub,(lead),Bo,5,Backs\n\n")
	same(t, Text(p), "Club > (lead): Squad\nName  Caps  (group)\n────  ────  ───────\nAda   3     Keepers\nBo    5     Backs\n"+
		"(divider) Keepers\n(divider) Backs\n\n")
	want := `{"title":"Club","lang":"en","tables":[{"section":[],"title":"Squad","headers":["Name","Caps"],` +
		`"rows":[["Ada","3"],["Bo","5"]],"groups":["Keepers","Backs"],"other_rows":[[`
	if got := string(JSON(p)); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestPageWithoutTables(t *testing.T) {
	p := &doc.Document{Title: "Prose", Language: "en"}
	same(t, JSON(p), `{"title":"Prose","lang":"en","tables":[]}`+"\n")
	same(t, append(Text(p), CSV(p)...), "")
}
