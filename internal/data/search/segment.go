package search

import (
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/base/wire"
)

// blockSize is about how much must be read of a segment to find a word in it.
const blockSize = 2 << 10

// Field is a named value of an entry. One without a name is only searched for words.
type Field struct {
	Name, Text string
	IsTyped    bool // its Amount is known, if it has one; otherwise the builder reads the text
	Amount     Amount
	Use        Use
}

// Use says how a field is found.
type Use uint8

// The uses. All but the last two are searched for words.
const (
	Usual      Use = iota
	Heading        // its words count for more
	Context        // its words count for less
	WholeWord      // its text is one word, which Tag has made
	FilterOnly     // another field has its words
	Alias          // likewise, and it is not offered as a facet or a range
)

func (u Use) hasWords() bool { return u < FilterOnly }

// Segment is the index of a run of entries, which it knows by their places in the run.
type Segment struct {
	Blocks    []Block
	Columns   []Column
	Summaries []byte // for EachSummary
}

// Block holds where the words from First to Last occur.
type Block struct {
	First, Last string
	Data        []byte
}

// Builder makes a segment. Its zero value is ready.
type Builder struct {
	words   map[string]*postings
	columns []*columnBuilder
	byKey   map[string]*columnBuilder
	byName  map[string]*columnBuilder // spares making the key each time
}

type postings struct {
	last int
	data wire.Writer
}

// Add indexes an entry. Entries must come in the order of their places.
func (b *Builder) Add(entry int, fields []Field) {
	if b.words == nil {
		b.words = map[string]*postings{}
		b.byKey, b.byName = map[string]*columnBuilder{}, map[string]*columnBuilder{}
	}
	size := 0
	for _, field := range fields {
		if field.Use == Usual {
			size += len(field.Text)
		}
	}
	position := 0
	for i, field := range fields {
		if field.Name != "" && field.Text != "" {
			b.column(field.Name).add(entry, field)
		}
		if !field.Use.hasWords() || field.Text == "" || isRepeated(fields, i) {
			continue
		}
		weight := weightOf(field.Use, size)
		if field.Use == WholeWord {
			b.addWord([]byte(field.Text), entry, position, weight)
			continue
		}
		start := position
		for word := range tokenize.Words(field.Text) {
			b.addWord(word.Folded, entry, position, weight)
			position++
		}
		if position == start && field.Use == Usual {
			b.addWord([]byte(SignsOf(field.Text).Words[0]), entry, position, weight)
		}
		position++ // so that no phrase runs from one field into the next
	}
}

// isRepeated tells whether a field's words are there already, as when a module copies a cell.
func isRepeated(fields []Field, at int) bool {
	const compared = 32
	return slices.ContainsFunc(fields[:min(at, compared)], func(f Field) bool { return f.Text == fields[at].Text && f.Use.hasWords() })
}

// weightOf is that of a word in an entry of so many bytes. It says more of a short entry than of a long one.
func weightOf(use Use, size int) int {
	const mostWeight, shortEntry = 127, 25 // which fits one byte; in bytes
	const contextShare = 4
	usual := (mostWeight - 1) / math.Sqrt(1+float64(size)/shortEntry)
	switch use {
	case Heading, WholeWord:
		return mostWeight
	case Context:
		return 1 + int(usual/contextShare)
	default:
		return 1 + int(usual)
	}
}

func (b *Builder) addWord(word []byte, entry, position, weight int) {
	list := b.words[string(word)]
	if list == nil {
		list = new(postings)
		b.words[string(word)] = list
	}
	list.data.Int(entry - list.last)
	list.data.Int(position)
	list.data.Int(weight)
	list.last = entry
}

func (b *Builder) column(name string) *columnBuilder {
	if c := b.byName[name]; c != nil {
		return c
	}
	key := Key(name)
	if b.byKey[key] == nil {
		b.byKey[key] = &columnBuilder{column: Column{Summary: Summary{Key: key, Name: name}}, codes: map[string]int{}}
		b.columns = append(b.columns, b.byKey[key])
	}
	b.byName[name] = b.byKey[key]
	return b.byKey[key]
}

// Segment finishes the index.
func (b *Builder) Segment(locale Locale) Segment {
	var segment Segment
	var data wire.Writer
	var first string
	words := slices.Sorted(maps.Keys(b.words))
	for i, word := range words {
		if data == nil {
			first = word
			data = make(wire.Writer, 0, 2*blockSize)
		}
		data.Text(word)
		data.Bytes(b.words[word].data)
		if len(data) >= blockSize || i == len(words)-1 {
			segment.Blocks = append(segment.Blocks, Block{first, word, data})
			data = nil
		}
	}
	summaries := wire.Writer{}
	for _, c := range b.columns {
		column := c.finish(locale)
		column.write(&summaries)
		segment.Columns = append(segment.Columns, column)
	}
	segment.Summaries = summaries
	return segment
}

// Occurrence is one place of a word.
type Occurrence struct {
	Entry, Position int32
	Weight          uint8 // from 1 to 127
}

func compareOccurrences(a, b Occurrence) int {
	if a.Entry != b.Entry {
		return int(a.Entry - b.Entry)
	}
	return int(a.Position - b.Position)
}

// Find adds the occurrences that a block has of a term.
func Find(found []Occurrence, block string, term Term) ([]Occurrence, error) {
	r := wire.NewReader(block)
	for r.More() {
		word, list := r.Text(), r.Text()
		if !term.Matches(word) {
			continue
		}
		entry, places := 0, wire.NewReader(list)
		for places.More() {
			entry += places.Int()
			found = append(found, Occurrence{int32(entry), int32(places.Int()), uint8(places.Int())})
		}
		if places.Err() != nil {
			r.Fail()
		}
	}
	return found, r.Err()
}

// Following keeps those of next that come straight after one of before, in the same segment.
func Following(before, next []Occurrence) []Occurrence {
	slices.SortFunc(next, compareOccurrences) // those of a prefix come word by word
	kept := next[:0]
	for _, o := range next {
		wanted := Occurrence{Entry: o.Entry, Position: o.Position - 1}
		for len(before) > 0 && compareOccurrences(before[0], wanted) < 0 {
			before = before[1:]
		}
		if len(before) > 0 && compareOccurrences(before[0], wanted) == 0 {
			kept = append(kept, o)
		}
	}
	return kept
}

// BlockWords gives the words of a block.
func BlockWords(block string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for r := wire.NewReader(block); r.More() && yield(r.Text()); {
			r.Text()
		}
	}
}
