package wiki

import (
	"net/url"
	"path"
	"strings"
	"sync"
	"unicode"
)

// ChapterOfHost is the chapter that a host name such as pt.m.wikipedia.org belongs to.
func ChapterOfHost(host string) (Chapter, bool) {
	code, ok := strings.CutSuffix(host, ".wikipedia.org")
	code = strings.TrimSuffix(code, ".m")
	return Chapter(code), ok && code != "www" && code != "" && !strings.ContainsAny(code, "./@:%")
}

// SplitHost cuts an absolute or protocol-relative address into its host and the rest. Other addresses have no host.
func SplitHost(href string) (host, rest string) {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(strings.TrimPrefix(href, "https:"), "http:"), "//")
	if !ok {
		return "", href
	}
	if slash := strings.IndexByte(rest, '/'); slash >= 0 {
		return rest[:slash], rest[slash:]
	}
	return rest, ""
}

// LinkTarget is the article that a link names, on a page of this chapter that came from ownHost.
// A link to a part of a page, a file, another wiki or an outside site names none.
func (c Chapter) LinkTarget(href, ownHost string) (title string, ok bool) {
	host, rest := SplitHost(href)
	if host != "" && host != ownHost {
		if chapter, ok := ChapterOfHost(host); !ok || chapter != c {
			return "", false
		}
	}
	rest, fragment, _ := strings.Cut(rest, "#")
	rest, query, _ := strings.Cut(rest, "?")
	if fragment != "" || query != "" && !strings.Contains(query, "redlink=1") && query != "redirect=no" {
		return "", false
	}
	if escaped, ok := strings.CutPrefix(rest, "/wiki/"); ok {
		title = DecodeTitle(escaped)
	} else if escaped, ok := strings.CutPrefix(rest, "./"); ok {
		title = DecodeTitle(escaped)
	} else if strings.HasSuffix(rest, "/index.php") {
		values, _ := url.ParseQuery(query) // a broken pair leaves the others usable
		title = CleanTitle(values.Get("title"))
	}
	if title == "" || !c.isArticle(title) {
		return "", false
	}
	return c.Capitalize(title), true
}

// namespaces are the names of non-article namespaces. English ones work on every Wikipedia.
var namespaces = sync.OnceValue(func() map[Chapter]map[string]bool {
	sets := map[Chapter]map[string]bool{}
	for chapter, names := range map[Chapter]string{
		"en": "media special talk user wikipedia project file image mediawiki template help category portal draft module book timedtext wp mos",
		"de": "medium spezial diskussion benutzer benutzerin datei bild vorlage hilfe kategorie modul",
		"es": "medio especial discusión usuario usuaria archivo imagen plantilla ayuda categoría wikiproyecto módulo",
		"fr": "média spécial discussion utilisateur utilisatrice wikipédia fichier modèle aide catégorie portail projet référence",
		"it": "speciale discussione discussioni utente immagine aiuto categoria portale progetto modulo bozza",
		"ja": "メディア 特別 ノート 利用者 ファイル 画像 ヘルプ カテゴリ プロジェクト モジュール",
		"nl": "speciaal overleg gebruiker bestand afbeelding sjabloon categorie portaal",
		"pt": "multimédia especial discussão usuário usuária usuário(a) wikipédia ficheiro arquivo imagem predefinição ajuda categoria livro módulo",
		"ru": "медиа служебная обсуждение участник участница википедия файл шаблон справка категория портал проект модуль инкубатор",
		"zh": "媒体 特殊 讨论 用户 维基百科 文件 檔案 模板 帮助 分类 分類 主题 模块 wikiproject",
	} {
		sets[chapter] = map[string]bool{}
		for name := range strings.FieldsSeq(names) {
			sets[chapter][name] = true
		}
	}
	return sets
})

func (c Chapter) isArticle(title string) bool {
	prefix, name, found := strings.Cut(title, ":")
	if !found || strings.HasPrefix(name, " ") { // no namespace is followed by a space
		return true
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".svg", ".png", ".jpg", ".jpeg", ".gif", ".ogg", ".webm", ".pdf", ".tif", ".webp":
		return false
	}
	if _, known := namespaces()[c]; !known {
		// Text is never false, so where the namespaces are unknown, whatever looks like one is one.
		return strings.ContainsFunc(prefix, unicode.IsDigit)
	}
	return !c.InNamespace(title)
}

// InNamespace tells whether a title starts with the name of a namespace that wikitab knows, such as Category.
func (c Chapter) InNamespace(title string) bool {
	prefix, name, found := strings.Cut(title, ":")
	if !found || strings.HasPrefix(name, " ") {
		return false
	}
	first, _, _ := strings.Cut(strings.ToLower(prefix), " ") // "Template talk", "Discussion Projet"
	return namespaces()[c][first] || namespaces()[English][first]
}
