package openie

import "github.com/wikitab/wikitab/internal/text/nlp/text"

// isQualified tells whether the clause says more of its claim than when, where or in what role it holds.
// Anything else may take the claim back: "in the film", "in one version of the legend", "married her to Tom Marsh".
func (c *clause) isQualified(object int) bool {
	for _, i := range c.adjuncts {
		if (object < c.nodes[i].first || object > c.nodes[i].last) && !c.isCircumstance(i) {
			return true
		}
	}
	for verb := c.verb; c.label(verb) == text.Conj || c.label(verb) == text.Advcl; { // "In the film, he left and married"
		verb = c.head(verb)
		for child := range c.children(verb) {
			if child < verb && c.label(child) == text.Obl && !c.isCircumstance(child) {
				return true
			}
		}
	}
	return false
}

// isBound tells whether the object would mislead without the adjuncts. Those that say how or on what occasion can be spared.
func (c *clause) isBound(object int) bool {
	for _, i := range c.adjuncts {
		isObject := c.nodes[i].first <= object && object <= c.nodes[i].last
		isOccasion := c.label(i) == text.Obl && occasions[c.marker(i)] && !c.isFrame(i)
		isScore := c.tag(i) == text.CD && c.word(i+1) == "-"
		isPurpose := c.label(i) == text.Advcl && c.marker(i) == "to" && c.nodes[i].first > object+2
		if !isObject && !isOccasion && !isScore && !isPurpose && !c.isCircumstance(i) {
			return true
		}
	}
	return c.isFramed(c.verb)
}

var (
	occasions = text.Set("in at on during with by via despite")
	spans     = text.Set(`age ages aged year years month months week weeks day days season seasons decade decades century
		spring summer autumn winter time times childhood youth career ceremony`)
	whereabouts = text.Set("in at on near from outside")
)

func (c *clause) isCircumstance(i int) bool {
	marker := c.marker(i)
	switch {
	case c.label(i) == text.Advmod:
		return c.nodes[i].last-c.nodes[i].first < 3
	case c.label(i) == text.Advcl:
		return marker == "after" || marker == "before" || marker == "while" || marker == "when" || marker == "until" || marker == "since"
	case c.label(i) == text.OblAgent, marker == "as", marker == "until", marker == "since", marker == "after", marker == "before":
		return true
	case c.word(c.last) == "born" && (marker == "to" || marker == "into"):
		return true
	case c.isWork(i):
		return false
	}
	entity := c.Tokens[i].Entity
	return c.isDate(i) || spans[c.word(i)] || whereabouts[marker] && (entity == text.Location || entity == text.Organization) && c.isName(i)
}

func (t *tree) isDate(i int) bool {
	word := t.word(i)
	return calendar[word] && t.isName(i) || t.tag(i) == text.CD && (isYear(word) || calendar[t.word(i+1)] || calendar[t.word(i-1)])
}
