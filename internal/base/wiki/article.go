package wiki

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
)

// maxTrailer is how many bytes of comments and scripts a proxy may add after </html>.
const maxTrailer = 16 << 10

var errCutOff = errors.New("a page that is cut off before its end")

// checkArticle says what a reply is instead, unless it is the whole article of a title. A status of 200 proves nothing:
// proxies, captive portals and MediaWiki itself send error pages with it, and a connection can close early.
// The wiki's own page for a title that it lacks gives ErrMissing.
func checkArticle(page []byte, title string) error {
	if len(bytes.TrimSpace(page)) == 0 {
		return errors.New("an empty page")
	}
	head, body, found := bytes.Cut(page, []byte("<body"))
	if !found {
		body = page
	}
	if err := checkConfig(head, title); err != nil {
		return err
	}
	content := contentStart(head, body)
	if content < 0 {
		return fmt.Errorf("a page that is not a wiki's article%s", quotedTitle(head))
	}
	if !endsDocument(body[content:]) || startsAnotherDocument(body[content:]) {
		return errCutOff
	}
	return nil
}

var (
	// wholeStart is how MediaWiki's skins and Parsoid start a document.
	wholeStart = lazy.Regexp(`(?s)<html\b.*(class="client-(no)?js|mediawiki\.org/rdf/|"mw:pageId"|content="MediaWiki)`)
	errorTitle = lazy.Regexp(`(?i)\A\s*(Wikimedia Error|(Internal|Database) error( [-–] [^<]*)?|` +
		`(\d{3} )?(Forbidden|Not Found|Too Many Requests|Internal Server Error|Bad Gateway|` +
		`Service (Temporarily )?Unavailable|Gateway Time-?out))\s*</title>`)
)

// CheckSaved refuses a saved page that is an error page, or that starts as a whole document of MediaWiki's and lacks
// its end. It is less strict than the check of a reply, since people also save fragments and write pages by hand.
// A sound page costs only a look at its head and its last bytes.
func CheckSaved(page []byte) error {
	const longestPreamble, longestHead = 2 << 10, 32 << 10
	if !bytes.Contains(page[:min(len(page), longestPreamble)], []byte("<html")) {
		return nil
	}
	head, _, _ := bytes.Cut(page[:min(len(page), longestHead)], []byte("<body"))
	hasEnd := endsDocument(page) || bytes.Contains(page, []byte("</body>"))
	tail := page[max(len(head), len(page)-maxTrailer):]
	if (!hasEnd || hasErrorTitle(tail)) && wholeStart().Match(head) {
		return fmt.Errorf("this is %w; save it again", errCutOff)
	}
	isNoArticle := bytes.Contains(head, []byte(`"wgIsArticle":false`)) && !bytes.Contains(page, []byte("<table"))
	if (hasErrorTitle(head) || isNoArticle) && contentStart(head, page) < 0 {
		return fmt.Errorf("this is an error page%s; save the page again", quotedTitle(head))
	}
	return nil
}

func hasErrorTitle(markup []byte) bool {
	_, title, found := bytes.Cut(markup, []byte("<title>"))
	return found && errorTitle().Match(title)
}

// checkConfig goes by what MediaWiki says of a page in its head. A mirror may say nothing.
func checkConfig(head []byte, title string) error {
	var name, redirectedFrom string
	var namespace, articleID int64
	isArticle, isMainPage := true, false
	ConfigValue(head, `"wgPageName"`, &name)
	ConfigValue(head, `"wgRedirectedFrom"`, &redirectedFrom)
	ConfigValue(head, `"wgNamespaceNumber"`, &namespace)
	ConfigValue(head, `"wgIsArticle"`, &isArticle)
	ConfigValue(head, `"wgIsMainPage"`, &isMainPage)
	hasID := ConfigValue(head, `"wgArticleId"`, &articleID)
	name = CleanTitle(name)
	isOtherPage := redirectedFrom == "" && !strings.EqualFold(name, CleanTitle(title))
	switch {
	case namespace < 0 || isSpecial(name):
		return fmt.Errorf("%q in place of the article; the wiki may want a login", name)
	case !isArticle:
		return fmt.Errorf("an error page in place of the article%s", quotedTitle(head))
	case isMainPage && isOtherPage:
		return errors.New("its main page in place of the article")
	case hasID && articleID == 0:
		return ErrMissing
	}
	return nil
}

// ConfigValue reads the JSON value that follows a quoted key in MediaWiki's configuration script.
func ConfigValue[T string | []string | int64 | bool](script []byte, key string, value *T) bool {
	_, rest, found := bytes.Cut(script, []byte(key))
	return found && json.NewDecoder(bytes.NewReader(bytes.TrimLeft(rest, ": \t\r\n"))).Decode(value) == nil
}

func isSpecial(title string) bool { return strings.HasPrefix(strings.ToLower(title), "special:") }

// contentStart is the offset of the first sign of rendered wikitext, or -1.
func contentStart(head, body []byte) int {
	signs := []string{"mw-parser-output", "wikitable"}
	// The skin has this element on error pages too, but versions before RLCONF may have no better sign.
	if !bytes.Contains(head, []byte("RLCONF")) {
		signs = append(signs, "mw-content-text")
	}
	for _, sign := range signs {
		if at := indexInAttribute(body, sign); at >= 0 {
			return at
		}
	}
	return -1
}

// indexInAttribute finds a class or an id, and passes over the same word in a style sheet's selector.
func indexInAttribute(markup []byte, word string) int {
	for from := 1; from < len(markup); {
		at := bytes.Index(markup[from:], []byte(word))
		if at < 0 {
			break
		}
		at += from
		if strings.IndexByte(`"'= `, markup[at-1]) >= 0 {
			return at
		}
		from = at + len(word)
	}
	return -1
}

func endsDocument(markup []byte) bool {
	tail := markup[max(0, len(markup)-maxTrailer):]
	return bytes.Contains(tail, []byte("</html>")) || bytes.Contains(tail, []byte("</HTML>"))
}

// startsAnotherDocument finds the error page that a server appends when it fails halfway.
func startsAnotherDocument(markup []byte) bool {
	if !bytes.Contains(markup, []byte("<html")) {
		return false
	}
	// An article about HTML can have the same bytes in an attribute.
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		name, _ := tokens.TagName()
		if kind == html.StartTagToken && string(name) == "html" {
			return true
		}
	}
	return false
}

// saysMissing tells a 404 that the wiki wrote from that of a proxy, or of a server with no wiki at that path.
func saysMissing(page []byte) bool {
	return bytes.Contains(page, []byte(`"wgPageName"`)) || indexInAttribute(page, "noarticletext") >= 0
}

var titleElement = lazy.Regexp(`(?i)<title>([^<]{1,120})`)

// quotedTitle is an error page's title in brackets, which often names the cause; or "".
func quotedTitle(head []byte) string {
	match := titleElement().FindSubmatch(head)
	if match == nil {
		return ""
	}
	words := strings.Fields(html.UnescapeString(string(match[1])))
	return fmt.Sprintf(" (%q)", message.Printable(strings.Join(words, " ")))
}
