package openie

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// repair mends trees that the parser often gives, and that no sentence can have.
func repair(tokens []text.Token) {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Label.IsSubject() && (t.Lower == "who" || t.Lower == "which"):
			repairRelativeClause(tokens, i)
		case t.Label.IsSubject():
			repairSubject(tokens, i)
		case t.Label == text.Conj && isPlaceOfVerb(tokens, t.Head):
			repairFalseList(tokens, i)
		}
	}
}

// isPlaceOfVerb trusts the recognizer's kind only where a link or a birth bears it out.
func isPlaceOfVerb(tokens []text.Token, i int) bool {
	t := text.At(tokens, i)
	return t.Label == text.Obl && t.Entity == text.Location && (t.Link != 0 || text.At(tokens, t.Head).Lower == "born")
}

// firstChild gives the first token from an index on that hangs on a head and fits, or none.
func firstChild(tokens []text.Token, head, from int, fits func(t *text.Token) bool) int {
	for i := from; i < len(tokens); i++ {
		if tokens[i].Head == head && fits(&tokens[i]) {
			return i
		}
	}
	return none
}

func repairSubject(tokens []text.Token, i int) {
	subject := &tokens[i]
	if subject.Head <= i {
		return
	}
	verb := &tokens[subject.Head]
	preposition := firstChild(tokens, i, 0, func(t *text.Token) bool { return t.Label == text.Case && t.Tag != text.POS })
	other := firstChild(tokens, subject.Head, i+1, func(t *text.Token) bool { return t.Label.IsSubject() })
	owned := firstChild(tokens, i, i+1, func(t *text.Token) bool { return t.Label == text.Appos || t.Label == text.Flat })
	helper := firstChild(tokens, subject.Head, 0, func(t *text.Token) bool { return t.Tag.IsAuxiliary() || t.Label == text.Mark })
	switch {
	case preposition != none && other != none: // "At the Velmar Open he won"
		subject.Label = text.Obl
	case owned != none && text.At(tokens, i+1).Tag == text.POS: // "The women's 200 metres was held"
		for k := owned; k < len(tokens); k++ {
			if tokens[k].Head == i {
				tokens[k].Head = owned
			}
		}
		tokens[owned].Head, tokens[owned].Label, tokens[owned].Doubtful = subject.Head, subject.Label, false
		subject.Head, subject.Label = owned, text.NmodPoss
	case verb.Tag == text.VB && verb.Head == text.Root && helper == none && subject.Tag == text.NNS: // "Many people attend"
		verb.Tag = text.VBP
	}
}

// repairRelativeClause finds a clause with two subjects, as in "married Ida Marsh who is a painter". The first is the verb's object.
func repairRelativeClause(tokens []text.Token, pronoun int) {
	clause := text.At(tokens, tokens[pronoun].Head)
	noun := slices.IndexFunc(tokens[:pronoun], func(t text.Token) bool { return t.Head == tokens[pronoun].Head && t.Label.IsSubject() })
	if noun == none || clause.Label != text.Ccomp || clause.Head > noun || clause.Head == text.Root {
		return
	}
	tokens[noun].Head, tokens[noun].Label, tokens[noun].Doubtful = clause.Head, text.Obj, false
	clause.Head, clause.Label = noun, text.AclRelcl
}

// repairFalseList finds a list without "and", as in "born in Velmar, Norland, to farmers": a place, its region, and another phrase.
func repairFalseList(tokens []text.Token, member int) {
	place, hasPreposition := tokens[member].Head, false
	for _, t := range tokens {
		if t.Label == text.Cc && text.At(tokens, t.Head).Head == place {
			return
		}
		hasPreposition = hasPreposition || t.Head == member && t.Label == text.Case
	}
	if t := &tokens[member]; hasPreposition {
		t.Head, t.Label = tokens[place].Head, text.Obl
	} else if t.Tag.IsProper() && t.Entity != text.Person {
		t.Label = text.Appos
	}
}
