package main

// This file brings the names of each corpus as near to CoNLL's rules as it can.

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
	"github.com/wikitab/wikitab/tools/treebank"
)

var (
	titles = text.Set(`mr mrs ms miss dr prof professor sir dame lord lady king queen prince princess emperor empress
		tsar pope president senator general captain rev reverend`)
	smallWords = text.Set("of for the de del la von van da and & 's - on")
)

// dropTerms unmarks CrossNER's terms, which are no names, and the small words at the ends of its names.
func dropTerms(sentence []text.Token) {
	for start, end := range entity.Names(sentence) {
		name, kind := sentence[start:end], sentence[start].Entity
		if kind != text.Miscellaneous && slices.ContainsFunc(name, entity.HasCapital) {
			continue
		}
		entity.Mark(name, text.NoEntity)
		for len(name) > 0 && !entity.StartsName(&name[0]) {
			name = name[1:]
		}
		for len(name) > 0 && !entity.StartsName(&name[len(name)-1]) {
			name = name[:len(name)-1]
		}
		if slices.ContainsFunc(name, entity.HasCapital) && (start > 0 || len(name) > 1 || name[0].Tag.IsProper()) {
			entity.Mark(name, kind)
		}
	}
}

// addMiscellaneous marks the proper words that a corpus without that kind leaves over. A title before a person is none.
func addMiscellaneous(s []text.Token) {
	isLeft := func(i int) bool {
		t := &s[i]
		isNameLike := t.Tag.IsProper() || t.Tag == text.JJ && (i > 0 || t.LowerCluster == 0)
		return isNameLike && t.Entity == text.NoEntity && entity.HasCapital(*t) && !entity.IsCalendarWord(t)
	}
	for start := 0; start < len(s); start++ {
		end := start
		for end < len(s) && isLeft(end) {
			end++
		}
		if end == start {
			continue
		}
		isTitle := end < len(s) && s[end].Entity == text.Person && s[end-1].Tag != text.JJ
		isCommon := end == start+1 && s[start].LowerCluster != 0 && s[start].Tag != text.JJ
		if !isTitle && !isCommon {
			entity.Mark(s[start:end], text.Miscellaneous)
		}
		start = end
	}
}

// markMentions finds the name at the heart of each of GUM's mentions.
func markMentions(s []text.Token, mentions []treebank.Mention) {
	for _, m := range mentions {
		head := &s[m.Head]
		if m.End == 0 || m.Kind == text.NoEntity || head.Entity != text.NoEntity || !head.Tag.IsProper() || !entity.HasCapital(*head) {
			continue
		}
		start, end := m.Head, m.Head+1
		if m.Kind == text.Person {
			for end < m.End && s[end].Label == text.Flat {
				end++
			}
			if end == start+1 && (head.Tag == text.NNPS || head.LowerCluster != 0 && m.End-m.Start > 1) {
				continue // "the Romans", "the President"
			}
		} else {
			for start > m.Start && (entity.HasCapital(s[start-1]) && s[start-1].Tag != text.DT || s[start-1].Tag == text.Hyphen) {
				start--
			}
			for i := end; i < m.End && (entity.HasCapital(s[i]) || smallWords[s[i].Lower] && s[i].Head != m.Head+1); i++ {
				if entity.HasCapital(s[i]) && (s[i].Label != text.Conj || s[i].Head != m.Head) {
					end = i + 1
				}
			}
		}
		if !slices.ContainsFunc(s[start:end], func(t text.Token) bool { return t.Entity != text.NoEntity }) {
			entity.Mark(s[start:end], m.Kind)
		}
	}
}

// dropTitles takes "Sir" and its kind off the front of people's names.
func dropTitles(sentence []text.Token) {
	for start, end := range entity.Names(sentence) {
		if name := sentence[start:end]; len(name) > 1 && name[0].Entity == text.Person && titles[strings.TrimSuffix(name[0].Lower, ".")] {
			entity.Mark(name[:1], text.NoEntity)
			name[1].Begins = true
		}
	}
}

// keepPlaces makes a country a place even where it acts, which UNER and GUM then call an organization.
func keepPlaces(sentences [][]text.Token) {
	lead := map[uint32]int{} // of a name's mentions as a place over those as an organization
	for _, s := range sentences {
		for start, end := range entity.Names(s) {
			kind := s[start].Entity
			lead[entity.Hash(s[start:end])] += count.If(kind == text.Location) - count.If(kind == text.Organization)
		}
	}
	for _, s := range sentences {
		for start, end := range entity.Names(s) {
			if name := s[start:end]; name[0].Entity == text.Organization && lead[entity.Hash(name)] > 0 {
				entity.Mark(name, text.Location)
			}
		}
	}
}
