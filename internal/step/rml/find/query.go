// Package find runs queries of the form db.collection.find(filter), on a MongoDB server or on documents in hand.
package find

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

type object = map[string]pick.Value

// Query asks for some of a collection's documents.
type Query struct {
	Collection string
	Filter     string // as JSON
	conditions object
}

// All asks for a whole collection.
func All(collection string) Query { return Query{Collection: collection, Filter: "{}"} }

var syntax = lazy.Regexp(`(?s)^\s*db\.(?:getCollection\(\s*["'](.+?)["']\s*\)|(.+?))\s*\.find\((.*)\)[\s;]*$`)

// Parse reads a query as the MongoDB shell takes it.
func Parse(text string) (Query, error) {
	parts := syntax().FindStringSubmatch(text)
	if parts == nil {
		return Query{}, fmt.Errorf("%q is not a query of the form db.COLLECTION.find(FILTER)", pick.Unmarked(text))
	}
	written := cmp.Or(strings.TrimSpace(parts[3]), "{}")
	query := Query{Collection: pick.Unmarked(parts[1] + parts[2]), Filter: string(pick.Tighten(written))}
	filter, err := pick.Decode([]byte(query.Filter))
	query.conditions, _ = filter.(object)
	if err != nil || query.conditions == nil {
		return query, fmt.Errorf("find takes one filter of plain values, such as { year: { $gt: 2000 } }, and not %s",
			pick.Unmarked(written))
	}
	return query, refuseCode(filter)
}

// refuseCode keeps a mapping, which may be someone else's, from running JavaScript on the user's server.
func refuseCode(filter pick.Value) (err error) {
	switch filter := filter.(type) {
	case []pick.Value:
		for _, item := range filter {
			err = cmp.Or(err, refuseCode(item))
		}
	case object:
		for key, value := range filter {
			if key == "$where" || key == "$function" || key == "$accumulator" {
				return fmt.Errorf("%s would run code on the server, which a mapping may not do", key)
			}
			err = cmp.Or(err, refuseCode(value))
		}
	}
	return err
}
