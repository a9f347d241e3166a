// Package wikihtml reads HTML into sections, clean tables, lists and prose. It knows all of MediaWiki's dialects,
// and reads any other page's tables and text by the same rules.
package wikihtml

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

var errCutOff = errors.New("the page is cut off inside a table; save it again")

// ErrNotHTML says that a page has no markup at all.
var ErrNotHTML = errors.New("not an HTML page")

// Parse reads a page in UTF-8. The title and chapter count only where the page does not state its own.
// The result holds no reference to data.
func Parse(data []byte, title string, chapter wiki.Chapter) (*doc.Document, error) {
	return ParseKnown(data, doc.Identity{Title: title, Chapter: chapter}, new(doc.Arena))
}

// ParseKnown is Parse for a page of which an archive knows more. Its cells lie in the arena.
func ParseKnown(data []byte, known doc.Identity, arena *doc.Arena) (*doc.Document, error) {
	return parse(data, known, arena, true)
}

// Identify is ParseKnown without the tables, for a page whose text alone is wanted.
func Identify(data []byte, known doc.Identity) *doc.Document { return identify(data, "", known) }

// parse leaves out the titles and legends beside tables unless readsAround is set.
func parse(data []byte, known doc.Identity, arena *doc.Arena, readsAround bool) (*doc.Document, error) {
	found, err := scan(data)
	if err != nil {
		return nil, err
	}
	page := identify(data, found.language, known)
	o := newOutline(page, arena)
	o.readsAround = readsAround
	if err := o.readBlocks(data, found.blocks); err != nil {
		return nil, err
	}
	page.Size = o.size
	hasDollar := slices.ContainsFunc(found.blocks, func(b block) bool { return bytes.IndexByte(data[b.start:b.end], '$') >= 0 })
	mentions := func(name string) bool { return bytes.Contains(data, []byte(name)) }
	page.OtherDollars = hasDollar && (slices.ContainsFunc(lang.OtherDollarNames.Any().All, mentions) || isOfOtherDollarPlace(page, data))
	return page, nil
}

// parseAny parses markup as a browser does, whatever is wrong with it.
func parseAny(markup []byte) (*html.Node, error) {
	if err := checkNodes(markup); err != nil {
		return nil, err
	}
	root, err := html.Parse(io.MultiReader(strings.NewReader("<!DOCTYPE html>"), bytes.NewReader(markup)))
	if err != nil && strings.Contains(err.Error(), strconv.Itoa(maxNesting)) {
		return nil, errNesting
	}
	return root, err
}
