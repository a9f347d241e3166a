package settings

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/model/header"
)

// naming turns the names of sections and headers into the keys under which they match.
type naming int

const (
	exact naming = iota
	lossy        // table-extractor's, which drops or blurs whatever is not ASCII
)

func (n naming) section(name string) string {
	name = cmp.Or(name, header.Lead)
	if n == lossy && name != header.Lead {
		if key := strings.Map(keepPlain, norm.NFKD.String(header.Fold(name))); key != "" {
			return key
		}
	}
	return fold(name)
}

func (n naming) header(name string) string {
	if n == exact {
		return fold(name)
	}
	name = strings.ReplaceAll(name, " / ", " - ")
	// Dots alone would stand for every word of that length in another script.
	if !strings.ContainsFunc(name, isPlain) {
		return fold(name)
	}
	return fold(strings.Map(blur, norm.NFC.String(name)))
}

// headers gives the keys to try in turn: table-extractor made a dot of a closing † where it saw one.
func (n naming) headers(name string) []string {
	if n == lossy {
		if bare := strings.TrimRight(name, "†‡"); bare != name && bare != "" {
			return []string{n.header(name), n.header(bare)}
		}
	}
	return []string{n.header(name)}
}

// fold never gives a name the empty key, which stands for no name.
func fold(name string) string { return cmp.Or(header.Fold(name), name) }

func isPlain(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func keepPlain(r rune) rune {
	if isPlain(r) {
		return unicode.ToLower(r)
	}
	return -1
}

func blur(r rune) rune {
	if r == '?' || r == '\'' || r >= utf8.RuneSelf && !unicode.IsSpace(r) {
		return '.'
	}
	return r
}
