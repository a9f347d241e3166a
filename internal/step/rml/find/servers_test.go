//go:build servers

package find

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/step/rml/pick"
	"github.com/wikitab/wikitab/internal/testkit/rmltest"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestFiltersOnServer(t *testing.T) {
	server, lines := Server{URI: servertest.NewMongo(t)}, strings.Split(documents, "\n")
	slices.Reverse(lines) // they must come back by id
	rmltest.Insert(t, server.URI, "papers", lines...)
	wantFilters(t, func(query Query, each func(pick.Value) error) error { return server.Find(t.Context(), query, each) })
}
