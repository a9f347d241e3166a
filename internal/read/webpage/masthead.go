package webpage

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// Masthead parts what a page is about from who has published it.
type Masthead struct {
	Headline string   // the page's title without the site's name
	names    []string // of the publisher, by nameKey
}

// titleJoint is what stands between a headline and the site's name.
var titleJoint = lazy.Regexp(` (?:[-–—|·•»]|::) `)

// ReadMasthead goes by a page's title, the name that it gives its site, and its address. Each may be "".
func ReadMasthead(title, site, address string) Masthead {
	m := Masthead{Headline: title, names: []string{nameKey(site), domainLabel(address)}}
	m.names = slices.DeleteFunc(m.names, func(name string) bool { return name == "" })
	joints := titleJoint().FindAllStringIndex(title, -1)
	if len(joints) == 0 {
		if m.IsPublisher(title) {
			m.Headline = ""
		}
		return m
	}
	first, last := joints[0], joints[len(joints)-1]
	switch start, end := title[:first[0]], title[last[1]:]; {
	case m.IsPublisher(start) && !m.IsPublisher(end):
		m.Headline = title[first[1]:]
	case m.isSignature(title[:last[0]], title[last[0]:last[1]], end):
		m.Headline, m.names = title[:last[0]], append(m.names, nameKey(end))
	}
	return m
}

// IsPublisher tells whether a name is the publisher's.
func (m Masthead) IsPublisher(name string) bool { return slices.Contains(m.names, nameKey(name)) }

// isSignature tells whether the end of a title names the site, and is no part of the headline as in "Hotels - Paris".
func (m Masthead) isSignature(headline, joint, end string) bool {
	const mostWords = 5
	words := wordsOf(end)
	switch {
	case m.IsPublisher(end):
		return true
	case len(words) == 0 || len(words) > mostWords:
		return false
	case lang.PressWords.In(lang.English).Has(words[len(words)-1]):
		return true
	case len(m.names) == 0:
		return joint == " | " || len(words) < len(wordsOf(headline))
	}
	return slices.ContainsFunc(m.names, func(name string) bool { return abbreviates(name, nameKey(end)) })
}

// abbreviates is true of "latimes" and "losangelestimes".
func abbreviates(short, long string) bool {
	if long == "" || short[0] != long[0] {
		return false
	}
	for _, letter := range short {
		var found bool
		_, long, found = strings.Cut(long, string(letter))
		if !found {
			return false
		}
	}
	return true
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// nameKey is the same for "The BBC", "BBC News" and "bbc.com".
func nameKey(name string) string {
	words := wordsOf(name)
	if last := len(words) - 1; last > 0 && lang.PressEndings.In(lang.English).Has(words[last]) {
		words = words[:last]
	}
	return strings.TrimPrefix(strings.Join(words, ""), "the")
}

// domainLabel gives the "bbc" of "https://www.bbc.co.uk/news".
func domainLabel(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	domain, _ := publicsuffix.EffectiveTLDPlusOne(parsed.Hostname()) // "" for a host that has none
	label, _, _ := strings.Cut(domain, ".")
	return nameKey(label)
}
