package wikihtml

import (
	"testing"

	"github.com/wikitab/wikitab/internal/model/passage"
)

func TestTextThatAttributesHold(t *testing.T) {
	variant := func(rule string) string { return `<span data-mw-variant='` + rule + `'></span>` }
	for markup, want := range map[string]string{
		`7<math data-mw='{"body":{"extsrc":"\\pi"}}'><mi>π</mi></math>`:                    `7\pi`,
		`7<math><msqrt><mn>2</mn></msqrt></math>`:                                          "7" + passage.Formula,
		`7<math><mn>2</mn></math>`:                                                         `7\,2`,
		`<math><mrow><mn>2</mn></mrow></math>`:                                             "2",
		`<math><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></math>`: "x^2",
		variant(`{"twoway":[{"l":"zh-hans","t":"岭"},{"l":"zh-hk","t":"嶺"}]}`):              "岭",
		variant(`{"twoway":[{"l":"zh-hans","t":"岭"},{"l":"zh","t":"嶺"}]}`):                 "嶺",
		variant(`{"oneway":[{"f":"甲","l":"zh-hk","t":"乙"}]}`):                              "甲",
		variant(`{"filter":{"l":["zh-hk"],"t":"a &amp;amp; b"}}`):                          "a & b",
		variant(`{"disabled":{"t":"&lt;b>a&lt;/b>&lt;br>b"}}`):                             "a\nb",
		`a<meta data-mw-variant='{"add":true,"twoway":[{"l":"zh","t":"b"}]}'>`:             "a",
		`<span data-mw-variant='{"disabled":{"t":"a"}}'>b</span>`:                          "b",
	} {
		p, err := Parse([]byte(`<table class="wikitable"><tr><th>A</th></tr><tr><td>`+markup+"</td></tr></table>"), "Page", "zh")
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Tables[0].Rows[0].Cells[0].Text; got != want {
			t.Errorf("%s: got %q, want %q", markup, got, want)
		}
	}
}
