package column

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

// This file reads a driver's results by round, where each cell has a race above the place in it.

func (c *Column) holdsRaces() bool { return c.Measure != "" && c.Holds == lang.EventName }

// appendRace appends the race, and makes a detail of the result. That is in small type, or else follows the race's link.
func (r cellReader) appendRace(values []Value, cell *Cell) []Value {
	end := len(r.Text)
	switch {
	case r.Minor > 0:
		end -= r.Minor + len("\n")
	case len(r.Links) > 0 && strings.HasPrefix(r.Text[r.Links[0].End:], "\n"):
		end = r.Links[0].End
	}
	text := header.OneLine(r.Text[:end])
	race := Value{Whole: text, Core: text}
	if links := r.linksIn(0, end); len(links) > 0 && links[0].Title != "" {
		race.Title, race.linked = links[0].Title, true
	}
	if end < len(r.Text) {
		r.addDetails(cell, r.appendItem(nil, end+1, len(r.Text)))
	}
	return append(values, race)
}
