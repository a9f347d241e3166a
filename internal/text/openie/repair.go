package openie

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// repair mends two trees that the parser often gives, and that no sentence can have.
func repair(tokens []text.Token) {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Label.IsSubject() && (t.Lower == "who" || t.Lower == "which"):
			repairRelativeClause(tokens, i)
		case t.Label == text.Conj && isLinkedPlace(text.At(tokens, t.Head)):
			repairFalseList(tokens, i)
		}
	}
}

func isLinkedPlace(t *text.Token) bool {
	return t.Label == text.Obl && t.Entity == text.Location && t.Link != 0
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
