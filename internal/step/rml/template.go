package rml

import (
	"crypto/sha1"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// part is a piece of a template: text, then perhaps a reference or an end of xR2RML's sha1(...).
type part struct {
	text                  string
	reference             *reference
	opensHash, closesHash bool
}

// encoding is how a template writes values.
type encoding uint8

const (
	asIs encoding = iota
	forIRI
	forURI
)

const hashCall = "sha1("

func (l *loader) template(n node, s *source) []part {
	l.text(n)
	var parts []part
	var text, before string // what is being read and, if that is a reference, the text before it
	inReference, hash := false, -1
	for rest := n.marked; rest != ""; {
		taken := 1
		switch next := rest[0]; {
		case strings.HasPrefix(rest, pick.Verbatim):
			filled, _, _ := strings.Cut(rest, pick.EndVerbatim)
			text, taken = text+pick.Unmarked(filled), min(len(filled)+len(pick.EndVerbatim), len(rest))
		case next == '\\' && len(rest) > 1 && strings.Contains(`{}\`, rest[1:2]):
			text, taken = text+rest[1:2], 2
		case next == '{' && !inReference:
			text, before, inReference = "", text, true
		case next == '}' && inReference:
			parts = append(parts, part{text: before, reference: l.reference(n, text, s)})
			text, inReference = "", false
		case next == '\\' || next == '{' || next == '}' && s.dialect != xr2rml: // templates in use have a stray }
			l.fail(n, `the template %q has a stray %c; for the character itself, write \\%s`,
				n.Value, next, strings.ReplaceAll(rest[:1], `\`, `\\`))
		case s.dialect == xr2rml && !inReference && hash < 0 && strings.HasPrefix(rest, hashCall):
			hash = len(parts)
			parts = append(parts, part{text: text, opensHash: true})
			text, taken = "", len(hashCall)
		case next == ')' && !inReference && hash >= 0:
			parts = append(parts, part{text: text, closesHash: true})
			text, hash = "", -1
		default:
			text += rest[:1]
		}
		rest = rest[taken:]
	}
	if inReference {
		l.fail(n, "the template %q has a { that is never closed", n.Value)
	}
	if hash >= 0 { // never closed, so it is text
		parts[hash] = part{text: parts[hash].text + hashCall}
	}
	return append(parts, part{text: text})
}

// expand adds a template's text for each combination of its references' values.
func (w *worker) expand(dst []value, parts []part, how encoding, from *iteration) (_ []value, err error) {
	// The values of reference i are those from ends[i] up to ends[i+1], and chosen[i] is the one in use.
	values, ends := w.parts[:0], append(w.ends[:0], 0)
	for i := range parts {
		if r := parts[i].reference; r != nil {
			values, err = r.appendValues(values, from)
			if err != nil || len(values) == ends[len(ends)-1] {
				return dst, err
			}
			ends = append(ends, len(values))
		}
	}
	chosen := append(w.chosen[:0], ends[:len(ends)-1]...)
	w.parts, w.ends, w.chosen = values, ends, chosen
	for more := true; more; {
		w.text = appendFilled(w.text[:0], parts, how, values, chosen)
		dst = append(dst, value{text: string(w.text)})
		more = false
		for i := range slices.Backward(chosen) {
			chosen[i]++
			if chosen[i] < ends[i+1] {
				more = true
				break
			}
			chosen[i] = ends[i]
		}
	}
	return dst, nil
}

func appendFilled(dst []byte, parts []part, how encoding, values []value, chosen []int) []byte {
	hashFrom := -1
	for i := range parts {
		p := &parts[i]
		dst = append(dst, p.text...)
		switch {
		case p.opensHash:
			hashFrom = len(dst)
		case p.closesHash:
			sum := sha1.Sum(dst[hashFrom:])
			dst, hashFrom = hex.AppendEncode(dst[:hashFrom], sum[:]), -1
		case p.reference == nil:
		case how == asIs || hashFrom >= 0:
			dst, chosen = append(dst, values[chosen[0]].text...), chosen[1:]
		default:
			dst, chosen = rdf.AppendSegment(dst, values[chosen[0]].text, how == forURI), chosen[1:]
		}
	}
	return dst
}
