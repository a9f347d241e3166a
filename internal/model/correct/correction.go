// Package correct applies the user's corrections to a document before its tables are typed, so that every output has them.
// Package settings reads and writes corrections.
package correct

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Correction changes or drops the one row of a page that has certain cells.
type Correction struct {
	Page    string // its title or address, or the name of a file that is no article
	Section string // a heading above the row, or its table's caption; "" for any
	Row     []Cell // as the page has them
	Set     []Cell // new texts, which have no link unless Link gives one
	Link    []Cell // the titles that cells link to; "" takes the links away
	Drop    bool

	Path string // of its file; "" if it has none
	At   int    // its line there
}

// Cell is a text under a header.
type Cell struct{ Header, Text string }

// Check finds the first thing that makes a correction unusable.
func (c Correction) Check() error {
	edits := len(c.Set) + len(c.Link)
	switch {
	case strings.TrimSpace(c.Page) == "":
		return errors.New("a correction needs its page, as in `page: Michael Jordan`")
	case len(c.Row) == 0:
		return errors.New("a correction needs some cells that tell its row from the others, as in `row: {Year: 1990, Team: Chicago}`")
	case c.Drop && edits > 0:
		return errors.New("a row that is dropped has no cell to set or link; keep one of them")
	case !c.Drop && edits == 0:
		return errors.New("a correction needs one of `set: {HEADER: TEXT}`, `link: {HEADER: TITLE}` and `drop: true`")
	}
	for _, cells := range [][]Cell{c.Row, c.Set, c.Link} {
		if err := checkHeaders(cells); err != nil {
			return err
		}
	}
	for _, link := range c.Link {
		if link.Text != "" && titleOf(link.Text) == "" {
			return fmt.Errorf("%q is no article's title; link takes one like Chicago Bulls, or its address", link.Text)
		}
	}
	return nil
}

func checkHeaders(cells []Cell) error {
	seen := map[string]bool{}
	for _, cell := range cells {
		key := fold(cell.Header)
		switch {
		case key == "":
			return errors.New("a cell needs its header; use one that `wikitab explore` lists")
		case seen[key]:
			return fmt.Errorf("the header %q is given twice (case and spacing do not count); keep one of them", cell.Header)
		}
		seen[key] = true
	}
	return nil
}

// titleOf reads a title or an article's address. It gives "" for a text that is neither.
func titleOf(text string) string {
	name, err := wiki.ParseName(text)
	if err != nil || strings.ContainsAny(name.Title, "[]{}|<>") {
		return ""
	}
	return name.Title
}

// Unplaced is the correction without its file and line, which a new comment changes.
func (c Correction) Unplaced() Correction {
	c.Path, c.At = "", 0
	return c
}

// Equal tells whether two corrections say the same, wherever they stand.
func (c Correction) Equal(other Correction) bool {
	sameRow := c.Page == other.Page && c.Section == other.Section && slices.Equal(c.Row, other.Row)
	return sameRow && c.Drop == other.Drop && slices.Equal(c.Set, other.Set) && slices.Equal(c.Link, other.Link)
}

// IsOfList tells whether the row is an item of a list.
func (c Correction) IsOfList() bool {
	return slices.ContainsFunc(c.Row, func(cell Cell) bool { return header.IsListPart(fold(cell.Header)) })
}

// Describe words cells as a settings file has them.
func Describe(cells []Cell) string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = fmt.Sprintf("%s: %q", cell.Header, shorten(cell.Text))
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

// typeable has the signs of a keyboard in place of those that pages prefer.
var typeable = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-", "’", "'", "‘", "'", "“", `"`, "”", `"`)

// fold leaves what counts when a typed text is compared with a page's.
func fold(text string) string { return header.Fold(typeable.Replace(text)) }
