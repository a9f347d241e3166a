package text

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/passage"
)

func cut(p passage.Passage) string {
	var sentences []string
	for sentence := range Sentences(Tokenize(nil, p)) {
		var words []string
		for _, t := range sentence {
			words = append(words, p.Text[t.Start:t.End])
		}
		sentences = append(sentences, strings.Join(words, " "))
	}
	return strings.Join(sentences, " ¶ ")
}

func TestTokensAndSentences(t *testing.T) {
	for text, want := range map[string]string{
		"She didn't go. Roe’s well-known co-author did.": "She did n't go . ¶ Roe ’s well - known co-author did .",
		"Dr. J. R. Roe paid $1,200.50 (4.5%) at 3:45.":   "Dr. J. R. Roe paid $ 1,200.50 ( 4.5 % ) at 3:45 .",
		"He left the U.S. The army stayed.":              "He left the U.S. ¶ The army stayed .",
		"The U.S. Army was world no. 1 for O'Neal.":      "The U.S. Army was world no. 1 for O'Neal .",
		`He said, "Go." "Why?" she asked.`:               `He said , " Go . " ¶ " Why ? " she asked .`,
		"`` No , '' he does n't say .":                   "`` No , '' he does n't say .",
		"See www.example.org/a.b, then.Next one":         "See www.example.org/a.b , then . ¶ Next one",
	} {
		if got := cut(passage.Passage{Text: text}); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestALinkIsKeptAndNeverCut(t *testing.T) {
	p := passage.Passage{Text: "In Help! Again it ends.", Links: []passage.Link{{Span: passage.Span{Start: 3, End: 14}, Title: "Help"}}}
	if tokens := Tokenize(nil, p); cut(p) != "In Help ! Again it ends ." || tokens[0].Link != 0 || tokens[3].Link != 1 || tokens[4].Link != 0 {
		t.Errorf("%s: %+v", cut(p), tokens)
	}
}

func TestAnEndlessSentenceIsCut(t *testing.T) {
	if got := strings.Count(cut(passage.Passage{Text: strings.Repeat("a ", 2*LongestSentence+1)}), "¶"); got != 2 {
		t.Errorf("%d cuts", got)
	}
}
