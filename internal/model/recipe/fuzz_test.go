package recipe

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzLine wants a line that is read to be written so that it reads the same.
func FuzzLine(f *testing.F) {
	for _, seed := range []string{"work starring topic", `row ^dbp:a "b \" c" .`, `a "b""c"`, "a\u00a0b 1.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := ParseLine(text)
		if err != nil {
			return
		}
		again, err := ParseLine(line.String())
		if err != nil || again.Subject != line.Subject || again.Property != line.Property || again.Object != line.Object {
			t.Fatalf("%q reads as %q: %v", line, again, err)
		}
	})
}

// FuzzHeaderPattern wants a header that passes the check to be usable on any table, and its points to be parts of a column's header.
func FuzzHeaderPattern(f *testing.F) {
	f.Add("{cup} / Goals", "FA Cup / Goals")
	f.Add("*Peak* / {a} ({b})", "Peak positions / US (R&B)[1]")
	f.Add("<title>*{x}", "Title \\(")
	f.Add("*", "")
	f.Fuzz(func(t *testing.T, pattern, heading string) {
		r := Recipe{Name: "r", Columns: []Column{{Name: "c", Headers: list(pattern)}}}
		if len(r.Check()) > 0 {
			return
		}
		table := tableOf(heading)
		match := NewSet([]Recipe{r}, "en").Choose(table, plainPage("Page"))
		if match == nil {
			return
		}
		for _, point := range match.Points {
			if len(point.Cells) != len(bracedNames(pattern)) {
				t.Fatalf("%q of %q gives %q", pattern, heading, describe(point.Cells))
			}
		}
	})
}

// FuzzCellPattern wants each piece to be a stretch of its cell, and its links to lie within it.
func FuzzCellPattern(f *testing.F) {
	f.Add(`(?P<home>.*) v (?P<away>.*)`, "/", "[Orm] v [AC/DC] / x (a/b)")
	f.Add(`(\d+)|x`, ", ", "1,\n[2 é], x")
	f.Add(`(?P<c>.)(?P<d>)`, "é", "[é]\u00a0é")
	f.Fuzz(func(t *testing.T, pattern, separator, written string) {
		field := fieldOf(Column{Pattern: pattern, Split: list(separator)})
		if field == nil || !utf8.ValidString(written) {
			return
		}
		cell := cellOf(written)
		pieces := field.Clean(cell)
		for _, piece := range slices.Concat(append(pieces.Groups, pieces.Own)...) {
			if piece.Text == "" || !strings.Contains(cell.Text, piece.Text) {
				t.Fatalf("%q is no part of %q", piece.Text, cell.Text)
			}
			for _, link := range piece.Links {
				if link.Start < 0 || link.Start > link.End || link.End > len(piece.Text) {
					t.Fatalf("%v lies outside %q", link, piece.Text)
				}
			}
		}
	})
}
