package wikihtml

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Head is what a page's head says of the page.
type Head struct {
	Title    string
	Revision int64
	// Article and NoArticle are both false if the page does not say. A history, a comparison and a redirect are none.
	Article, NoArticle bool
	RedirectedFrom     string // the title that was asked for, if another
	ToSection          bool   // that title leads to a part of the page
	Refresh            string // the address to which a browser is sent on at once
	Based              bool   // it sets the base of its relative links
	Whole              bool   // the data goes on past the head

	host, language string
	namespace      int64 // counts only if Article is set
}

// Chapter is the Wikipedia that the page's address is on, or "".
func (h Head) Chapter() wiki.Chapter {
	code, ok := wiki.ChapterOfHost(h.host)
	if chapter, err := wiki.ParseChapter(string(code)); ok && err == nil {
		return chapter
	}
	return ""
}

// LikelyChapter is the Wikipedia that the page seems to come from, by its address or else its language; or "".
func (h Head) LikelyChapter() wiki.Chapter {
	code, _, _ := strings.Cut(h.language, "-")
	ofLanguage, _ := wiki.ParseChapter(code)
	return cmp.Or(h.Chapter(), ofLanguage)
}

var languageTag = lazy.Regexp(`^[a-zA-Z]{2,8}(-[a-zA-Z0-9]{1,8})*$`)

func identify(data []byte, language string, known doc.Identity) *doc.Document {
	head := ReadHead(data)
	chapter := cmp.Or(head.Chapter(), known.Chapter)
	if known.File != "" && head.Chapter() == "" {
		language = cmp.Or(language, head.language)
	}
	if !languageTag().MatchString(language) {
		language = chapter.Language()
	}
	if known.Named || head.Title == "" {
		head.Title = wiki.CleanTitle(known.Title)
	}
	origin := doc.Article
	if known.File != "" {
		origin = doc.WebPage
	}
	return &doc.Document{
		Origin: origin, Title: head.Title, Chapter: chapter, Language: language,
		Revision: cmp.Or(head.Revision, known.Revision), File: known.File, Capture: known.Capture, Host: head.host,
	}
}

// ReadHead stops where the body starts, so an article's text cannot pass for metadata.
func ReadHead(data []byte) Head {
	var head Head
	var linked string
	var misescaped bool
	for t := (tags{data: data}); !head.Whole && t.next(); {
		switch {
		case t.is("body") || t.is("div") || t.is("table") || t.is("p"):
			head.Whole = true
		case t.closing:
		case t.is("html"):
			head.language = t.attr("lang")
			if _, revision, ok := strings.Cut(t.attr("about"), "/revision/"); ok {
				head.Revision, _ = strconv.ParseInt(revision, 10, 64)
			}
		case t.is("script"):
			misescaped = misescaped || t.attr("id") == "mwoffliner-jsConfigVars" // it doubles each backslash
			head.readScript(t.rawText())
		case t.is("base"):
			head.Based = true
		case t.is("meta"):
			head.readMeta(&t)
		case t.is("link"):
			if rel := t.attr("rel"); rel == "canonical" || rel == "dc:isVersionOf" {
				var path string
				head.host, path = wiki.SplitHost(t.attr("href"))
				path, _, _ = strings.Cut(path, "#")
				if escaped, ok := strings.CutPrefix(path, "/wiki/"); ok {
					linked = wiki.DecodeTitle(escaped)
				}
			}
		}
	}
	if head.Title == "" || misescaped && strings.Contains(head.Title, `\`) {
		head.Title = linked
	}
	if head.Article && head.namespace != 0 && !head.LikelyChapter().IsContentNamespace(int(head.namespace)) {
		head.Article, head.NoArticle = false, true
	}
	return head
}

func (h *Head) readMeta(t *tags) {
	if t.attr("property") == "mw:pageNamespace" {
		namespace, err := strconv.ParseInt(t.attr("content"), 10, 64)
		h.namespace = namespace
		h.Article, h.NoArticle = err == nil, err != nil
	} else if strings.EqualFold(t.attr("http-equiv"), "refresh") {
		_, address, _ := strings.Cut(t.attr("content"), "=")
		h.Refresh = strings.TrimSpace(address)
		if strings.IndexAny(h.Refresh, `'"`) == 0 {
			h.Refresh = strings.TrimSuffix(h.Refresh[1:], h.Refresh[:1])
		}
	}
}

func (h *Head) readScript(script []byte) {
	var title, from, target string
	if wiki.ConfigValue(script, `"wgPageName"`, &title) {
		h.Title = wiki.CleanTitle(title)
	}
	wiki.ConfigValue(script, `"wgRevisionId"`, &h.Revision)
	if wiki.ConfigValue(script, `"wgRedirectedFrom"`, &from) {
		wiki.ConfigValue(script, `"wgInternalRedirectTargetUrl"`, &target)
		h.RedirectedFrom = wiki.CleanTitle(from)
		h.ToSection = strings.Contains(target, "#")
	}
	if wiki.ConfigValue(script, `"wgNamespaceNumber"`, &h.namespace) {
		action, isRedirect := "view", false
		wiki.ConfigValue(script, `"wgAction"`, &action)
		wiki.ConfigValue(script, `"wgIsRedirect"`, &isRedirect)
		h.Article = action == "view" && !isRedirect && !bytes.Contains(script, []byte(`"wgDiffNewId"`))
		h.NoArticle = !h.Article
	}
}
