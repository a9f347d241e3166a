package extractor

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/output/formats"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/internal/step/tables"
	"github.com/wikitab/wikitab/settings"
)

// Format is a way to write the output down.
type Format uint8

// The formats. The first is the default.
const (
	Turtle   = Format(rdf.Turtle)
	NTriples = Format(rdf.NTriples)
	NQuads   = Format(rdf.NQuads)
	TriG     = Format(rdf.TriG)

	HTML = TriG + 1 // a page that draws the graph
	JSON = TriG + 2 // facts or links only
	TSV  = TriG + 3 // likewise
	CSV  = TriG + 4 // a folder with a file for each recipe or kind of table, and one of the statements

	// These print the tables as they are read, for a mapping with NoSteps.
	TablesText       = TriG + 5
	TablesCSV        = TriG + 6
	TablesJSON       = TriG + 7
	TablesWithValues = TriG + 8 // JSON that also has each cell's links and typed values
)

// UsualFormat keeps the graphs of a settings file that names one, or is published.
func UsualFormat(file *settings.File) Format {
	if len(file.Sinks) > 0 || slices.ContainsFunc(file.StepEntries, func(entry settings.StepEntry) bool { return entry.Graph != "" }) {
		return TriG
	}
	return Turtle
}

// writer gives the format as it writes a job.
func (e *Extractor) writer(f Format) formats.Format {
	switch f {
	case HTML:
		return formats.Drawing{Title: strings.ReplaceAll(e.pages.Selection.Name(), "_", " "), OnlyStatements: e.mapping.OnlyStatements}
	case JSON:
		return formats.JSON{}
	case TSV:
		return formats.TSV{OfFacts: registry.Maps(e.config.Steps).Relations}
	case CSV:
		return formats.CSV{OnlyStatements: e.mapping.OnlyStatements}
	case TablesText, TablesCSV, TablesJSON, TablesWithValues:
		return formats.Tables{Render: f.TableRenderer(e.pages)}
	default:
		return formats.RDF{Encoder: e.Encoder(f)}
	}
}

// Renderer prints the tables of one document.
type Renderer = tabular.Renderer

// TableRenderer prints those of the pages. It is nil for a format that steps write.
func (f Format) TableRenderer(pages Pages) Renderer {
	if f != TablesWithValues {
		return map[Format]tabular.Renderer{TablesText: tabular.Text, TablesCSV: tabular.CSV, TablesJSON: tabular.JSON}[f]
	}
	job := node.NewJob(pages.Selection.Chapter, "", "")
	job.Redirect = pages.Target
	return func(d *doc.Document) []byte {
		named := job.Name(d)
		return tabular.JSONWith(d, func(table *doc.Table) [][]emit.Content { return tables.Contents(named, table) })
	}
}

func (f Format) isRDF() bool { return f < HTML }

func (f Format) String() string {
	if f.isRDF() {
		return rdf.Format(f).String()
	}
	return [...]string{"HTML", "JSON", "TSV", "CSV", "text", "CSV", "JSON", "JSON"}[f-HTML]
}

// Extension is the ending of the format's files, without the dot.
func (f Format) Extension() string {
	if f.isRDF() {
		return rdf.Format(f).Extension()
	}
	if f == TablesText {
		return "txt"
	}
	return strings.ToLower(f.String())
}

// IsNamed tells whether a word is the format's name or an ending of its files, in any letter case.
func (f Format) IsNamed(word string) bool {
	word = strings.ToLower(word)
	isOtherEnding := f == HTML && word == "htm" || f.String() == "JSON" && (word == "jsonl" || word == "ndjson")
	return word == f.Extension() || word == strings.ToLower(f.String()) || isOtherEnding
}
