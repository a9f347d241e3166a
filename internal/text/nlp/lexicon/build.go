package lexicon

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

type tagCounts [text.TagCount]int

func (c *tagCounts) total() (total int) {
	for _, count := range c {
		total += count
	}
	return total
}

// class names the tags that a word often has. A rare word has none, so that the tagger learns to do without.
func (c *tagCounts) class() uint16 {
	total, h := c.total(), uint32(0)
	if total < 4 {
		return 0
	}
	for tag, count := range c {
		if 20*count >= total {
			h = linear.Join(h, uint32(tag))
		}
	}
	return max(uint16(h^h>>16), 1)
}

func (c *tagCounts) only() text.Tag {
	if most := slices.Max(c[:]); most >= 30 && 1000*most >= 998*c.total() {
		return text.Tag(slices.Index(c[:], most))
	}
	return text.NoTag
}

// Build makes a lexicon of tagged sentences and of clusters.
func Build(tagged [][]text.Token, clusters Clusters) Lexicon {
	byWord, byForm := map[uint32]*tagCounts{}, map[uint32]*tagCounts{}
	add := func(counts map[uint32]*tagCounts, word string, tag text.Tag) {
		if counts[key(word)] == nil {
			counts[key(word)] = new(tagCounts)
		}
		counts[key(word)][tag]++
	}
	for _, sentence := range tagged {
		for i := range sentence {
			t := &sentence[i]
			add(byWord, t.Lower, t.Tag)
			add(byForm, formOf(t), t.Tag)
		}
	}
	entries := map[uint32]entry{}
	for key, cluster := range clusters {
		entries[key] = entry{cluster: cluster}
	}
	for key, counts := range byWord {
		if e := (entry{tags: counts.class(), cluster: clusters[key]}); e.tags != 0 {
			entries[key] = e
		}
	}
	for key, counts := range byForm {
		if e := entries[key]; counts.only() != text.NoTag {
			e.sure = counts.only()
			entries[key] = e
		}
	}
	l := make(Lexicon, recordSize<<bits.Len(uint(len(entries)*4/3+1)))
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		e := entries[key]
		record := l.place(key)
		binary.LittleEndian.PutUint32(record, key)
		binary.LittleEndian.PutUint16(record[4:], e.tags)
		record[6], record[7] = e.cluster, byte(e.sure)
	}
	return l
}
