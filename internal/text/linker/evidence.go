package linker

import (
	"bytes"

	"github.com/wikitab/wikitab/internal/base/count"
)

// evidence is one thing that a source says of an article. Encoded and sorted, those of an article lie together.
type evidence struct {
	title  string
	name   string // a key; "" if it gives the article none
	forms  form
	links  counts
	common bool // the link's text is in small letters
	traits trait
	ids    [schemeCount]string
	barred bool // it is a disambiguation page
	aside  bool // it counts only if there is other evidence, as a selection may leave the article out
	words  []word
	pages  []pageID
}

func (e *evidence) encode() []byte {
	r := make(record, 0, len(e.title)+len(e.name)+2*len(e.words)+16)
	r = append(append(append(append(r, e.title...), 0), e.name...), 0)
	r = r.number(int(e.forms)).counts(e.links).number(count.If(e.common)).number(int(e.traits))
	r = r.text(e.ids[Freebase]).text(e.ids[Wikidata]).number(count.If(e.barred)).number(count.If(e.aside)).words(e.words)
	for _, page := range e.pages {
		r = r.page(page)
	}
	return r
}

func decodeEvidence(data []byte) evidence {
	title, r := cutKey(data)
	name, r := cutKey(r)
	return evidence{
		title, name, form(r.takeNumber()), r.takeCounts(), r.takeNumber() > 0, trait(r.takeNumber()),
		[...]string{r.takeText(), r.takeText()}, r.takeNumber() > 0, r.takeNumber() > 0, r.takeWords(), r.takePages(),
	}
}

// usage is one thing that is known of a name: a sense, or pages that leave it unlinked. Sorted, those of a name lie together.
type usage struct {
	name  string
	sense sense
	plain int
	fame  int // the links to the sense, by any name
}

func (u usage) encode() []byte {
	r := append(append(make(record, 0, len(u.name)+len(u.sense.title)+8), u.name...), 0)
	return r.text(u.sense.title).counts(u.sense.links).number(int(u.sense.forms)).number(u.plain).number(u.fame)
}

func decodeUsage(data []byte) usage {
	name, r := cutKey(data)
	return usage{name, sense{r.takeText(), r.takeCounts(), form(r.takeNumber())}, r.takeNumber(), r.takeNumber()}
}

func cutKey(data []byte) (string, record) {
	key, rest, _ := bytes.Cut(data, []byte{0})
	return string(key), rest
}
