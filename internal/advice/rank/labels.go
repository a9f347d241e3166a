package rank

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// termLabel is one wording of a term.
type termLabel struct {
	term    int
	stems   []string
	synonym bool
}

type labelIndex struct {
	byKey, byStem map[string][]*termLabel
	words         map[string]bool
	size          int
	names         [][]string // the stems of each term's name
	sensesOf      sync.Map   // by stem; see senses
}

func (r *Ranker) indexLabels() *labelIndex {
	index := &labelIndex{
		byKey:  make(map[string][]*termLabel, 3*len(r.Terms)),
		byStem: make(map[string][]*termLabel, len(r.Terms)),
		words:  make(map[string]bool, len(r.Terms)),
		names:  make([][]string, 0, len(r.Terms)),
	}
	add := func(term int, text string, synonym bool) {
		wording := Read(withoutBrackets(text))
		if wording.Key == "" || slices.ContainsFunc(index.byKey[wording.Key], func(l *termLabel) bool { return l.term == term }) {
			return
		}
		l := &termLabel{term, wording.Stems(), synonym}
		index.byKey[wording.Key], index.size = append(index.byKey[wording.Key], l), index.size+1
		for _, word := range wording.Words {
			index.words[word] = true
		}
		for _, stem := range l.stems {
			index.byStem[stem] = append(index.byStem[stem], l)
		}
	}
	for i, term := range r.Terms {
		index.names = append(index.names, Read(term.Labels[0]).Stems())
		for n, text := range term.Labels {
			if n == 0 || text != term.Labels[0] { // most English labels only spell the name
				add(i, text, false)
			}
		}
	}
	for name, text := range lang.Synonyms(r.language) {
		if term, ok := r.byName[name]; ok {
			add(term, text, true)
		}
	}
	return index
}

// parted splits each unknown word that is two known ones, as Gründungsjahr is. Where only one end is known, the rest is a word too.
func (x *labelIndex) parted(wording Wording) Wording {
	const shortest, shortestAlone = 3, 5
	var words []string
	for _, word := range wording.Words {
		best, known := 0, 0
		for at := shortest; at <= len(word)-shortest && !x.words[word]; at++ {
			first, second := x.words[word[:at]] || x.words[strings.TrimSuffix(word[:at], "s")], x.words[word[at:]]
			letters := at*int(is(first)) + (len(word)-at)*int(is(second))
			if letters > known && (first && second || letters >= shortestAlone && len(word)-letters >= shortestAlone-1) {
				best, known = at, letters
			}
		}
		if best > 0 {
			words = append(words, word[:best])
		}
		words = append(words, word[best:])
	}
	return Wording{wording.Key, words}
}

// rarity weighs a stem by how few labels have it.
func (x *labelIndex) rarity(stem string) float32 {
	return float32(math.Log(float64(x.size+2) / float64(len(x.byStem[stem])+2)))
}

// anySynonyms gives the properties of each key, in all languages.
var anySynonyms = sync.OnceValue(func() map[string][]string {
	names := map[string][]string{}
	for _, code := range lang.Codes() {
		for name, wording := range lang.Synonyms(code) {
			key := Read(wording).Key
			names[key] = append(names[key], name)
		}
	}
	return names
})

func (g *gathering) byLabels() {
	index := g.labels()
	for i, wording := range append([]Wording{g.heading.Main}, g.heading.Others...) {
		namesakes := index.byKey[wording.Key]
		for _, l := range namesakes {
			switch f := g.of(l.term); {
			case i > 0:
				f[LabelIsOther] = 1
			case l.synonym:
				f[SynonymIs], f[soleWording] = 1, 1/float32(len(namesakes))
			default:
				f[LabelIs], f[soleWording] = 1, 1/float32(len(namesakes))
			}
		}
		g.byStems(index, wording.Stems())
	}
	isOfFile := g.query.Linkless && !g.query.OfArticle // so its header may be in any language
	if key := g.heading.Main.Key; len(index.byKey[key]) == 0 && isOfFile {
		for _, name := range anySynonyms()[key] {
			if term, ok := g.byName[name]; ok {
				g.of(term)[foreignSynonym] = 1
			}
		}
	}
	for i := range g.found {
		c := &g.found[i]
		c.Features[Abbreviates] = abbreviates(g.heading.Main.Words, g.Terms[c.Term].Labels[0])
	}
}

// byStems finds the labels that share words with a header, and how much of each they share.
func (g *gathering) byStems(index *labelIndex, stems []string) {
	stems = stems[:min(len(stems), 8)]
	rarities := make([]float32, len(stems))
	var header float32
	for i, stem := range stems {
		rarities[i] = index.rarity(stem)
		header += rarities[i]
	}
	for _, stem := range stems {
		common := len(index.byStem[stem]) > 40 // "date" is in hundreds of labels
		for _, l := range index.byStem[stem] {
			var both, own float32
			shared := 0
			for i, stem := range stems {
				if slices.Contains(l.stems, stem) {
					both, shared = both+rarities[i], shared+1
				}
			}
			if _, known := g.index[l.term]; !known && common && shared < min(len(l.stems), 2) {
				continue
			}
			for _, stem := range l.stems {
				own += index.rarity(stem)
			}
			f, inLabel, inHeader := g.of(l.term), HeaderInLabel, labelInHeader
			if l.synonym {
				inLabel, inHeader = headerInSynonym, synonymInHeader
			}
			if both/header+both/own > f[inLabel]+f[inHeader] {
				f[inLabel], f[inHeader] = both/header, both/own
				f[sameLastWord] = max(f[sameLastWord], is(stems[len(stems)-1] == l.stems[len(l.stems)-1]))
			}
		}
	}
}

// abbreviates is the share of the words that start a word of the name, as those of "pop. dens." do.
func abbreviates(words []string, name string) float32 {
	var starting float32
	for _, word := range words {
		at := strings.Index(name, word)
		starting += is(len(word) > 1 && (at == 0 || at > 0 && name[at-1] == ' '))
	}
	return starting / float32(max(len(words), 1))
}
