package find

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

const documents = `{"_id": 1, "year": 1999, "tags": ["a", "b"], "by": [{"name": "Al"}, {"name": "Bo"}]}
{"_id": 2, "year": 2005.0, "tags": [], "by": {"name": "Bo"}, "note": null}
{"_id": 3, "year": "2010", "note": "x"}`

// filters has the ids that each filter passes. The test with a server holds MongoDB to the same.
var filters = map[string]string{
	``: "123", `{}`: "123", `{note: {$exists: true}}`: "23", `{note: {$exists: false}}`: "1", `{note: null}`: "12", `{note: {$ne: null}}`: "3",
	`{year: 2005}`: "2", `{year: {$gt: 1999}}`: "2", `{year: {$gte: 1999, $lt: 2005}}`: "1", `{year: {$lte: '2010'}}`: "3",
	`{tags: 'a'}`: "1", `{tags: []}`: "2", `{"tags.1": "b"}`: "1", `{'by.name': "Bo"}`: "12", `{tags: {$nin: ["b"]}}`: "23",
	`{_id: {$in: [1, 3]}, year: {$not: {$gt: 5}}}`: "3", `{$or: [{_id: 1}, {note: {$eq: "x"}}]}`: "13", `{$nor: [{_id: 1}]}`: "23",
	`{$and: [{tags: "a"}, {tags: "b"}]}`: "1",
}

func wantFilters(t *testing.T, run func(Query, func(pick.Value) error) error) {
	for filter, want := range filters {
		query, err := Parse("db.papers.find( " + filter + " )")
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		err = run(query, func(document pick.Value) error { got += fmt.Sprint(document.(object)["_id"]); return nil })
		if err != nil || got != want {
			t.Errorf("%s passes %q, want %q (%v)", filter, got, want, err)
		}
	}
}

func TestFiltersInHand(t *testing.T) {
	wantFilters(t, func(query Query, each func(pick.Value) error) error {
		match, err := query.Matcher()
		if err != nil {
			return err
		}
		return pick.Documents(strings.NewReader(documents), func(document pick.Value) error {
			if !match(document) {
				return nil
			}
			return each(document)
		})
	})
}

func TestRefusedQueries(t *testing.T) {
	for text, want := range map[string]string{
		"db.a.aggregate([])": "not a query", "db.a.find({}, {b: 1})": "one filter", "db.a.find({}).limit(1)": "one filter",
		`db.a.find({$or: [{$where: "true"}]})`: "run code", `db.a.find({b: {$regex: "x"}})`: "needs a MongoDB server",
	} {
		query, err := Parse(text)
		if err == nil {
			_, err = query.Matcher()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
