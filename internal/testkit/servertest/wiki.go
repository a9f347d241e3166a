package servertest

import (
	"bytes"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// Wiki is the test MediaWiki. All tests share its pages, so each should use titles of its own.
type Wiki struct {
	URL string // the value for --wiki
	t   testing.TB
}

// OpenWiki finds the wiki that WIKITAB_TEST_WIKI names.
func OpenWiki(t testing.TB) *Wiki {
	t.Helper()
	return &Wiki{URL: address(t, "WIKITAB_TEST_WIKI"), t: t}
}

// Put creates or replaces a page.
func (w *Wiki) Put(title, wikitext string) {
	w.t.Helper()
	const anonymousToken = `+\`
	form := url.Values{"action": {"edit"}, "format": {"json"}, "title": {title}, "text": {wikitext}, "token": {anonymousToken}}
	reply := send(w.t, http.MethodPost, w.URL+"/w/api.php", "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
	if !bytes.Contains(reply, []byte(`"result":"Success"`)) {
		w.t.Fatalf("cannot save %q: %s", title, reply)
	}
}

// Redirect makes one title lead to another.
func (w *Wiki) Redirect(from, to string) {
	w.t.Helper()
	w.Put(from, "#REDIRECT [["+to+"]]")
}
