package rank

import (
	"cmp"
	"encoding/binary"
	"iter"
	"maps"
	"slices"
	"sort"
)

// Shelf is a kind of thing that counts are kept for.
type Shelf byte

// The shelves.
const (
	Keys   Shelf = 'k' // an infobox's key or a table's header
	Stems  Shelf = 's'
	Grams  Shelf = 'g'
	Kin    Shelf = 'r' // a property; the entries are those that share keys with it
	Usages Shelf = 'c' // a class; "" is all of them
	Habits Shelf = 'h' // a language; the entries are the properties that its infoboxes have
	Forms  Shelf = 'f' // a property; an entry's Class is the form of value
	Values Shelf = 'v' // a value's mark
)

// The sources of counts that are no Wikipedia's infoboxes. The others are numbered after them.
const (
	AnyInfobox = iota
	Tables
	Graph
	FirstLanguage
)

// Total is the Property of the entry that counts all properties together. The others are numbered after it.
const Total = 0

// Entry is one count: how often something went with a property, in a class and a source.
type Entry struct{ Property, Class, Source, Count int }

// Counts is a sorted table that is searched where it lies, so loading it costs nothing.
// It has the number of records, their offsets, and for each a key with its length and the entries as varints.
type Counts string

// PackCounts makes a table of entries by their shelf and key, as Place gives it.
func PackCounts(all map[string][]Entry) Counts {
	keys := slices.Sorted(maps.Keys(all))
	head := binary.LittleEndian.AppendUint32(nil, uint32(len(keys)))
	var body []byte
	for _, key := range keys {
		head = binary.LittleEndian.AppendUint32(head, uint32(len(body)))
		body = append(append(body, byte(len(key))), key...)
		for _, e := range slices.SortedFunc(slices.Values(all[key]), func(a, b Entry) int {
			return cmp.Or(a.Property-b.Property, a.Class-b.Class, a.Source-b.Source)
		}) {
			for _, field := range [...]int{e.Property, e.Class, e.Source, e.Count} {
				body = binary.AppendUvarint(body, uint64(field))
			}
		}
	}
	return Counts(append(binary.LittleEndian.AppendUint32(head, uint32(len(body))), body...))
}

// Place is where the counts of a key are kept.
func (s Shelf) Place(key string) string { return string(s) + cut(key, 60) }

func (c Counts) number(index int) int {
	s := c[4*index : 4*index+4]
	return int(s[0]) | int(s[1])<<8 | int(s[2])<<16 | int(s[3])<<24
}

func (c Counts) record(index int) (key, entries string) {
	body := 4 * (c.number(0) + 2)
	record := string(c[body+c.number(index+1) : body+c.number(index+2)])
	return record[1 : 1+int(record[0])], record[1+int(record[0]):]
}

// Of yields the entries of a key, the totals first.
func (c Counts) Of(shelf Shelf, key string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		place := shelf.Place(key)
		index := sort.Search(c.number(0), func(i int) bool {
			key, _ := c.record(i)
			return key >= place
		})
		if index == c.number(0) {
			return
		}
		found, rest := c.record(index)
		for found == place && rest != "" {
			var fields [4]int
			for i := range fields {
				for shift, more := 0, true; more; shift, rest = shift+7, rest[1:] {
					fields[i], more = fields[i]|int(rest[0]&0x7F)<<shift, rest[0] >= 0x80
				}
			}
			if !yield(Entry{fields[0], fields[1], fields[2], fields[3]}) {
				return
			}
		}
	}
}
