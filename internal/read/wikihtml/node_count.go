package wikihtml

import (
	"bytes"
	"slices"

	"golang.org/x/net/html/atom"
)

// checkNodes refuses markup whose tree would be too large, before any of it is built.
func checkNodes(markup []byte) error {
	var unclosed formatting
	nodes := 0
	t := tags{data: markup}
	for textStart := 0; nodes <= maxNodes && t.nextName(); textStart = t.end {
		if text := markup[textStart:t.start]; len(text) > 0 {
			nodes += 1 + 2*commentsIn(text)
		}
		attributes := 0
		for range t.attrs {
			attributes++
		}
		name := lowerAtom(t.name())
		if !t.closing || name == atom.P || name == atom.Br { // these end tags make an element too
			nodes += 1 + attributes
		}
		if !t.closing && (name == atom.Script || name == atom.Style || name == atom.Textarea) {
			nodes += 1 + commentsIn(t.rawText()) // inside svg it is markup after all
		}
		nodes += unclosed.pass(&t, name, 1+attributes)
	}
	if nodes+2*commentsIn(markup[t.end:]) > maxNodes {
		return errNodes
	}
	return nil
}

// commentsIn is the most comments that text between two tags can hold.
func commentsIn(text []byte) int { return bytes.Count(text, []byte("<")) }

func lowerAtom(name []byte) atom.Atom {
	if known := atom.Lookup(name); known != 0 {
		return known
	}
	return atom.Lookup(bytes.ToLower(name))
}

// formatting lists the open elements like b and font. A browser copies them into each block that follows until they
// are closed, so a small page can stand for a huge tree.
type formatting []formattingTag

type formattingTag struct {
	name   atom.Atom
	markup []byte
	nodes  int
}

// pass takes in the current tag, and returns about how many nodes are copied because of it.
func (f *formatting) pass(t *tags, name atom.Atom, nodes int) (copied int) {
	switch name {
	case atom.A, atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.Nobr, atom.S, atom.Small,
		atom.Strike, atom.Strong, atom.Tt, atom.U:
		if t.closing || name == atom.A { // a link ends the one before it
			f.close(name)
		}
		if !t.closing {
			f.open(formattingTag{name, t.data[t.start:t.end], nodes})
		}
	case atom.Td, atom.Th: // no copy enters a cell or leaves it
		*f = (*f)[:0]
	case atom.Br, atom.Img:
	default:
		for _, tag := range *f {
			copied += tag.nodes
		}
	}
	return copied
}

func (f *formatting) open(tag formattingTag) {
	const mostEqual = 3 // a browser forgets any more
	equal := 0
	for _, other := range *f {
		if bytes.Equal(other.markup, tag.markup) {
			equal++
		}
	}
	if equal < mostEqual && len(*f) < maxNesting {
		*f = append(*f, tag)
	}
}

func (f *formatting) close(name atom.Atom) {
	for i, tag := range slices.Backward(*f) {
		if tag.name == name {
			*f = slices.Delete(*f, i, i+1)
			return
		}
	}
}
