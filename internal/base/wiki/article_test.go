package wiki

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

func skinned(config, content string) string {
	return `<!DOCTYPE html><html><head><title>Trouble</title><script>RLCONF={` + config + `};</script></head>` +
		`<body><div id="mw-content-text">` + content + `</div></body></html>`
}

const parsed = `<div class="mw-parser-output"><p>Text</p></div>`

// notArticles are bodies that come with status 200, by words of their error.
var notArticles = map[string][]string{
	"empty page": {"", " \n"},
	"not a wiki's article": {
		`<html><head><title>Service unavailable</title></head><body><h1>Sorry!</h1></body></html>`,
		`<html><body><style>.mw-parser-output{color:red}</style>Are you a robot?</body></html>`,
		skinned(`"wgPageName":"A"`, "The servers are overloaded."),
	},
	"error page": {skinned(`"wgPageName":"A","wgIsArticle":false`, parsed)},
	"login": {
		skinned(`"wgPageName":"Special:UserLogin"`, parsed),
		skinned(`"wgPageName":"Spezial:Anmelden","wgNamespaceNumber":-1,"wgArticleId":0`, parsed),
	},
	"main page": {skinned(`"wgPageName":"Main_Page","wgIsMainPage":true`, parsed)},
	"cut off": {
		strings.TrimSuffix(skinned("", parsed), "</html>"),
		`<html><body><div class="mw-parser-output"><table><tr><td>12<html><body>Fatal error</body></html>`,
	},
}

func TestOnlyAWholeArticleIsUsedOrCached(t *testing.T) {
	for words, bodies := range notArticles {
		for _, body := range bodies {
			site := &fakeWiki{handler: func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", "text/html")
				_, _ = io.WriteString(w, body)
			}}
			dir := t.TempDir()
			client := site.client(t, Config{BaseURL: localWiki, CacheDir: dir})
			_, err := client.Page(t.Context(), "A", nil)
			if err == nil || !strings.Contains(err.Error(), words) || errors.Is(err, ErrMissing) {
				t.Errorf("%q gave %v, want %q", body, err, words)
			}
			if held, _ := CacheSize(dir); held.Bytes > 0 {
				t.Errorf("%q was cached", body)
			}

			// An earlier version cached it, with a validator that the server still honours.
			client.cache.save(pageEntry, entry{Key: client.pageKey("A"), ETag: `W/"1"`}, []byte(body))
			site.handler = echoPath
			expectPage(t, site, client, 1)
		}
	}
}

func TestUnusualArticlesPass(t *testing.T) {
	for _, page := range []string{
		skinned(`"wgPageName":"A","wgArticleId":7,"wgIsArticle":true`, parsed) + "\n<!-- cached --><script>x()</script>",
		skinned(`"wgPageName":"Main_Page","wgIsMainPage":true,"wgRedirectedFrom":"A"`, parsed),
		skinned("", `<div class="mw-parser-output"><p data-mw='<html>'>"wgArticleId":0</p></div>`),
		`<html><body class="mw-body-content mw-parser-output"></body></html>`,
		`<html><body><div id="mw-content-text"><p>Of 2014</p></div></body></html>`,
	} {
		if err := checkArticle([]byte(page), "A"); err != nil {
			t.Errorf("%q: %v", page, err)
		}
	}
}

func TestRealArticlesPass(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	for _, folder := range []string{"pages", "languages", "variants"} {
		paths, err := filepath.Glob(filepath.Join(corpus, folder, "*", "*.html"))
		must(t, err)
		for _, path := range paths {
			page, err := os.ReadFile(path)
			must(t, err)
			title := DecodeTitle(strings.TrimSuffix(filepath.Base(path), ".html"))
			if err := checkArticle(page, title); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			if checkArticle(page[:len(page)*9/10], title) == nil {
				t.Errorf("%s passes without its end", path)
			}
		}
	}
}

func TestOnlyTheWikiSaysThatAPageIsMissing(t *testing.T) {
	softMissing := func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, skinned(`"wgPageName":"A","wgArticleId":0`, ""))
	}
	for name, reply := range map[string]struct {
		handler http.HandlerFunc
		missing bool
	}{"proxy": {http.NotFound, false}, "wiki": {pagetest.NotFound, true}, "wiki, with 200": {softMissing, true}} {
		site := &fakeWiki{handler: reply.handler}
		client := site.client(t, Config{BaseURL: localWiki, CacheDir: t.TempDir()})
		client.cache.save(missingEntry, entry{Key: client.pageKey("A")}, nil) // as an earlier version did for any 404
		_, err := client.Page(t.Context(), "A", nil)
		remembered := client.cache.knowsMissing(client.pageKey("A"))
		if err == nil || errors.Is(err, ErrMissing) != reply.missing || remembered != reply.missing {
			t.Errorf("%s: %v; remembered: %v", name, err, remembered)
		}
	}
}
