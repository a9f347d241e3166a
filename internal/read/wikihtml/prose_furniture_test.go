package wikihtml

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestFurnitureIsNoProse(t *testing.T) {
	story := strings.Repeat("The barge came in at dawn. ", 30) + "End."
	got := showProse(t, `<div class="story has-share-bar"><p>`+story+`</p><ul class="Post__social-links"><li>Send to Reddit</li></ul>
		<div>Share on Twitter</div><p>Follow us on Facebook.</p><p>She wrote on Twitter.</p><p>Shares on Wall Street fell.</p>
		<section id="social-life"><p>They met.</p></section><div id="newsletter_box"><p>The Velmar Post, each day.</p></div>
		<div id="costs-as-a-share-of-income">They rose.</div><p>© 2020 The Velmar Post</p></div>`)
	want := story + "|She wrote on Twitter.|Shares on Wall Street fell.|They met.|They rose."
	if got = strings.NewReplacer("(lead): ", "", "\n", "|").Replace(got); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheTitleOutlastsStrayElementsInTheHead(t *testing.T) {
	for _, stray := range []string{"", `<iframe src="a"></iframe>`, `<img src="a">`, `<div><svg><title>Logo</title></svg></div>`} {
		markup := []byte(`<html><head>` + stray + `<title>
			The  barge</title><meta property="og:site_name" content="Velmar Post"></head><body><p>It came.</p>`)
		p, err := ParseKnown(markup, doc.Identity{Chapter: "en", File: "a.html"}, new(doc.Arena))
		if err == nil {
			err = ReadProse(p, markup)
		}
		if err != nil {
			t.Fatal(err)
		}
		if p.Caption != "The barge" || p.SiteName != "Velmar Post" || len(p.Prose) != 1 {
			t.Errorf("after %q: the title is %q, the site %q, the prose %v", stray, p.Caption, p.SiteName, p.Prose)
		}
	}
}

func TestACallToASocialSiteIsNoProse(t *testing.T) {
	for paragraph, want := range map[string]string{
		"Follow Ana Brill on Twitter: @brill":                              "",
		"Follow The Velmar Post on Facebook, Instagram and X.":             "",
		"The barge came in. You can follow Ana J. Brill on Twitter at @b.": "The barge came in.",
		"The barge came in. — Follow her on Instagram":                     "The barge came in.",
		"Read more: Velmar beat Saltby":                                    "",
		"Millions follow Ana Brill on Twitter.":                            "Millions follow Ana Brill on Twitter.",
		"Following a row on Twitter, she left.":                            "Following a row on Twitter, she left.",
		"Follow the road on Xavier's map.":                                 "Follow the road on Xavier's map.",
	} {
		if got := strings.TrimSpace(strings.TrimPrefix(showProse(t, "<p>"+paragraph+"</p>"), "(lead): ")); got != want {
			t.Errorf("%s gives %q", paragraph, got)
		}
	}
}
