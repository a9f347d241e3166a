package server

import (
	"net/http"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
)

const passageSize, valueSize, longestText = 320, 140, 200_000

type entryView struct {
	store.Entry
	Name, Passage []store.Piece
	Shown         []valueView
	More          int
}

type valueView struct {
	store.Value
	Pieces []store.Piece
	Again  bool // the value before it has the same field
}

func headingOf(query store.Query, e store.Entry) []store.Piece {
	return query.Mark(query.Passage(e.Heading(), valueSize))
}

// hitView is an entry as the list of hits shows it.
func hitView(query store.Query, e store.Entry) entryView {
	values, more := query.Shown(e, mostShownValues)
	v := entryView{Entry: e, Name: headingOf(query, e), Passage: query.Mark(query.Passage(e.Text, passageSize)), More: more}
	for i, value := range values {
		again := i > 0 && values[i-1].Field == value.Field
		v.Shown = append(v.Shown, valueView{value, query.Mark(query.Passage(value.Text, valueSize)), again})
	}
	return v
}

func (s *Server) document(r *http.Request) (any, error) {
	e, err := s.Store.Entry(r.Context(), r.URL.Query().Get("id"))
	query := store.ParseQuery(termsOf(r))
	v := entryView{Entry: e, Name: headingOf(query, e), Passage: query.Mark(message.Shorten(e.Text, longestText))}
	for _, value := range e.Values {
		v.Shown = append(v.Shown, valueView{Value: value, Pieces: query.Mark(message.Shorten(value.Text, longestText))})
	}
	return v, err
}
