package files

import (
	"fmt"
	"regexp"
	"slices"
	"sync"
)

// What reads the files that are no documents.
const (
	readsProse    = "if it is prose, give `wikitab add` --type txt"
	readsRDF      = "`wikitab publish FILE` sends RDF to a store, and `--ontology FILE` takes a vocabulary"
	saveAsRows    = "if it is a spreadsheet, save it as xlsx or csv"
	saveAsRecords = "export its entries as csv or JSON"
	saveAsText    = "save it as text or HTML"
)

// foreignFormat is a format that add does not read.
type foreignFormat struct {
	name, advice string
	start        *regexp.Regexp
	endings      []string // that tell it, where the content may not
}

func (f foreignFormat) refusal() error { return fmt.Errorf("this is %s; %s", f.name, f.advice) }

var foreignFormats = sync.OnceValue(func() []foreignFormat {
	const comments = `\A(#.*\s*)*`
	const firstLines = `\A([^"\n]*\n){0,20}` // a quote may open a cell that holds such text
	start := regexp.MustCompile
	return []foreignFormat{
		{"a ZIM file", "`wikitab extract --auto FILE` reads its articles", start(`\AZIM\x04`), []string{"zim"}},
		{
			"RDF", readsRDF,
			start(comments + `(@prefix\s|@base\s|(?i:prefix\s+[\w.-]*:\s*<|base\s+<)|` +
				`(<\w+:[^<>\s]*>|_:\w+)[ \n]+(<|a |\w*:|\{))`),
			[]string{"ttl", "nt", "nq", "trig", "n3"},
		},
		{"RDF/XML", readsRDF, start(`\A(<[?!][^>]*>[^<]*)*<rdf:RDF\s`), []string{"rdf", "owl"}},
		{
			"XML", saveAsRows,
			start(`\A(<\?xml\s|<!DOCTYPE\s|<!--|<[\pL_][\pL\d_:.-]*(\s[^<>]*)?>\s*<)`), []string{"xml", "svg"},
		},
		{"RTF", saveAsText, start(`\A\{\\rtf`), nil},
		{"PostScript", saveAsText, start(`\A%!PS`), nil},
		{"TeX", saveAsText, start(`\A(%.*\s*)*\\documentclass`), []string{"tex"}},
		{
			"a mail or a web archive", saveAsRows,
			start(`\A([\w-]+: .*\s+)*(?i:MIME-Version): `), []string{"eml", "mht", "mhtml"},
		},
		{
			"SQL", "export its tables as csv",
			start(`\A(--.*\s*)*(CREATE TABLE|INSERT INTO|DROP TABLE) `), []string{"sql"},
		},
		{
			"Markdown", readsProse + "; save a table as csv",
			start(`\A\|.*\|\s+\|[-: |]+\|\r?\n`), nil,
		},
		{"BibTeX", saveAsRecords, start(firstLines + `@[a-zA-Z]+\s*\{[^,\s]*,\s*\w+\s*=`), []string{"bib"}},
		{"RIS", saveAsRecords, start(`\ATY  - `), []string{"ris"}},
		{"a vCard or a calendar", saveAsRecords, start(`\ABEGIN:V[A-Z]+\s`), []string{"vcf", "ics"}},
		{
			"wikitext", "save the rendered page as HTML",
			start(firstLines + `\{\|.*\n\s*[|!]`), []string{"wiki", "wikitext", "mediawiki"},
		},
		{"YAML", "save it as JSON", start(`\A%YAML `), []string{"yaml", "yml"}},
	}
})

// checkForeign refuses a file whose start, or else whose ending, tells a format that is not read.
func checkForeign(start []byte, ending string) error {
	for _, format := range foreignFormats() {
		if format.start.Match(start) {
			return format.refusal()
		}
	}
	for _, format := range foreignFormats() {
		if slices.Contains(format.endings, ending) {
			return format.refusal()
		}
	}
	return nil
}
