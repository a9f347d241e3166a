package wiki

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// CleanTitle gives a decoded title its usual form: single spaces, no underscores, composed letters.
// The result never shares memory with a page's buffer.
func CleanTitle(title string) string {
	if !utf8.ValidString(title) {
		title = strings.ToValidUTF8(title, "\uFFFD")
	}
	var room [128]byte // most titles so take one allocation
	clean := room[:0]
	isASCII, owesSpace := true, false
	for _, r := range title {
		isPrintedASCII := r > ' ' && r < utf8.RuneSelf && r != '_'
		if !isPrintedASCII && isTitleSpace(r) {
			owesSpace = len(clean) > 0
			continue
		}
		if owesSpace {
			clean = append(clean, ' ')
			owesSpace = false
		}
		clean = utf8.AppendRune(clean, r)
		isASCII = isASCII && r < utf8.RuneSelf
	}
	if isASCII {
		return string(clean)
	}
	return norm.NFC.String(string(clean))
}

func isTitleSpace(r rune) bool {
	return r == '_' || unicode.IsSpace(r) || r == 0x200E || r == 0x200F || r >= 0x202A && r <= 0x202C
}

// DecodeTitle reads a title from a URL's path or a file's name. A % that starts no escape stands for itself.
func DecodeTitle(escaped string) string {
	if strings.IndexByte(escaped, '%') < 0 {
		return CleanTitle(escaped)
	}
	if decoded, err := url.PathUnescape(escaped); err == nil && utf8.ValidString(decoded) {
		escaped = decoded
	}
	return CleanTitle(escaped)
}

// Capitalize gives a link's target the first letter that the chapter's titles have.
func (c Chapter) Capitalize(title string) string {
	first, size := utf8.DecodeRuneInString(title)
	// ToTitle leaves Georgian and ß alone, as MediaWiki does.
	if upper := unicode.ToTitle(first); upper != first && !c.keepsCase() {
		return string(upper) + title[size:]
	}
	return title
}

// LocalName is a title as it ends a DBpedia IRI.
func LocalName(title string) string { return Under("", title) }

// Under is a title's IRI in a namespace.
func Under(namespace, title string) string {
	var room [128]byte
	iri := append(append(room[:0], namespace...), title...)
	for i := len(namespace); i < len(iri); i++ {
		if !isPlainInIRI[iri[i]] {
			return namespace + escape(title, isUnsafeInIRI)
		}
		if iri[i] == ' ' {
			iri[i] = '_'
		}
	}
	return string(iri)
}

func isUnsafeInIRI(r rune) bool {
	return unicode.IsControl(r) || r >= 0xFFFD && r <= 0xFFFF || strings.ContainsRune("\"#%<>?[\\]^`{|}", r)
}

// isPlainInIRI spares most titles the decoding of their runes.
var isPlainInIRI = func() (plain [256]bool) {
	for r := range rune(utf8.RuneSelf) {
		plain[r] = !isUnsafeInIRI(r)
	}
	return plain
}()

// URLPath is a title as it follows /wiki/ in an address.
func URLPath(title string) string {
	return escape(title, func(r rune) bool {
		plain := r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
		return !plain && !strings.ContainsRune("-_.~;:@$!*(),/", r)
	})
}

func escape(title string, unsafe func(rune) bool) string {
	const hex = "0123456789ABCDEF"
	var out strings.Builder
	out.Grow(len(title))
	for _, r := range title {
		switch {
		case r == ' ':
			out.WriteByte('_')
		case r >= 'a' && r <= 'z' || !unsafe(r):
			out.WriteRune(r)
		default:
			for _, b := range []byte(string(r)) {
				out.Write([]byte{'%', hex[b>>4], hex[b&15]})
			}
		}
	}
	return out.String()
}

// TitleOf is the title that one of the chapter's resource IRIs names.
func (c Chapter) TitleOf(iri string) (string, bool) {
	local, ok := strings.CutPrefix(iri, c.Resources())
	return DecodeTitle(local), ok
}

// IsPageFile tells whether a name ends as that of a saved page does.
func IsPageFile(name string) bool {
	return slices.Contains([]string{".html", ".htm", ".xhtml"}, strings.ToLower(filepath.Ext(name)))
}

// FileTitle is the title that a file's name suggests.
func FileTitle(name string) string {
	if IsPageFile(name) { // any other dot belongs to the title: St._Louis
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return strings.TrimSuffix(DecodeTitle(name), " - Wikipedia")
}
