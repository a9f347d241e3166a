package wiki

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/web"
)

// MaxPageSize is the limit on one page's HTML, in bytes.
const MaxPageSize = 32 << 20

// ErrMissing says that a wiki has no page of a name.
var ErrMissing = errors.New("no such page")

// Page gives the HTML of a page, or of its target if it is a redirect. It reuses buf's storage.
// Only a whole article is returned or cached.
func (c *Client) Page(ctx context.Context, title string, buf []byte) ([]byte, error) {
	if err := checkTitle(title); err != nil {
		return nil, err
	}
	key := c.pageKey(title)
	cached, html, found := c.cache.load(pageEntry, key, buf)
	if found && checkArticle(html, title) != nil { // earlier versions kept any reply with status 200
		c.cache.remove(pageEntry, key)
		cached, found = entry{}, false
	}
	if found && (c.config.Offline || c.cache.fresh(pageEntry, key)) {
		return html, nil
	}
	if c.config.Offline {
		return nil, ErrOffline
	}
	if c.cache.knowsMissing(key) {
		return nil, c.missing()
	}

	address, err := c.address("/wiki/" + URLPath(title))
	if err != nil {
		return nil, err
	}
	request := web.Request{URL: address, Header: cached.conditions(), Lane: c.lanes.pages, Limit: MaxPageSize}
	if !found { // else buf holds the copy that a 304 confirms
		request.Buffer = buf
	}
	reply, err := c.do(ctx, request)
	if err != nil {
		return nil, err
	}
	if reply.Status == http.StatusNotModified && found {
		c.cache.renew(pageEntry, key)
		return html, nil
	}
	err = checkReply(reply, title)
	if errors.Is(err, ErrMissing) {
		c.cache.remove(pageEntry, key)
		c.cache.save(missingEntry, entry{Key: missingKey(key)}, nil)
		return nil, c.missing()
	}
	if err != nil {
		return nil, err
	}
	c.cache.remove(missingEntry, missingKey(key))
	about := entry{Key: key, ETag: reply.Header.Get("ETag"), Modified: reply.Header.Get("Last-Modified")}
	c.cache.save(pageEntry, about, reply.Body)
	return reply.Body, nil
}

func (c *Client) pageKey(title string) string { return c.base.Redacted() + "/wiki/" + URLPath(title) }

func (c *Client) missing() error { return fmt.Errorf("%w on %s", ErrMissing, c.Host()) }

// conditions are the headers that let a server answer "not modified".
func (e entry) conditions() http.Header {
	header := http.Header{}
	if e.ETag != "" {
		header.Set("If-None-Match", e.ETag)
	}
	if e.Modified != "" {
		header.Set("If-Modified-Since", e.Modified)
	}
	return header
}

// checkReply gives nil for a whole article, and ErrMissing if the wiki itself says that it has none.
func checkReply(reply *web.Reply, title string) error {
	notFound := reply.Status == http.StatusNotFound || reply.Status == http.StatusGone
	media := strings.ToLower(reply.Header.Get("Content-Type"))
	switch {
	case notFound && saysMissing(reply.Body):
		return ErrMissing
	case notFound:
		return fmt.Errorf(`%w, which is not the wiki's own "no such page"; check the wiki's address`, reply.Err())
	case reply.Status != http.StatusOK:
		return reply.Err()
	case media != "" && !strings.Contains(media, "html"):
		return fmt.Errorf("%s sent %q, not a page", reply.URL.Host, media)
	}
	if err := checkArticle(reply.Body, title); err != nil {
		return fmt.Errorf("%s sent %w", reply.URL.Host, err)
	}
	return nil
}

// checkTitle refuses names that no article has, and those that would lead outside /wiki/.
func checkTitle(title string) error {
	const longest = 255
	padded := "/" + title + "/"
	switch {
	case title == "":
		return errors.New("the page's name is empty")
	case len(title) > longest:
		return fmt.Errorf("a page's name has at most %d bytes", longest)
	case strings.ContainsAny(title, "#<>[]|{}") || strings.ContainsFunc(title, unicode.IsControl):
		return errors.New("a page's name cannot hold # < > [ ] | { } or control characters")
	case strings.Contains(padded, "/../") || strings.Contains(padded, "/./"):
		return errors.New("a page's name cannot have . or .. as a part")
	case isSpecial(title):
		return errors.New("special pages are not articles, and are closed to robots")
	}
	return nil
}
