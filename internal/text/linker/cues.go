package linker

import (
	"math"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// A cue is a word at a set distance from a name, or from the list of names that it is in.
// The index counts which sorts of sense it comes with, over all names:
// "against" before a name tells of a team, and a colon after it of a language. It keeps a cue as a name whose senses
// are sorts, and a sort's total as a name with one sense. No name's key starts with these marks.
const (
	cueMark  = "\x01"
	sortMark = "\x02"
	anyCue   = cueMark
)

type cues [6]string

func cuesAround(tokens []text.Token, start, end int) (found cues) {
	for i, at := range [...]int{start - 1, end, start - 2, end + 1, beforeList(tokens, start), afterList(tokens, end)} {
		word := ""
		switch {
		case at < 0 || at >= len(tokens):
		case hasDigit(tokens[at].Text):
			word = "0"
		default:
			word = strings.ReplaceAll(tokens[at].Lower, "\x00", "")
		}
		found[i] = cueMark + string(rune('a'+i)) + word
	}
	return found
}

// sortOf is the gist of what a title adds to a name: "team", "language", "Lake".
func sortOf(name, title string) string {
	before, after, found := strings.Cut(title, name)
	switch {
	case !found, after != "" && after[0] != ' ' && after[0] != ',':
		return "?"
	case strings.HasPrefix(after, ","):
		return ","
	case hasDigit(before + after):
		return "0"
	case after != "":
		return after[strings.LastIndexAny(after, " (")+1:]
	}
	first, _, _ := strings.Cut(before, " ")
	return first + "_"
}

// usages are what one link adds to the counts.
func (c cues) usages(sort string) []usage {
	one := sense{title: sort, links: counts{prose: 1}}
	found := []usage{{name: anyCue, sense: sense{title: "_", links: one.links}}, {name: sortMark + sort, sense: one}}
	for _, cue := range c {
		found = append(found, usage{name: cue, sense: one})
	}
	return found
}

// counted is never nil.
func (c catalog) counted(key string) *name {
	n := c.cues[key]
	if n == nil {
		if n = c.name([]byte(nameKey + key)); n == nil {
			n = &name{}
		}
		c.cues[key] = n
	}
	return n
}

const liftCount = len(cues{}) + 2

// lifts tell how much likelier a sort is by the cues of some places: for each distance on average, and at the best place.
func (c catalog) lifts(sort string, places []cues) (lifts [liftCount]float32) {
	const doubt, scale = 0.5, 4
	base := ratio(c.counted(sortMark+sort).links.prose, c.counted(anyCue).links.prose)
	for _, place := range places {
		var sum float32
		for i, cue := range place {
			n, seen := c.counted(cue), 0
			for _, s := range n.senses {
				seen += s.links.prose * count.If(s.title == sort)
			}
			lift := float32(math.Log(float64((float32(seen)+doubt)/(base*float32(n.links.prose)+doubt)))) / scale
			lift = max(min(lift, 1), -1)
			lifts[i] += lift / float32(len(places))
			sum += lift
		}
		lifts[len(place)] = max(lifts[len(place)], sum/2)
	}
	lifts[len(lifts)-1] = level(1000 * base)
	return lifts
}
