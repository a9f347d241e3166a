package search

import "github.com/wikitab/wikitab/internal/base/wire"

// Summary is what a search must know of a column to choose facets and ranges, without reading its values.
// Tables of many kinds share a segment, so it may have hundreds of columns.
type Summary struct {
	Key, Name      string
	Filled         int
	Numbers, Dates int    // how many of the filled are such
	runs           string // of the entries that show the field: the gap before each run, and its length
}

// runBuilder joins entries that follow each other, as the rows of a table do.
type runBuilder struct {
	written    wire.Writer
	writtenEnd int
	start, end int
}

// longestGap is how many entries without a value a run may pass over. That keeps a sparse column's runs few.
const longestGap = 3

func (b *runBuilder) add(entry int) {
	if b.start == b.end || entry > b.end+longestGap {
		b.flush()
		b.start = entry
	}
	b.end = entry + 1
}

func (b *runBuilder) flush() {
	if b.start < b.end {
		b.written.Int(b.start - b.writtenEnd)
		b.written.Int(b.end - b.start)
		b.writtenEnd, b.start = b.end, b.end
	}
}

// Hits is at least as many as the hits that show the field. Before has the number of hits before each entry, and then all.
func (s *Summary) Hits(before []int32) (hits int) {
	last, end := len(before)-1, 0
	for r := wire.NewReader(s.runs); r.More(); {
		start := min(max(end+r.Int(), 0), last)
		end = min(max(start+r.Int(), start), last)
		hits += int(before[end] - before[start])
	}
	return hits
}

func (s *Summary) write(w *wire.Writer) {
	w.Text(s.Key)
	w.Text(s.Name)
	w.Int(s.Filled)
	w.Int(s.Numbers)
	w.Int(s.Dates)
	w.Text(s.runs)
}

// EachSummary reads a segment's Summaries.
func EachSummary(summaries string, visit func(*Summary)) error {
	r := wire.NewReader(summaries)
	var s Summary
	for r.More() {
		s = Summary{r.Text(), r.Text(), r.Int(), r.Int(), r.Int(), r.Text()}
		visit(&s)
	}
	return r.Err()
}
