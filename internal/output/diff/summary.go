package diff

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/output/saved"
	"github.com/wikitab/wikitab/ontology"
)

const (
	mostShown        = 200
	mostShownOfTable = 20
	longestRow       = 120 // characters
	longestValues    = 200
)

var signs = map[Action]string{Added: "+", Removed: "-", Changed: "~"}

// Summary counts changes, and keeps the first ones for people to read.
type Summary struct {
	counts       map[Kind]map[Action]int
	explained    int
	hidden       int
	shown        map[Kind]int
	rows         []string // and tables, under their places
	statements   []string
	place        saved.Place
	shownOfPlace int
}

// Add takes the next change.
func (s *Summary) Add(change Change) {
	if s.counts == nil {
		s.counts, s.shown = map[Kind]map[Action]int{OfRow: {}, OfTable: {}, OfStatement: {}}, map[Kind]int{}
	}
	s.counts[change.Kind][change.Action]++
	s.explained += len(change.Explains)
	isSamePlace := change.Page == s.place.Page && change.Section == s.place.Section
	isCrowded := change.Kind == OfRow && isSamePlace && s.shownOfPlace >= mostShownOfTable
	if s.shown[change.Kind] >= mostShown || isCrowded {
		s.hidden++
		return
	}
	s.shown[change.Kind]++
	if change.Kind == OfStatement {
		s.statements = append(s.statements, "  "+signs[change.Action]+" "+describeStatement(change.Statement))
		return
	}
	if !isSamePlace {
		s.place, s.shownOfPlace = change.Place, 0
		s.rows = append(s.rows, "", change.Place.String())
	}
	s.shownOfPlace++
	s.rows = append(s.rows, "  "+signs[change.Action]+" "+cmp.Or(message.Shorten(change.Row.String(), longestRow), "the table"))
	for _, edit := range change.Edits {
		s.rows = append(s.rows, "      "+describeEdit(edit))
	}
}

// Lines are safe to print on a terminal.
func (s *Summary) Lines() (lines []string) {
	if s.counts == nil {
		return []string{"No changes."}
	}
	for _, kind := range []Kind{OfRow, OfTable, OfStatement} {
		var counts []string
		for _, action := range []Action{Added, Removed, Changed} {
			if n := s.counts[kind][action]; n > 0 {
				counts = append(counts, message.Count(n, string(kind))+" "+string(action))
			}
		}
		if len(counts) > 0 {
			lines = append(lines, strings.Join(counts, ", "))
		}
	}
	if s.explained > 0 {
		lines = append(lines, "The rows explain the change of "+message.Count(s.explained, "more statement"))
	}
	lines = append(lines, s.rows...)
	if len(s.statements) > 0 {
		lines = append(append(lines, "", "Statements that no changed row explains"), s.statements...)
	}
	if s.hidden > 0 {
		lines = append(lines, "", message.Count(s.hidden, "more change")+" not shown; --format json lists them all.")
	}
	for i, line := range lines {
		lines[i] = message.Printable(line)
	}
	return lines
}

func describeStatement(s *Statement) string {
	var values []string
	for _, value := range []*saved.Value{s.Old, s.New} {
		if value != nil {
			values = append(values, message.Shorten(value.String(), longestValues))
		}
	}
	return saved.Value{IRI: s.Subject}.String() + "  " + saved.TermName(s.Property) + "  " + strings.Join(values, " → ")
}

func describeEdit(edit Edit) string {
	name, describe := string(edit.Part), saved.Join
	if edit.Column != nil {
		name = edit.String()
	}
	if edit.Part == PageLink || edit.Part == Property {
		describe = describeProperties
	}
	show := func(values []saved.Value) string {
		return cmp.Or(message.Shorten(describe(values), longestValues), "(none)")
	}
	text := fmt.Sprintf("%s: %s → %s", name, show(edit.Old), show(edit.New))
	if edit.Rows > 0 {
		text += ", in " + message.Count(edit.Rows, "row")
	}
	return text
}

func describeProperties(properties []saved.Value) string {
	names := make([]string, len(properties))
	for i, p := range properties {
		names[i] = saved.Column{Property: rdf.IRI(p.IRI), Entry: p.Text}.String()
		if p.Datatype != "" {
			names[i] += " as " + ontology.ShortName(p.Datatype)
		}
	}
	return strings.Join(names, ", ")
}
