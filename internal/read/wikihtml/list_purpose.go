package wikihtml

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/header"
)

// purpose is what a heading says of the lists under it. Of several headings, the greatest holds.
type purpose uint8

const (
	subjectMatter purpose = iota
	works                 // by the subject, even where they are written as citations
	bibliography          // works by the subject, or else the article's sources
	apparatus             // references, further reading, links to elsewhere, pictures
)

// headingNames has a line for each language.
var headingNames = map[purpose]string{
	apparatus: `
		see also, references, reference, notes, note, footnotes, endnotes, citations, sources, source, external links, external link,
		further reading, works cited, cited works, cited sources, general references, general sources, explanatory notes, other sources,
		additional reading, suggested reading, recommended reading, additional sources, primary sources, secondary sources, links,
		related articles, related pages, related topics, other websites, external sources, external references, external resources,
		further information, other pages, gallery, photo gallery, image gallery, picture gallery, contents, key, legend,
		voci correlate, collegamenti esterni, altri progetti, fonti, riferimenti, vedi anche, galleria, galleria d immagini,
		siehe auch, einzelnachweise, weblinks, literatur, anmerkungen, quellen, belege, fußnoten, nachweise, sekundärliteratur, galerie,
		voir aussi, références, liens externes, lien externe, articles connexes, article connexe, annexes, pour approfondir,
		véase también, referencias, notas, enlaces externos, fuentes, lecturas adicionales, galería, galería de imágenes,
		ver também, veja também, referências, ligações externas, ligação externa, links externos, fontes, leitura adicional, leituras adicionais, mais informação, galeria,
		zie ook, externe links, externe link, referenties, noten, voetnoten, bronnen, literatuur, galerij,
		см также, примечания, ссылки, литература, источники, комментарии, галерея,
		関連項目, 脚注, 注釈, 出典, 参考文献, 外部リンク, 関連文献, 参考資料, ギャラリー,
		参见, 參見, 参看, 參看, 参考资料, 參考資料, 參考文獻, 参考来源, 參考來源, 注释, 註釋, 注釋, 註腳, 外部链接, 外部連結, 外部連接, 外部连接,
		延伸阅读, 延伸閱讀, 相关条目, 相關條目, 扩展阅读, 擴展閱讀, 参考, 參考, 图集, 圖集,
		zobacz też, przypisy, linki zewnętrzne, uwagi,
		se även, referenser, källor, noter, externa länkar, vidare läsning,
		див також, примітки, посилання, джерела, література,
		vegeu també, referències, enllaços externs,
		odkazy, související články, externí odkazy, poznámky, literatura,
		같이 보기, 각주, 외부 링크, 참고 문헌,
		ראו גם, הערות שוליים, קישורים חיצוניים, לקריאה נוספת, ביאורים,
		انظر أيضا, انظر أيضًا, انظر أيضاً, مراجع, المراجع, مصادر, وصلات خارجية, روابط خارجية, ملاحظات`,
	bibliography: `
		bibliography, literature, bibliografia, bibliografía, bibliographie, bibliografie, bibliografi, библиография, бібліографія,
		書誌, 文献, 书目, 書目`,
	works: `
		works, work, publications, books, writings, papers, novels, essays, poetry, discography, filmography,
		opere, pubblicazioni, scritti, werke, schriften, veröffentlichungen, publikationen, œuvres, œuvre, ouvrages,
		obras, obra, publicaciones, libros, publicações, livros, werken, publicaties, сочинения, произведения, труды, публикации,
		著書, 著作, 作品, 論文`,
}

var purposes = func() map[string]purpose {
	byName := map[string]purpose{}
	for purpose, names := range headingNames {
		for name := range strings.SplitSeq(names, ",") {
			byName[strings.Join(header.Words(name), " ")] = purpose
		}
	}
	return byName
}()

// qualifiers leave a heading's purpose as it is: "Selected works", "Werke (Auswahl)".
var qualifiers = []string{
	"selected", "select", "partial", "major", "notable", "published", "main", "principal", "auswahl", "principali", "principales",
	"selectas", "selecionadas", "selectie", "избранные", "основные",
}

// conjunctions join the names in a heading such as "Notes and references".
var conjunctions = []string{"and", "e", "und", "et", "y", "en", "и"}

func purposeOf(heading string) purpose {
	words := slices.DeleteFunc(header.Words(heading), func(word string) bool { return slices.Contains(qualifiers, word) })
	if whole, known := purposes[strings.Join(words, " ")]; known {
		return whole
	}
	// Every part must be known: "Sources and tributaries" is about a river.
	joined := subjectMatter
	for len(words) > 0 {
		size := min(len(words), 2)
		if purposes[strings.Join(words[:size], " ")] == subjectMatter {
			size = 1
		}
		part := purposes[strings.Join(words[:size], " ")]
		if part == subjectMatter && !slices.Contains(conjunctions, words[0]) {
			return subjectMatter
		}
		joined, words = max(joined, part), words[size:]
	}
	return joined
}
