package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// structureKind is tables or lists, by the words for one and for its entries.
type structureKind struct{ title, noun, entry string }

var (
	tableKind = structureKind{"Tables", "table", "row"}
	listKind  = structureKind{"Lists", "list", "item"}
)

// statsReport is statistics with the choice of what to print.
type statsReport struct {
	*explorer.Stats
	kinds []structureKind
	seed  uint64
}

type statsRenderer func(statsReport) []byte

func (r statsReport) of(kind structureKind) explorer.Structures {
	if kind == tableKind {
		return r.Tables
	}
	return r.Lists
}

func statsText(r statsReport) []byte {
	text := fmt.Appendf(nil, "%s (%s)\nRead %s\n", fit(r.Selection.Name(), 60), r.Selection.Chapter, r.Tally)
	if r.Sampled() {
		text = fmt.Appendf(text, "A random sample of %s from %s, with --seed %d\n",
			message.Number(r.Total), message.Number(r.Population), r.seed)
	}
	if r.Done() < r.Total {
		text = fmt.Appendf(text, "Stopped with %s still to read\n", message.Count(r.Total-r.Done(), "page"))
	}
	for _, kind := range r.kinds {
		found := r.of(kind)
		text = fmt.Appendf(text, "\n%s\n  %s with %s, on %s (%s)\n", kind.title, message.Count(found.Count, kind.noun),
			message.Count(found.Entries, kind.entry), message.Count(found.Pages, "page"), message.Percent(found.Pages, r.Pages))
		if e := found.Estimate; e != nil {
			text = fmt.Appendf(text, "  Estimate for the %s pages selected, with 95%% margins:\n  %s ± %s %ss, on %s pages\n",
				message.Number(r.Population), message.Number(e.Count), message.Number(e.CountMargin), kind.noun, e.PageRange())
		}
		if found.Count == 0 {
			continue
		}
		histogram := found.Histogram
		for histogram[len(histogram)-1].Count == 0 {
			histogram = histogram[:len(histogram)-1]
		}
		text = appendChart(text, kind.title+" on a page", histogram, r.Pages)
		text = appendChart(text, "Commonest sections", found.Sections, r.Pages)
		text = appendChart(text, "Commonest headers", found.Headers, r.Pages)
	}
	return text
}

// A chart's line is 80 columns at most: an indent, the name, the pages, their share and the bar.
const (
	nameWidth = 32
	barWidth  = 28
)

func appendChart(text []byte, title string, bars []explorer.Bar, pages int) []byte {
	if len(bars) == 0 {
		return text
	}
	longest := slices.MaxFunc(bars, func(a, b explorer.Bar) int { return a.Count - b.Count }).Count
	text = fmt.Appendf(text, "\n  %-*s %10s\n", nameWidth, title, "pages")
	for _, bar := range bars {
		name := fit(bar.Name, nameWidth)
		line := fmt.Sprintf("  %s%s %10s %4s  %s", name, strings.Repeat(" ", nameWidth-ansi.StringWidth(name)),
			message.Number(bar.Count), message.Percent(bar.Count, pages), drawBar(bar.Count, longest))
		text = append(append(text, strings.TrimRight(line, " ")...), '\n')
	}
	return text
}

// fit cuts a page's text to a width on a terminal.
func fit(text string, width int) string { return ansi.Truncate(tabular.OneLine(text), width, "…") }

// drawBar works in eighths of a column, rounded up so that only 0 has no bar.
func drawBar(count, longest int) string {
	eighths := (8*barWidth*count + longest - 1) / longest
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func statsJSON(r statsReport) []byte {
	record := struct {
		Selection  string               `json:"selection"`
		Lang       explorer.Chapter     `json:"lang"`
		Population int                  `json:"population"`
		Sample     int                  `json:"sample,omitempty"`
		Seed       *uint64              `json:"seed,omitempty"`
		Pages      int                  `json:"pages"`
		Duplicates int                  `json:"duplicates"`
		Failed     int                  `json:"failed"`
		Tables     *explorer.Structures `json:"tables,omitempty"`
		Lists      *explorer.Structures `json:"lists,omitempty"`
	}{
		Selection: r.Selection.Name(), Lang: r.Selection.Chapter,
		Population: r.Population, Pages: r.Pages, Duplicates: r.Duplicates, Failed: r.Failed(),
	}
	if r.Sampled() {
		record.Sample, record.Seed = r.Total, &r.seed
	}
	if slices.Contains(r.kinds, tableKind) {
		record.Tables = &r.Tables
	}
	if slices.Contains(r.kinds, listKind) {
		record.Lists = &r.Lists
	}
	return tabular.AppendJSON(nil, record)
}

// statsCSV gives a figure a row, under the names that JSON has for it.
func statsCSV(r statsReport) []byte {
	rows := [][]string{{"of", "figure", "name", "value", "margin"}}
	add := func(of, figure, name string, value int) {
		rows = append(rows, []string{of, figure, name, strconv.Itoa(value), ""})
	}
	add("selection", "population", "", r.Population)
	if r.Sampled() {
		add("selection", "sample", "", r.Total)
		rows = append(rows, []string{"selection", "seed", "", strconv.FormatUint(r.seed, 10), ""})
	}
	add("selection", "pages", "", r.Pages)
	add("selection", "duplicates", "", r.Duplicates)
	add("selection", "failed", "", r.Failed())
	for _, kind := range r.kinds {
		of, found := kind.noun+"s", r.of(kind)
		add(of, "pages", "", found.Pages)
		add(of, "count", "", found.Count)
		add(of, "entries", "", found.Entries)
		if e := found.Estimate; e != nil {
			rows = append(rows,
				[]string{of, "estimate", "pages", strconv.Itoa(e.Pages), strconv.Itoa(e.PagesMargin)},
				[]string{of, "estimate", "count", strconv.Itoa(e.Count), strconv.Itoa(e.CountMargin)})
		}
		addBars := func(figure string, bars []explorer.Bar) {
			for _, bar := range bars {
				add(of, figure, bar.Name, bar.Count)
			}
		}
		addBars("histogram", found.Histogram)
		addBars("sections", found.Sections)
		addBars("headers", found.Headers)
	}
	return tabular.AppendCSV(nil, rows)
}
