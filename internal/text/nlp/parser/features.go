package parser

import "github.com/wikitab/wikitab/internal/text/nlp/linear"

// tags packs up to five tags into one value.
func tags(a, b, c, d, e uint32) uint32 { return a<<24 | b<<18 | c<<12 | d<<6 | e }

// kind sums a subtree up: its head's tag, and what it has on its left.
func (p *Parser) kind(s *subtree) uint32 {
	flags := linear.Flag(s.hasSubject)<<1 | linear.Flag(s.hasConjunction)
	return tags(0, p.words[s.head].tag, p.words[s.marker].tag, p.words[s.helper].tag, flags)
}

func distance(words uint32) uint32 {
	if words > 5 {
		return min(5+words/5, 9)
	}
	return words
}

// describe gathers the features of a state. The top of the stack is a, below it are b and c, and n, o and q are the next words.
func (p *Parser) describe(s *state) {
	w, f, join := p.words, &p.features, linear.Join
	sb := &p.states[s.below]
	sc := &p.states[sb.below]
	a, b, c, n, o, q := &w[s.head], &w[sb.head], &w[sc.head], &w[s.next], &w[s.next+1], &w[s.next+2]
	al, ar, bl, br := &w[s.left], &w[s.right], &w[sb.left], &w[sb.right]
	am, bm := w[s.marker].word, w[sb.marker].word
	if p.Backward { // so that a is still the later word, with its preposition on its left
		a, b, am, bm, al, ar, bl, br = b, a, bm, am, ar, al, br, bl
	}
	ak, bk, ck := p.kind(&s.subtree), p.kind(&sb.subtree), p.kind(&sc.subtree)
	ab, far := tags(0, 0, 0, a.tag, b.tag), distance(uint32(s.head-sb.head))
	between := min(a.commas-b.commas, 3)<<2 | min(a.verbs-b.verbs, 2)
	ahead := min(w[len(w)-4].verbs-w[s.next-1].verbs, 2)

	f.Reset()
	f.Add(a.word, 0)
	f.Add(a.word, ak)
	f.Add(a.cluster, a.tag)
	f.Add(b.word, 0)
	f.Add(b.word, bk)
	f.Add(b.cluster, b.tag)
	f.Add(n.word, n.tag)
	f.Add(n.cluster, a.tag)
	f.Add(o.word, n.tag)

	f.Add(a.word, b.word)
	f.Add(a.word, ab)
	f.Add(b.word, ab)
	f.Add(a.cluster, b.cluster)
	f.Add(a.cluster, ab)
	f.Add(b.cluster, ab)
	f.Add(ab, 0)
	f.Add(ak, bk)
	f.Add(ak, b.tag)
	f.Add(a.tag, bk)
	f.Add(a.word, n.word)
	f.Add(a.word, n.tag)
	f.Add(ak, n.word)
	f.Add(ab, n.word)
	f.Add(a.cluster, n.cluster)
	f.Add(b.word, tags(0, 0, 0, a.tag, n.tag))

	f.Add(ab, n.tag)
	f.Add(ab, tags(0, 0, 0, n.tag, o.tag))
	f.Add(a.word, tags(0, 0, 0, n.tag, o.tag))
	f.Add(tags(0, a.tag, n.tag, o.tag, q.tag), 0)
	f.Add(n.word, tags(0, 0, 0, a.tag, o.tag))
	f.Add(join(n.word, a.tag), o.cluster)
	f.Add(join(ak, bk), n.tag)
	f.Add(ab, c.tag)
	f.Add(join(ak, bk), ck)
	f.Add(ab, c.word)
	f.Add(ab, tags(0, 0, 0, c.tag, w[p.states[sc.below].head].tag))

	// Prepositions and conjunctions, which say what a phrase can hang on.
	f.Add(am, ab)
	f.Add(am, b.word)
	f.Add(am, b.cluster)
	f.Add(join(am, a.cluster), b.tag)
	f.Add(join(am, a.word), b.tag)
	f.Add(join(am, bm), ab)
	f.Add(join(am, c.word), b.tag)
	f.Add(join(am, c.tag), ab)
	f.Add(join(bm, ab), n.tag)
	f.Add(join(am, a.tag), n.word)
	f.Add(w[s.helper].word, join(ak, b.tag))
	f.Add(join(linear.Flag(a.cluster == b.cluster)<<1|linear.Flag(a.cluster == c.cluster), ak), al.tag)

	f.Add(ab, al.word)
	f.Add(ab, tags(0, 0, 0, al.tag, w[s.left2].tag))
	f.Add(ab, ar.tag)
	f.Add(ab, bl.tag)
	f.Add(ab, tags(0, 0, 0, br.tag, w[sb.right2].tag))
	f.Add(join(ak, al.tag), join(bk, br.tag))
	f.Add(a.word, tags(0, 0, 0, b.tag, al.tag))
	f.Add(b.word, tags(0, 0, 0, a.tag, br.tag))
	f.Add(tags(0, a.tag, ar.tag, w[s.right2].tag, n.tag), 0)
	f.Add(ar.word, tags(0, 0, 0, a.tag, n.tag))
	f.Add(br.word, ab)
	f.Add(bl.word, ab)
	f.Add(a.word, uint32(s.lefts)<<4|uint32(s.rights))
	f.Add(b.word, uint32(sb.lefts)<<4|uint32(sb.rights))
	f.Add(ab, tags(0, uint32(s.lefts), uint32(s.rights), uint32(sb.lefts), uint32(sb.rights)))

	// The edges of the phrases, where commas, brackets and quotation marks stand.
	f.Add(ab, tags(0, 0, 0, w[s.first].tag, w[sb.last].tag))
	f.Add(ab, tags(0, 0, w[s.first].tag, w[s.last].tag, n.tag))
	f.Add(ab, tags(0, 0, 0, w[sb.first].tag, w[sb.last].tag))
	f.Add(w[sb.last].word, ak)
	f.Add(ab, far)
	f.Add(b.word, far)
	f.Add(join(ak, bk), between)
	f.Add(join(ak, ahead), tags(0, 0, linear.Flag(sc.head == 0), b.tag, n.tag))
}
