package wiki

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Allowance is how many requests a run may make to Wikimedia without a contact.
const Allowance = 10

// ErrNeedContact says that a job is too large to be done anonymously.
var ErrNeedContact = errors.New("this job needs more than 10 requests, and Wikimedia asks who makes them; " +
	"give your e-mail address or user page once with `wikitab config contact you@example.org`, or with --contact")

// ValidContact checks that ParseContact accepts a contact.
func ValidContact(contact string) error {
	_, err := ParseContact(contact)
	return err
}

// UserAgent is the identity in Wikimedia's format. The contact may be empty.
func UserAgent(version, contact string) string {
	agent := "wikitab/" + cmp.Or(strings.Map(keepInToken, version), "dev")
	if contact = strings.TrimSpace(contact); contact != "" {
		agent += " (" + escapeComment(contact) + ")"
	}
	return agent + " Go-net-http/" + strings.Map(keepInToken, strings.TrimPrefix(runtime.Version(), "go"))
}

func keepInToken(r rune) rune {
	if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(".-+_", r)) {
		return r
	}
	return -1
}

// escapeComment keeps a header's comment in ASCII, and its brackets balanced.
func escapeComment(text string) string {
	var out strings.Builder
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '(' || b == ')' || b == '\\' {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// IsWikimedia tells whether Wikimedia's rules hold at an address.
func IsWikimedia(address *url.URL) bool {
	host := "." + strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	for project := range strings.FieldsSeq("wikipedia wikimedia wikidata wiktionary wikibooks wikinews wikiquote " +
		"wikisource wikiversity wikivoyage wikifunctions mediawiki") {
		if strings.HasSuffix(host, "."+project+".org") {
			return true
		}
	}
	return false
}
