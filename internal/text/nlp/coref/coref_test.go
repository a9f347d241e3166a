package coref_test

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/testkit/texttest"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/coref"
)

// resolve gives the referent of the last token with each text. A line is a passage.
func resolve(title, source string) map[string]coref.Referent {
	var passages []passage.Passage
	for line := range strings.Lines(source) {
		passages = append(passages, texttest.Marked(line))
	}
	var reader nlp.Reader
	reader.StartArticle(title)
	resolver, last := coref.New(title, passages), map[string]coref.Referent{}
	for i := range passages {
		for _, s := range reader.Read(&passages[i]) {
			for j, referent := range resolver.Next(&s) {
				last[s.Tokens[j].Text] = referent
			}
		}
	}
	return last
}

const (
	painter = "Helen Mary Varnley (born Helen Stroud; 4 May 1950) is an English painter. She lives in Leeds.\n"
	band    = "Glass Harbour is an English rock band from Leeds.\n"
)

func TestReferents(t *testing.T) {
	for _, c := range []struct{ name, title, source, token, want string }{
		{"subject of the last sentence", "", "Peter Holm met Mary Quill in 1990. He was a baker.", "He", "Peter Holm"},
		{"gender", "", "Peter Holm met Mary Quill in 1990. She was a baker.", "She", "Mary Quill"},
		{"surname with a particle", "", "Pieter van Holm was a baker. Van Holm died in 1990.", "Van Holm", "Pieter van Holm"},
		{"initials", "Northern Chess League", "The Northern Chess League (NCL) is a club in Leeds.\nIn 1990 the NCL grew.", "NCL", "Northern Chess League"},
		{"reflexive", "", "Peter Holm said that John Marsh had hurt himself.", "himself", "John Marsh"},
		{"name that follows", "", "After his return, Peter Holm opened a shop.", "his", "Peter Holm"},
		{"company", "", "Norvik Corporation was founded in 1990. It opened a factory in 1995.", "It", "Norvik Corporation"},
		{"expletive", "", "Norvik Corporation closed in 1990. It is not plain why the owners left.", "It", ""},
		{"two people", "", "Peter Holm and Mary Quill met in 1990. They married in 1995.", "They", ""},
		{"first person", "", `Peter Holm said, "I left."`, "I", ""},
		{"page's subject", "Helen Varnley", painter + "The war ended. Prices rose. Shops closed. Years passed.\nIn 1980 she moved to York.", "she", "Helen Varnley"},
		{"lead name", "Helen Varnley", painter, "Helen Mary Varnley", "Helen Varnley"},
		{"birth name", "Helen Varnley", painter + "Stroud went to school in York.", "Stroud", "Helen Varnley"},
		{"surname after a relative", "Helen Varnley", painter + "Her father was Tom Varnley.\nVarnley studied in York.", "Varnley", "Helen Varnley"},
		{"surname after a list of relatives", "Helen Varnley", painter + "Her son Tom Varnley and his two brothers came. Varnley led the talks.", "Varnley", "Helen Varnley"},
		{"surname after a given name", "Helen Varnley", painter + "Her sister is Ida Varnley. Ida won a cup. Varnley studied in York.", "Varnley", "Helen Varnley"},
		{"surname after a role", "Helen Varnley", painter + "As a junior Varnley won a cup.", "Varnley", "Helen Varnley"},
		{"surname before an adverb", "Joan Rivers", "Joan Rivers (born 1933) is an actress.\nRivers also appeared in a show.", "Rivers", "Joan Rivers"},
		{"surname that is a month", "Don January", "Donald Ray January (born 1929) is a golfer.\nDuring the 1963 Open, January had a long putt.", "January", "Don January"},
		{"month that is a surname", "Don January", "Donald Ray January (born 1929) is a golfer.\nThe round in January was long.", "January", ""},
		{"family name first", "Song Min-ho", "Song Min-ho (born 1985) is an actor.\nSong would later play a skater.", "Song", "Song Min-ho"},
		{"surname after a child's birth", "Helen Varnley", painter + "Her daughter, Ida Varnley, was born in 1981. In 1982, Varnley sold a picture.", "Varnley", "Helen Varnley"},
		{"rank in the lead", "Tom Marsh", "Captain (later Squadron Leader) Tom Marsh was an Australian flying ace.", "Captain", "Tom Marsh"},
		{"relative", "Helen Varnley", painter + "Her father was Tom Varnley.", "Tom Varnley", "Tom Varnley"},
		{"prize", "Helen Varnley", painter + "The city gives the Varnley Prize each year.", "Varnley Prize", "Varnley Prize"},
		{"surname after a year", "Helen Varnley", painter + "On May 4, 2010 Varnley was seen in York.", "Varnley", "Helen Varnley"},
		{"peerage", "John Marsh, 1st Baron Tolmouth", "John Marsh, 1st Baron Tolmouth (born 1950) is a British politician.\nTolmouth studied law.", "Tolmouth", "John Marsh, 1st Baron Tolmouth"},
		{"month", "", "Peter May was a baker. The shop closed on 13 May 2008.", "May", ""},
		{"place", "Helen Varnley", painter + "A school opened in Varnley.", "Varnley", "Varnley"},
		{"description", "Glass Harbour", band + "In 1999 the band moved to York.", "band", "Glass Harbour"},
		{"description of another", "Glass Harbour", band + "The singer joined the band that his brother led.", "band", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := resolve(c.title, c.source)[c.token]
			if got.Text != c.want || c.want != "" && (got.Chance < 0.5 || got.Chance > 1) {
				t.Errorf("%q is %+v, want %q", c.token, got, c.want)
			}
		})
	}
}

func TestAnHonorificShowsGender(t *testing.T) {
	if got := resolve("", "Mr. Holm met Mrs. Quill in 1990. She was a baker.")["She"]; !strings.HasSuffix(got.Text, "Quill") {
		t.Errorf("she is %+v", got)
	}
}

func TestLaterMentionsKeepTheLink(t *testing.T) {
	got := resolve("", "[[Peter Holm (writer)|Peter Holm]] joined [[Norvik Corporation]].\nHolm left Norvik when he was old.")
	for token, want := range map[string]string{"Holm": "Peter Holm (writer)", "he": "Peter Holm (writer)", "Norvik": "Norvik Corporation"} {
		if got[token].Title != want {
			t.Errorf("%q is %+v, want the article %q", token, got[token], want)
		}
	}
}

func TestDoubtLowersTheChance(t *testing.T) {
	plain := resolve("", "Peter Holm was a baker. Mary Quill admired his bread.")["his"]
	doubted := resolve("", "The prize went to Peter Holm and John Marsh. Mary Quill admired his bread.")["his"]
	if doubted.Chance >= plain.Chance || doubted.Chance > 0.8 {
		t.Errorf("with one man %+v, with two %+v", plain, doubted)
	}
}

func FuzzAnyText(f *testing.F) {
	f.Add("", "He")
	f.Add(" (film)", "It is. ) They and their, his")
	f.Add("Sir ", "Sir  X is a man. X, his son, and he")
	f.Add("Helen Varnley", painter)
	f.Fuzz(func(t *testing.T, title, source string) {
		for token, referent := range resolve(title, source) {
			if !(referent.Chance >= 0 && referent.Chance <= 1) {
				t.Errorf("%q is %+v", token, referent)
			}
		}
	})
}
