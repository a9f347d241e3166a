package rdf

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// ValidIRI says what is wrong with text as an absolute IRI, if anything.
func ValidIRI(text string) error {
	if schemeLength(text) == 0 {
		return fmt.Errorf("%q is not a full IRI: it must start with a scheme, such as http://", text)
	}
	at, size := nextFault(text, 0)
	switch {
	case size == 0:
		return nil
	case text[at] == '%':
		return fmt.Errorf("%q is not an IRI: write %%25 for a %% that starts no escape", text)
	}
	fault := text[at : at+size]
	return fmt.Errorf("%q is not an IRI: write %s for %q", text, appendPercent(nil, fault), fault)
}

// HasScheme tells an absolute IRI from a relative one.
func HasScheme(text string) bool { return schemeLength(text) > 0 }

// AppendSegment adds text that is to stay one part of an IRI: all but unreserved characters are percent-encoded.
// With ascii set, so are the letters beyond ASCII, as a URI needs.
func AppendSegment(dst []byte, text string, ascii bool) []byte {
	for {
		plain := span(text, inLocalName)
		dst = append(dst, text[:plain]...)
		if plain == len(text) {
			return dst
		}
		r, size := utf8.DecodeRuneInString(text[plain:])
		if character := text[plain : plain+size]; r == '.' || r == '~' || !ascii && isIRICharacter(r) {
			dst = append(dst, character...)
		} else {
			dst = appendPercent(dst, character)
		}
		text = text[plain+size:]
	}
}

// schemeLength is the length of an IRI's scheme and colon, or 0 if it has none.
func schemeLength(iri string) int {
	for i := range len(iri) {
		switch b := iri[i]; {
		case is(b, isLetter):
		case i > 0 && b == ':':
			return i + 1
		case i == 0 || !is(b, isDigit) && b != '+' && b != '-' && b != '.':
			return 0
		}
	}
	return 0
}

// nextFault finds the first character, from an offset on, that may not stand where it does. Its size is 0 if there is none.
func nextFault(iri string, from int) (at, size int) {
	for at = from; ; at += size {
		at += span(iri[at:], inIRI)
		if at == len(iri) {
			return at, 0
		}
		var r rune
		var allowed bool
		r, size = utf8.DecodeRuneInString(iri[at:])
		switch r {
		case '%':
			allowed = span(iri[at+1:min(at+3, len(iri))], isHex) == 2
		case '#':
			allowed = strings.IndexByte(iri, '#') == at
		case '[':
			size = max(hostLiteralLength(iri, at), 1)
			allowed = size > 1
		default:
			allowed = isIRICharacter(r)
		}
		if !allowed {
			return at, size
		}
	}
}

// hostLiteralLength is the length of the IPv6 host, such as [::1], that starts at an offset; 0 if none does.
func hostLiteralLength(iri string, at int) int {
	if iri[schemeLength(iri):at] != "//" {
		return 0
	}
	rest := strings.TrimLeft(iri[at+1:], "0123456789abcdefABCDEF:.")
	if !strings.HasPrefix(rest, "]") {
		return 0
	}
	return len(iri) - len(rest) + 1 - at
}

// isIRICharacter is the ucschar of RFC 3987, less the direction marks that it forbids elsewhere.
func isIRICharacter(r rune) bool {
	if r > 0xFFFF {
		return r&0xFFFF <= 0xFFFD && (r < 0xE0000 || r >= 0xE1000 && r < 0xF0000)
	}
	return !steersTerminal(r) && (r <= 0xD7FF || r >= 0xF900 && r <= 0xFDCF || r >= 0xFDF0 && r <= 0xFFEF)
}

// appendIRI writes an IRI in angle brackets, percent-encoding whatever may not stand in it.
func appendIRI(dst []byte, iri string) []byte {
	dst = append(dst, '<')
	if schemeLength(iri) == 0 {
		// A relative reference is an error in N-Triples, and in Turtle would change with the file's place.
		dst = append(dst, "urn:x-relative:"...)
	}
	if isAll(iri, inIRI) {
		return append(append(dst, iri...), '>')
	}
	for from := 0; from < len(iri); {
		at, size := nextFault(iri, from)
		dst = appendPercent(append(dst, iri[from:at]...), iri[at:at+size])
		from = at + size
	}
	return append(dst, '>')
}

func appendPercent(dst []byte, text string) []byte {
	for i := range len(text) {
		dst = append(dst, '%', upperHex[text[i]>>4], upperHex[text[i]&15])
	}
	return dst
}

// resolve follows RFC 3986, section 5.2. net/url would percent-encode the letters beyond ASCII, naming another resource.
func resolve(base, reference string) string {
	base, _, _ = strings.Cut(base, "#")
	if reference == "" || reference[0] == '#' {
		return base + reference
	}
	base, _, _ = strings.Cut(base, "?")
	if reference[0] == '?' {
		return base + reference
	}
	if strings.HasPrefix(reference, "//") {
		return base[:schemeLength(base)] + reference
	}
	origin := schemeLength(base)
	if host, ok := strings.CutPrefix(base[origin:], "//"); ok {
		host, _, hasPath := strings.Cut(host, "/")
		origin += len("//") + len(host)
		if !hasPath {
			base += "/"
		}
	}
	end := strings.IndexAny(reference+"#", "?#")
	path := reference[:end]
	if path[0] != '/' {
		path = base[origin:max(origin, strings.LastIndexByte(base, '/')+1)] + path
	}
	return base[:origin] + removeDots(path) + reference[end:]
}

func removeDots(path string) string {
	var kept []string
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if segment != "." && segment != ".." {
			kept = append(kept, segment)
			continue
		}
		if segment == ".." && len(kept) > 1 {
			kept = kept[:len(kept)-1]
		}
		if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	return strings.Join(kept, "/")
}

// Repair gives the IRI that an encoder would write for text: what may not stand in it is percent-encoded.
func Repair(text string) IRI {
	written := appendIRI(nil, text)
	return IRI(written[1 : len(written)-1])
}
