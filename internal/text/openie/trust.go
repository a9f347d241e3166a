package openie

import "github.com/wikitab/wikitab/internal/text/nlp/text"

// trustBetween falls with each doubtful link on the paths that join a verb to its subject and its object.
func (t *tree) trustBetween(subject, object, verb int) float32 {
	var links, above tokenSet
	for i := verb; i != text.Root; i = t.head(i) {
		above.add(i)
	}
	for _, end := range [...]int{subject, object} {
		for ; !above.has(end); end = t.head(end) {
			links.add(end)
		}
		for i := verb; i != end; i = t.head(i) {
			links.add(i)
		}
	}
	trust := float32(1)
	for i := range links.all {
		switch label := t.label(i); {
		case !t.Tokens[i].Doubtful:
		case t.isBorneOutByOrder(i):
			trust *= 0.85
		case label == text.Acl || label == text.AclRelcl || label == text.Appos: // then it is probably about another noun
			trust *= 0.45
		default:
			trust *= 0.6
		}
	}
	return trust
}

// isBorneOutByOrder finds a link on which the parsers differ, but where the order of the words leaves one reading.
func (t *tree) isBorneOutByOrder(i int) bool {
	head, label := t.head(i), t.label(i)
	if head == text.Root {
		return false
	}
	first, last := t.afterComma(t.nodes[i].first), t.nodes[i].last
	followsHead := first == head+1 || first == head+2 && t.word(head+1) == ","
	switch {
	case t.tag(i) == text.VBN && first == 0 && i <= 1: // "Born in Ulm, she"
		return label == text.Advcl || label == text.Acl && head == t.mainSubject()
	case t.tag(i) == text.VBG && label == text.Advcl: // "She won the race, beating Tom Marsh"
		return first == i && t.isSetOff(i) && t.has(i, text.Obj)
	case label == text.Appos: // "Velmar, a town in Norland,"
		isClosed := t.tag(last).IsPunctuation() || text.At(t.Tokens, last+1).Tag.IsPunctuation()
		return followsHead && t.isName(head) && t.tag(first) == text.DT && isClosed
	case label == text.AclRelcl: // in "the mayor of Velmar, who", there is another noun
		agrees := t.word(first) != "which" || t.Tokens[head].Entity != text.Person
		return followsHead && t.isRelative(first) && agrees && !text.OneOf(t.label(head), text.Nmod, text.Conj, text.Appos)
	}
	return false
}
