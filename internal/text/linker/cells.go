package linker

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Cell is a plain text of a table's column.
type Cell struct {
	Row  int // in the table's Rows
	Text string
}

// leastCell is the chance that a cell's link needs. It becomes a triple, so it has to be sure.
const leastCell = 0.9

// LinkCells gives the article that each text names as a whole, or "" unless it is sure.
func (x *Index) LinkCells(p *doc.Document, table *doc.Table, column int, texts []Cell) []string {
	titles := make([]string, len(texts))
	if p.Chapter != x.chapter {
		return titles
	}
	x.describeCells(p, table, column, texts, func(i int, n *name, options [][]float32) {
		chances := x.Model().Cells.Chances(options)
		if chosen := best(chances); chances[chosen] >= leastCell {
			titles[i] = n.senses[chosen].title
		}
	})
	return titles
}

// columnReader has what the cells of one column share.
type columnReader struct {
	catalog
	words    wordSet
	heading  []word
	topic    *topic
	patterns map[string]int    // how its editors' titles differ from their texts
	edited   map[string]string // its editors' titles, by key
	links    int
}

// describeCells hands use the features of each text that is a known name.
func (x *Index) describeCells(p *doc.Document, table *doc.Table, column int, texts []Cell, use func(int, *name, [][]float32)) {
	r := columnReader{catalog: x.catalog(), topic: newTopic(), patterns: map[string]int{}, edited: map[string]string{}}
	r.readTable(p, table, column)
	names, known, exact := make([]*name, len(texts)), 0, 0
	for i, cell := range texts {
		if n := x.name([]byte(nameKey + keyOf(cell.Text))); n != nil && len(n.senses) > 0 {
			sense, prior := n.likeliest()
			title := n.senses[sense].title
			r.topic.add(r.find(title), n.trust(prior))
			names[i] = n
			known++
			exact += count.If(title == cell.Text)
		}
	}
	for i, n := range names {
		if n == nil {
			continue
		}
		place, flagged := r.readRow(table, texts[i].Row, column)
		options := place.describe(n, r.candidates(n))
		for k, s := range n.senses {
			edited, isEdited := r.edited[n.key]
			options[k] = append(options[k],
				level(r.links), ratio(r.patterns[pattern(texts[i].Text, s.title)], r.links), ratio(r.patterns[""], r.links),
				flag(edited == s.title), flag(isEdited), ratio(known, len(texts)), ratio(exact, known), flag(flagged[s.title]))
		}
		use(i, n, options)
	}
}

func (r *columnReader) readTable(p *doc.Document, table *doc.Table, column int) {
	heading := p.Title + " " + table.Title
	if column >= 0 && column < len(table.Columns) {
		heading += " " + table.Columns[column].Header
	}
	r.heading = wordsOf(heading)
	r.words.add(r.heading)
	r.words.add(wordsOf(strings.Join(table.Section.Path, " ")))
	r.topic.add(r.find(p.Title), 1)
	for _, c := range table.Columns {
		r.words.add(wordsOf(c.Header))
	}
	for _, row := range table.Rows {
		if column < 0 || column >= len(row.Cells) {
			continue
		}
		cell := row.Cells[column]
		for _, link := range cell.Links {
			if shown := cell.Text[link.Start:link.End]; link.Title != "" && isProper(shown) {
				r.links++
				r.patterns[pattern(shown, link.Title)]++
				r.edited[keyOf(shown)] = link.Title
				r.topic.add(r.find(link.Title), 1)
				r.words.add(wordsOf(link.Title))
			}
		}
	}
}

// readRow gives a cell's context, and the titles that the rest of its row links to.
func (r *columnReader) readRow(table *doc.Table, row, column int) (nameContext, map[string]bool) {
	const mostCells = 40
	place, linked := nameContext{r.rarity, &r.words, append([]word(nil), r.heading...), r.topic, newTopic()}, map[string]bool{}
	if row < 0 || row >= len(table.Rows) {
		return place, linked
	}
	cells := table.Rows[row].Cells
	for i, cell := range cells[:min(len(cells), mostCells)] {
		if i == column {
			continue
		}
		place.near = appendWords(place.near, tokenize(cell.Text))
		for _, link := range cell.Links {
			if link.Title != "" {
				linked[link.Title] = true
				place.narrow.add(r.find(link.Title), 1)
			}
		}
	}
	place.near = distinct(place.near)
	return place, linked
}

// pattern is what a title has besides the text: "_ national football team". It is "" if they are the same, and "?" if it lacks the text.
func pattern(shown, title string) string {
	before, after, found := strings.Cut(title, shown)
	switch {
	case !found:
		return "?"
	case before == "" && after == "":
		return ""
	}
	return before + "_" + after
}
