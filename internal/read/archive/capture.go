package archive

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// capture is one response of a crawl.
type capture struct {
	address string
	place   Entry  // with the record's offset and size
	cutBy   string // why the crawler did not store all of it, if it did not
}

// entries gives the article or the redirect that a response is, if it is one. It reuses buf.
func (c capture) entries(block []byte, buf *[]byte) []Entry {
	address, err := url.Parse(c.address)
	if err != nil {
		return nil
	}
	chapter, onWikipedia := wiki.ChapterOfHost(address.Host)
	if !onWikipedia && wiki.IsWikimedia(address) { // a dictionary's Cat is not DBpedia's
		return nil
	}
	entry := c.place
	entry.Title = articleAt(address, chapter)
	if onWikipedia {
		entry.Chapter = chapter
	}
	reply, err := parseResponse(block)
	switch {
	case err != nil:
		return damaged(entry, err)
	case reply.status == http.StatusMovedPermanently || reply.status == http.StatusPermanentRedirect:
		return moved(entry, address, reply.header.Get("Location"))
	case reply.status != http.StatusOK || !reply.isHTML():
		return nil
	case entry.Size > maxLine:
		return damaged(entry, &buffer.TooLargeError{Limit: wiki.MaxPageSize})
	case c.cutBy != "":
		return damaged(entry, errors.New("the crawler stored only its start (WARC-Truncated: "+c.cutBy+")"))
	}
	if *buf, err = reply.html(*buf); err != nil {
		return damaged(entry, err)
	}
	head := wikihtml.ReadHead(*buf)
	// A page that does not say what it is goes by its address.
	hasArticleTitle := entry.Title != "" || head.Title != "" && address.RawQuery == "" && !chapter.InNamespace(head.Title)
	if head.NoArticle || !head.Article && !hasArticleTitle {
		return nil
	}
	return Describe(entry, head)
}

// articleAt is the title in an address of the form /wiki/Title, or "".
func articleAt(address *url.URL, chapter wiki.Chapter) string {
	_, title, _ := strings.Cut(address.Path, "/wiki/")
	title = wiki.CleanTitle(title)
	if address.RawQuery != "" || chapter.InNamespace(title) {
		return ""
	}
	return title
}

// damaged reports a response only if it was to be an article.
func damaged(entry Entry, cause error) []Entry {
	if entry.Title == "" {
		return nil
	}
	entry.Kind, entry.Detail = Damaged, cause.Error()
	return []Entry{entry}
}

func moved(from Entry, address *url.URL, location string) []Entry {
	target, err := address.Parse(location)
	if err != nil {
		return nil
	}
	chapter, _ := wiki.ChapterOfHost(target.Host)
	to := articleAt(target, from.Chapter)
	if from.Title == "" || to == "" || target.Host != address.Host && chapter != from.Chapter {
		return nil
	}
	return []Entry{redirect(from.Chapter, from.Title, to, target.Fragment != "")}
}

// Describe completes a page's entry with what its head says, and adds the redirect that led to it, if one did.
func Describe(entry Entry, head wikihtml.Head) []Entry {
	entry.Title, entry.Chapter = cmp.Or(head.Title, entry.Title), cmp.Or(head.Chapter(), entry.Chapter)
	entry.Revision = cmp.Or(head.Revision, entry.Revision)
	if head.RedirectedFrom == "" {
		return []Entry{entry}
	}
	return []Entry{entry, redirect(entry.Chapter, head.RedirectedFrom, entry.Title, head.ToSection)}
}
