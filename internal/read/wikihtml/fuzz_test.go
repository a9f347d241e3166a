package wikihtml

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/doc"
)

var fuzzPages = []string{
	`<h2 id="A">A</h2><table class="wikitable"><caption>C</caption><tr><th rowspan=2>Team</th><th colspan="2"><abbr title="Games">G</abbr></th></tr>` +
		`<tr><th>W</th><th>L</th></tr><tr><td><a href="/wiki/A_b#c">a &amp; b</a><sup class="reference">[1]</sup></td><td>1<br>2</td><td><s>3</s>4</td></tr>` +
		`<tr><td colspan=3><b>Group</b></td></tr><tr><td>Total</td><td><img alt="x" width=9 src="a.png"></td><td><span style="display:none">0</span>5</td></tr></table>`,
	`<div id="mw-content-text"><div class="navbox"><table><tr><th>N</th></tr></table></div><h3>B</h3><table><tbody><tr><th>K</th><th>V</th></tr>` +
		`<tr><td><ul><li>a</li><li><i>b</i></li></ul></td><td><style>a{}</style><table><tr><td><p>c</p></td></tr></table></td></tr></tbody></table></div>`,
	`<html lang="de"><title>T - Wikipedia</title><body><!-- c --><script>"<table>"</script><table class=wikitable><tr><th>A<th>B<tr><td>1<td rowspan=0><b>2<tr><td>3</table>`,
	`<div class="mw-parser-output"><p><b>Al</b> (born 1950) wrote <i><a href="./B_(novel)">B</a></i>.<sup>[a]</sup></p><h2>Works</h2><dl><dt>Novels</dt></dl>` +
		`<ul><li><i><a href="/wiki/B">B</a></i> (1990–92), with <a href="/wiki/C">C</a> – a tale. ISBN 0-306-40615-2<ol><li>1991: "D" (3:45)</li></ol></li>` +
		`<li>Smith, J. (2001). “E”; <s>F</s></li></ul><h2>References</h2><ol class="references"><li>x</li></ol></div>`,
}

// FuzzScan holds the scan and the tidy parser to a parse of the whole page, wherever the markup needs no repair.
func FuzzScan(f *testing.F) {
	for _, markup := range fuzzPages {
		f.Add(markup)
	}
	f.Fuzz(func(t *testing.T, markup string) {
		data := []byte(strings.ToValidUTF8(markup, "é"))
		p, err := Parse(data, "Page", "en")
		if err != nil {
			return
		}
		checkTables(t, p.Tables)
		if bytes.HasSuffix(data, []byte(">")) && new(tidyParser).parse(data) != nil {
			sameAsWhole(t, data)
		}
	})
}

func FuzzListsAndProse(f *testing.F) {
	for _, markup := range fuzzPages {
		f.Add(markup)
	}
	f.Fuzz(func(t *testing.T, markup string) {
		read := func(data []byte) *doc.Document {
			p, err := Parse(data, "Page", "en")
			if err == nil {
				ReadAbout(p, data)
			}
			if err != nil || ReadLists(p, data) != nil || ReadAllText(p, data) != nil {
				t.Skip()
			}
			ReadAnchors(p, data)
			return p
		}
		data := []byte(strings.ToValidUTF8(markup, "é"))
		p, again := read(bytes.Clone(data)), read(data)
		if clear(data); !reflect.DeepEqual(p, again) {
			t.Fatal("the page keeps a reference to its data")
		}
		checkTables(t, p.ListTables())
		for _, list := range p.Lists {
			if len(list.Texts) != len(list.Table.Rows) {
				t.Fatalf("%d texts for %d rows", len(list.Texts), len(list.Table.Rows))
			}
		}
		for _, paragraph := range p.Prose {
			for _, link := range paragraph.Links {
				checkStretch(t, paragraph.Text, link.Start, link.End)
			}
			for _, italic := range paragraph.Italics {
				checkStretch(t, paragraph.Text, italic.Start, italic.End)
			}
		}
	})
}

// checkTables checks what the types promise their readers.
func checkTables(t *testing.T, tables []*doc.Table) {
	for _, table := range tables {
		keys := map[string]bool{"": true}
		for _, column := range table.Columns {
			if keys[column.Key] {
				t.Fatalf("the key %q is blank or taken", column.Key)
			}
			keys[column.Key] = true
		}
		for _, row := range table.Rows {
			if len(row.Cells) != len(table.Columns) {
				t.Fatalf("%d cells under %d columns", len(row.Cells), len(table.Columns))
			}
			for _, cell := range row.Cells {
				for _, c := range []*doc.Cell{cell, cell.Spoken()} {
					checkStretch(t, c.Text, len(c.Text)-c.Mark, len(c.Text))
					for _, link := range c.Links {
						checkStretch(t, c.Text, link.Start, link.End)
					}
				}
			}
		}
	}
}

func checkStretch(t *testing.T, text string, start, end int) {
	t.Helper()
	if start < 0 || end < start || end > len(text) || !utf8.ValidString(text[:start]) || !utf8.ValidString(text[end:]) {
		t.Fatalf("%d to %d is no stretch of %q", start, end, text)
	}
}
