package doc

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
)

// Cell is a cell's visible text and its links. Breaks, paragraphs and list items are lines.
type Cell struct {
	Text    string
	Links   []Link
	Struck  string // the text that is crossed out; in a spoken cell it is no part of Text
	Mark    int    // the length of a raised note mark that ends Text, as the "a" of 82ᵃ
	Minor   int    // the length of the last lines, if they are in small or italic type and the one before is not
	List    bool   // its lines are items or paragraphs, not a wrapped phrase
	Across  bool   // it spans columns with different names, so it is a value of none
	Formula bool   // it holds one
	OneIcon bool   // it has a flag or another icon, and no second one
	Vouched bool   // the user has given it its link, which so names what its text does

	Pictures string // the addresses of those that are no icons, with a space between them
}

// Link is a stretch of a cell's text that is linked, or that is an aside.
type Link struct {
	Start, End int
	Title      string // the article that it names; "" if it names none
	Address    string // where it leads, if that is another site
	Flagged    bool   // it starts a line, after a flag or another icon
	Flag       string // what the icon just before it links to, or else its label
	Aside      *Aside
}

// OnlyTitle gives the article that some links name, or "" if they name none or several.
func OnlyTitle(links []Link) (title string) {
	for _, link := range links {
		switch {
		case link.Title == "":
		case title != "" && title != link.Title:
			return ""
		default:
			title = link.Title
		}
	}
	return title
}

// Aside is what a reader sees but does not read out as it stands: a link shown as [1], a raised "?" for help,
// an arrow, crossed-out text.
type Aside struct {
	Address string // of an outside link
	Says    string
	Struck  bool
}

// Fall stands in a spoken cell for the picture of a downward arrow.
const Fall = "▼"

// Spoken is the cell with its asides resolved. If it has nothing else, their addresses are its text.
func (c *Cell) Spoken() *Cell {
	asides := 0
	for i := range c.Links {
		asides += count.If(c.Links[i].Aside != nil)
	}
	switch {
	case c.Struck == c.Text:
		return &Cell{Struck: c.Struck, Across: c.Across}
	case asides == 0:
		return c
	}
	spoken := &Cell{List: c.List, OneIcon: c.OneIcon, Struck: c.Struck, Across: c.Across}
	var text []byte
	var addresses []string
	at := 0
	for _, link := range c.Links {
		switch {
		case link.Start < at:
		case link.Aside == nil:
			shift := len(text) - at
			link.Start, link.End = link.Start+shift, link.End+shift
			spoken.Links = append(spoken.Links, link)
		case link.Aside.Says != "":
			for link.End < len(c.Text) && c.Text[link.End] <= ' ' {
				link.End++
			}
			text, at = append(append(text, c.Text[at:link.End]...), link.Aside.Says...), link.End
		default:
			text = append(text, strings.TrimRight(c.Text[at:link.Start], " \n")...)
			at, addresses = link.End, append(addresses, link.Aside.Address)
			for len(text) == 0 && at < len(c.Text) && c.Text[at] <= ' ' {
				at++
			}
		}
	}
	spoken.Text = string(text) + c.Text[at:]
	if strings.Trim(spoken.Text, ",; \n") == "" {
		return &Cell{Text: strings.TrimSpace(strings.Join(addresses, "\n")), List: true, Struck: c.Struck, Across: c.Across}
	}
	return spoken
}
