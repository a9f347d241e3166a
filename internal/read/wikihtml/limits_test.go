package wikihtml

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestTablesPastALimit(t *testing.T) {
	const open, head = `<table class="wikitable">`, "<tr><th>A<th>B"
	repeat := strings.Repeat
	rows, long := repeat("<tr><td>1<td>2", 2000), repeat("x", 50_000)
	var unclosed strings.Builder
	for i := range 400 {
		fmt.Fprintf(&unclosed, `<b id="%d">`, i)
	}
	for name, c := range map[string]struct {
		markup string
		want   error
	}{
		"spans":             {open + "<tr>" + repeat("<td rowspan=0>x", 100) + repeat("<tr><td>1", 19_000), doc.ErrCells},
		"several tables":    {repeat(open+"<tr>"+repeat("<td rowspan=0>x", 100)+repeat("<tr><td>1", 1000)+"</table>", 7), doc.ErrCells},
		"divider's links":   {open + head + "<tr><th colspan=2>" + repeat(`<a href="./A">a</a>`, 100) + repeat(rows, 4), doc.ErrCells},
		"long heading":      {"<h2>" + repeat("𝐱", 200) + "</h2>" + open + head + repeat("<tr><td>1<td>2", 90_000), doc.ErrText},
		"repeated caption":  {open + "<caption>" + long + "</caption>" + repeat(head+"<tr><td>1<td>2<tr><th>C<th>D<tr><td>1<td>2", 1000), doc.ErrText},
		"record's divider":  {open + "<tr><th>a<td>b<tr><th colspan=2>" + long + repeat("<tr><th>a<td>b", 2000), doc.ErrText},
		"columns":           {open + "<tr>" + repeat("<th>a", doc.MaxColumns+1) + "<tr><td>1", doc.ErrColumns},
		"elements":          {open + "<tr><td>" + repeat("<p>a", maxNodes/2+1), errNodes},
		"attributes":        {open + "<tr><td><i" + repeat(" a", maxNodes) + ">", errNodes},
		"copied formatting": {open + "<tr><td><p>" + unclosed.String() + repeat("<p>a", 5000), errNodes},
	} {
		if _, err := Parse([]byte(c.markup+"</table>"), "Page", "en"); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestScriptsAndSloppyMarkupAreWithinTheLimit(t *testing.T) {
	markup := "<script>" + strings.Repeat("if (i<b && x y z) {}", 1000) + "</script>" + strings.Repeat("<p><b><font size=2>a", 20_000)
	if err := checkNodes([]byte(markup)); err != nil {
		t.Error(err)
	}
}

func TestProsePastALimit(t *testing.T) {
	for want, text := range map[error]string{
		errProse:      strings.Repeat("a ", maxProse/2+1),
		errParagraphs: strings.Repeat("a\n\n", maxParagraphs+1),
	} {
		if _, err := OfText([]byte(text), doc.Identity{}); !errors.Is(err, want) {
			t.Errorf("text: got %v, want %v", err, want)
		}
		markup := "<p>" + strings.ReplaceAll(text, "\n", "<br>") + "end"
		if err := ReadProse(new(doc.Document), []byte(markup)); !errors.Is(err, want) {
			t.Errorf("markup: got %v, want %v", err, want)
		}
	}
}
