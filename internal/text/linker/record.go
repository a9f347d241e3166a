package linker

import "encoding/binary"

// entity is what the index knows of an article.
type entity struct {
	title  string
	links  counts
	common int // of its links, those whose text is in small letters
	traits trait
	ids    [schemeCount]string
	words  []word   // those most typical of it and of the places that link to it
	pages  []pageID // the least of those that link to it, which are so a fair sample
}

// isKnown is false of an article that the index lacks, or of which it has only a label.
func (e *entity) isKnown() bool { return e.traits&described != 0 || e.links.all() > 0 }

type trait uint8

const (
	described  trait = 1 << iota // its own page or abstract was read
	redirected                   // a page says that the title is a redirect, to where is unknown
)

// counts are of pages: those that have a link in their prose, and those that have it only elsewhere.
type counts struct{ prose, other int }

func (c counts) all() int { return c.prose + c.other }

func (c *counts) add(more counts) {
	c.prose += more.prose
	c.other += more.other
}

// name is what the index knows of a way to write one or more articles.
type name struct {
	key    string
	links  counts
	plain  int // pages whose prose has it, and which never link it
	senses []sense
}

// sense is an article that a name may stand for.
type sense struct {
	title string
	links counts
	forms form
}

// isGuess is true if no source has given the article this name.
func (s sense) isGuess() bool {
	return s.links.all() == 0 && s.forms&(asTitle|asAlias|asShort|asLoose) == 0
}

// form is how a name comes from an article, other than by a link.
type form uint16

const (
	asTitle form = 1 << iota
	asAlias      // a label or a redirect
	asShort      // a title without its qualifier
	asLoose      // an entry of a disambiguation page
	asUnaccented
	asInitial
	asAcronym
	asStart // a title without its last word
	asEnd   // a title without its first word
	// No index has these, which are guessed as a document is read.
	asRespelled
	asPeople // the place of a word such as "Kenyan"
	asDated  // one year's edition
	asAlike  // a title of the shape that the document's other names have
	// Only newer indexes have these.
	asOneWord // a title's first or last word
	asPart    // a title cut at a preposition, or without some words
)

// record is written and read field by field. Reading past its end gives zeros.
type record []byte

func (r record) number(n int) record     { return binary.AppendUvarint(r, uint64(n)) }
func (r record) text(s string) record    { return append(r.number(len(s)), s...) }
func (r record) counts(c counts) record  { return r.number(c.prose).number(c.other) }
func (r record) page(page pageID) record { return binary.BigEndian.AppendUint32(r, uint32(page)) }

func (r record) words(words []word) record {
	r = r.number(len(words))
	for _, w := range words {
		r = binary.BigEndian.AppendUint16(r, uint16(w))
	}
	return r
}

func (r *record) takeNumber() int {
	n, width := binary.Uvarint(*r)
	if width <= 0 || n >= 1<<31 {
		*r = nil
		return 0
	}
	*r = (*r)[width:]
	return int(n)
}

func (r *record) take(size int) []byte {
	part := (*r)[:min(size, len(*r))]
	*r = (*r)[len(part):]
	return part
}

func (r *record) takeText() string   { return string(r.take(r.takeNumber())) }
func (r *record) takeCounts() counts { return counts{r.takeNumber(), r.takeNumber()} }

func (r *record) takeWords() []word {
	data := r.take(2 * r.takeNumber())
	words := make([]word, len(data)/2)
	for i := range words {
		words[i] = word(binary.BigEndian.Uint16(data[2*i:]))
	}
	return words
}

// takePages reads to the record's end.
func (r *record) takePages() []pageID {
	pages := make([]pageID, len(*r)/4)
	for i := range pages {
		pages[i] = pageID(binary.BigEndian.Uint32(r.take(4)))
	}
	return pages
}

func (e *entity) encode() record {
	r := record{}.counts(e.links).number(e.common).number(int(e.traits)).text(e.ids[Freebase]).text(e.ids[Wikidata]).words(e.words)
	for _, page := range e.pages {
		r = r.page(page)
	}
	return r
}

func decodeEntity(title string, r record) *entity {
	return &entity{
		title: title, links: r.takeCounts(), common: r.takeNumber(), traits: trait(r.takeNumber()),
		ids: [...]string{r.takeText(), r.takeText()}, words: r.takeWords(), pages: r.takePages(),
	}
}

// encode leaves out the start that a title shares with the name.
func (n *name) encode() record {
	r := record{}.counts(n.links).number(n.plain)
	for _, s := range n.senses {
		shared := 0
		for shared < min(len(n.key), len(s.title)) && n.key[shared] == s.title[shared] {
			shared++
		}
		r = r.number(shared).text(s.title[shared:]).counts(s.links).number(int(s.forms))
	}
	return r
}

func decodeName(key string, r record) *name {
	n := &name{key: key, links: r.takeCounts(), plain: r.takeNumber()}
	for len(r) > 0 {
		shared := key[:min(r.takeNumber(), len(key))]
		n.senses = append(n.senses, sense{shared + r.takeText(), r.takeCounts(), form(r.takeNumber())})
	}
	return n
}
