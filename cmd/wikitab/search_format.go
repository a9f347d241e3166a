package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

const passageSize, valueSize, mostShownValues, mostFacetValues = 240, 100, 12, 6

func hitsAsJSON(query store.Query, found store.Found) []byte {
	type hit struct {
		store.Entry
		Passage string `json:"passage,omitempty"`
	}
	answer := struct {
		Total  int           `json:"total"`
		Hits   []hit         `json:"hits"`
		Facets []store.Facet `json:"facets"`
		Why    string        `json:"why,omitempty"`
	}{found.Total, []hit{}, append([]store.Facet{}, found.Facets...), found.Why}
	for _, e := range found.Hits {
		answer.Hits = append(answer.Hits, hit{e, query.Passage(e.Text, passageSize)})
	}
	return tabular.AppendJSON(nil, answer)
}

func hitsAsText(query store.Query, found store.Found, styled bool) (text []byte) {
	if found.Total == 0 {
		return nil
	}
	before, after := "«", "»"
	if styled {
		before, after = "\x1b[1;7m", "\x1b[m"
	}
	marked := func(text string, size int) string {
		var line strings.Builder
		for _, piece := range query.Mark(query.Passage(text, size)) {
			if piece.Marked {
				line.WriteString(before + message.Printable(piece.Text) + after)
			} else {
				line.WriteString(message.Printable(piece.Text))
			}
		}
		return line.String()
	}
	for i, e := range found.Hits {
		text = fmt.Appendf(text, "%d. %s\n", i+1, marked(e.Heading(), valueSize))
		values, more := query.Shown(e, mostShownValues)
		var cells []string
		for _, v := range values {
			cells = append(cells, message.Printable(v.Field)+": "+marked(v.Text, valueSize))
		}
		if more > 0 {
			cells = append(cells, message.Number(more)+" more")
		}
		source := []string{e.Source(), e.URL}
		if e.Dataset != "" {
			source = append(source, e.Dataset+"/"+cmp.Or(e.Parent, e.ID))
		}
		source = slices.DeleteFunc(source, func(part string) bool { return part == "" })
		lines := []string{strings.Join(cells, " | "), marked(e.Text, passageSize), message.Printable(strings.Join(source, " · "))}
		for _, line := range lines {
			if line != "" {
				text = fmt.Appendf(text, "   %s\n", line)
			}
		}
		text = append(text, '\n')
	}
	text = append(text, message.Count(found.Total, "hit")...)
	if len(found.Hits) < found.Total {
		text = fmt.Appendf(text, ", %s shown; --limit shows more", message.Number(len(found.Hits)))
	}
	text = append(text, '\n')
	for _, facet := range found.Facets {
		var counts []string
		for _, v := range facet.Values[:min(len(facet.Values), mostFacetValues)] {
			counts = append(counts, message.Shorten(v.Value, 40)+" ("+message.Number(v.Count)+")")
		}
		if more := len(facet.Values) - len(counts); more > 0 {
			counts = append(counts, message.Number(more)+" more")
		}
		text = fmt.Appendf(text, "  %s\n", message.Printable(facet.Field+": "+strings.Join(counts, ", ")))
	}
	return text
}
