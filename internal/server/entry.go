package server

import (
	"net/http"

	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/library"
)

const passageSize, valueSize, longestText = 320, 140, 200_000

type entryView struct {
	library.Entry
	Name, Passage []library.Piece
	Shown         []valueView
	More          int
}

type valueView struct {
	library.Value
	Pieces []library.Piece
}

// briefly is an entry as a hit.
func briefly(query library.Query, e library.Entry) entryView {
	v := entryView{Entry: e, Name: query.Mark(query.Passage(e.Heading(), valueSize)), Passage: query.Mark(query.Passage(e.Text, passageSize))}
	var values []library.Value
	values, v.More = query.Shown(e, mostShownValues)
	for _, value := range values {
		v.Shown = append(v.Shown, valueView{value, query.Mark(query.Passage(value.Text, valueSize))})
	}
	return v
}

func (s *Server) document(r *http.Request) (any, error) {
	e, err := s.Library.Entry(r.Context(), r.URL.Query().Get("id"))
	query := library.ParseQuery(termsOf(r))
	v := entryView{Entry: e, Name: query.Mark(query.Passage(e.Heading(), valueSize)), Passage: query.Mark(label.Shorten(e.Text, longestText))}
	for _, value := range e.Values {
		v.Shown = append(v.Shown, valueView{value, query.Mark(label.Shorten(value.Text, longestText))})
	}
	return v, err
}
