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

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// Allowance is how many requests a run may make to Wikimedia without a contact.
const Allowance = 10

// ErrNeedContact says that a job is too large to be done anonymously.
var ErrNeedContact = errors.New("this job needs more than 10 requests, and Wikimedia asks who makes them; " +
	"give your e-mail address or user page once with `wikitab config contact you@example.org`, or with --contact")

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

const maxContact = 200 // bytes

// The forms that Wikimedia's gateway finds in a User-Agent (contact_info.lua in operations-puppet).
// It counts a client with any other as anonymous.
var (
	email    = lazy.Regexp(`(?:^|[^\w.+-])[\w.+-]{1,64}@[\w-]*[a-zA-Z][\w-]*\.[a-zA-Z]{2}`)
	userName = lazy.Regexp(`^[\w .-]+$`)
)

// The forms in which people name a user. The groups are the wiki and the name.
var (
	userPage = lazy.Regexp(`(?i)^(?:\[\[)?:?(?:w:|wikipedia:)?(?:([a-z-]+):)?User:([^\[\]|#<>{}@:]+)(?:\]\])?$`)
	userPair = lazy.Regexp(`(?i)^(\w+:[\w-]+); *User:([^\[\]|#<>{}@:]+)$`)
)

// ParseContact gives an e-mail address, a URL or a user page in a form that Wikimedia's gateway knows.
func ParseContact(text string) (string, error) {
	text = strings.TrimSpace(text)
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	if len(text) > maxContact || !utf8.ValidString(text) || strings.ContainsFunc(text, unprintable) {
		return "", fmt.Errorf("a contact must be one line of at most %d bytes, without control characters", maxContact)
	}
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = text[1 : len(text)-1]
	}
	contact, err := rewriteContact(text)
	if len(contact) > maxContact {
		return "", errors.New("that contact is too long for a header; give an e-mail address")
	}
	return contact, err
}

func rewriteContact(text string) (string, error) {
	lower := strings.ToLower(text)
	isURL := strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://")
	if isURL {
		_, afterURL, _ := strings.Cut(text, " ")
		if email().MatchString(afterURL) { // "https://example.org/bot; me@example.org"
			return text, nil
		}
		return urlContact(text)
	}
	if email().MatchString(escapeComment(text)) {
		return text, nil
	}
	if match := userPair().FindStringSubmatch(text); match != nil {
		return userContact(strings.ToLower(match[1]), match[2])
	}
	if match := userPage().FindStringSubmatch(text); match != nil {
		return userContact(siteOfPrefix(match[1]), match[2])
	}
	if strings.Contains(text, "@") {
		return "", fmt.Errorf("%q is not an address that Wikimedia recognises: after the @ it wants a name with a "+
			"letter in it, a dot and two letters; give another address, a URL, or a user page such as User:Name", text)
	}
	return "", fmt.Errorf("%q is not a contact that Wikimedia recognises; "+
		"give an e-mail address, a URL, or a user page such as User:Name", text)
}

// siteOfPrefix gives "wikipedia:en" for "en". Other prefixes give "", which does as well: an account is global.
func siteOfPrefix(prefix string) string {
	code, _, _ := strings.Cut(prefix, "-")
	if isLanguage := len(code) == 2 || len(code) == 3; !isLanguage {
		return ""
	}
	return "wikipedia:" + strings.ToLower(prefix)
}

func userContact(site, page string) (string, error) {
	name, _, _ := strings.Cut(page, "/") // without a subpage
	name = CleanTitle(name)
	switch {
	case name == "":
		return "", errors.New("a user page needs a name, as in User:Name")
	case !userName().MatchString(name): // the gateway reads such a name only as part of a URL
		return "https://meta.wikimedia.org/wiki/" + escapeForGateway("User:"+name), nil
	case site == "":
		return "[[User:" + name + "]]", nil
	}
	return site + "; User:" + name, nil
}

// urlContact keeps the gateway from cutting a URL at "User:", which would put all such users on one counter.
func urlContact(text string) (string, error) {
	address, err := url.Parse(text)
	if err != nil || !strings.Contains(address.Hostname(), ".") {
		return "", errors.New("a contact's URL needs a public host, as in https://example.org/me")
	}
	if address.User != nil {
		return "", errors.New("a contact's URL cannot hold a login")
	}
	address.Host, address.Fragment = strings.ToLower(address.Host), ""
	if title := address.Query().Get("title"); title != "" && IsWikimedia(address) {
		address.Path, address.RawQuery = "/wiki/"+title, ""
	}
	if IsWikimedia(address) && !strings.Contains(address.Path, ":") {
		return "", fmt.Errorf("%q is not a user page; give one such as User:Name", text)
	}
	chapter, onWikipedia := ChapterOfHost(address.Host)
	name, isUserPage := strings.CutPrefix(address.Path, "/wiki/User:")
	if onWikipedia && isUserPage {
		return userContact("wikipedia:"+string(chapter), name)
	}
	address.Path = strings.ReplaceAll(address.Path, " ", "_")
	address.RawPath = escapeForGateway(address.Path)
	return address.String(), nil
}

// escapeForGateway percent-encodes every character at which the gateway would end a URL.
func escapeForGateway(path string) string {
	return escape(path, func(r rune) bool {
		plain := r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
		return !plain && !strings.ContainsRune("-_/.", r)
	})
}
