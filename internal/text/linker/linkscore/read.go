// Package linkscore reads files of entity links, and scores one against another.
package linkscore

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// Link is a line of a file, in a form that does not depend on how it was saved.
type Link struct{ Document, Text, Entity string }

// Links is a set of them.
type Links map[Link]bool

// Read takes a file's lines. Its error names the first few that are bad.
func Read(name string, lines iter.Seq2[[]byte, error]) (Links, error) {
	const mostFaults = 10
	links, number := Links{}, 0
	var faults []error
	for line, err := range lines {
		number++
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
		text := string(line)
		if strings.TrimSpace(text) == "" || text[0] == '#' {
			continue
		}
		switch link, err := parse(text); {
		case err != nil && len(faults) == mostFaults:
			return nil, errors.Join(append(faults, fmt.Errorf("%s has more bad lines", name))...)
		case err != nil:
			faults = append(faults, fmt.Errorf("%s:%d: %w", name, number, err))
		case link.Entity == "NIL": // says that the name has no entity
		case len(links) > 0 || !header.MatchString(link.Entity):
			links[link] = true
		}
	}
	return links, errors.Join(faults...)
}

var header = regexp.MustCompile(
	`(?i)^((freebase|wikidata|dbpedia|wiki(pedia)?|entity|[mq]?id|iri|ur[il]|gold|link|target|resource|title|label|kb|answer)[ _-]?)+$`)

func parse(line string) (Link, error) {
	if !utf8.ValidString(line) {
		return Link{}, errors.New("the line is not UTF-8; save the file as UTF-8")
	}
	cells := strings.Split(line, "\t")
	if len(cells) < 3 {
		found := message.Count(len(cells), "column")
		return Link{}, fmt.Errorf("found %s; a line has document id, surface form and entity, with tabs between them", found)
	}
	for i, name := range []string{"document id", "surface form", "entity"} {
		if cells[i] = plain(cells[i]); cells[i] == "" {
			return Link{}, fmt.Errorf("the %s is empty", name)
		}
	}
	return Link{strings.Trim(cells[0], "<>"), cells[1], entity(strings.Trim(cells[2], "<>"))}, nil
}

// plain undoes a spreadsheet's quoting, and the mark that keeps a cell from being a formula.
func plain(cell string) string {
	cell = strings.Join(strings.Fields(norm.NFC.String(cell)), " ")
	if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
		cell = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
	}
	if len(cell) > 1 && cell[0] == '\'' && strings.IndexByte("=+-@", cell[1]) >= 0 {
		return cell[1:]
	}
	return cell
}

var (
	freebase = regexp.MustCompile(`^(?:https?://rdf\.freebase\.com/ns/|/)?([mg])[./]([0-9a-z_]+)$`)
	wikidata = regexp.MustCompile(`^(?:https?://www\.wikidata\.org/(?:entity|wiki)/|wd:)?(Q[0-9]+)$`)
	article  = regexp.MustCompile(`^(?:https?://(?:([a-z-]+)\.)?(?:dbpedia\.org/(?:resource|page)|wikipedia\.org/wiki)/|dbr:)(.+)$`)
)

// The starts of an entity's one form, by whose id it is.
const (
	ofFreebase = "Freebase "
	ofWikidata = "Wikidata "
	ofDBpedia  = "DBpedia "
)

// entity gives one form to all the ways of writing an id.
func entity(written string) string {
	if match := freebase.FindStringSubmatch(written); match != nil {
		return ofFreebase + match[1] + "." + match[2]
	}
	if match := wikidata.FindStringSubmatch(written); match != nil {
		return ofWikidata + match[1]
	}
	if match := article.FindStringSubmatch(written); match != nil {
		if match[1] == "" {
			match[1] = string(wiki.English)
		}
		return ofDBpedia + match[1] + ":" + wiki.DecodeTitle(match[2])
	}
	return written
}
