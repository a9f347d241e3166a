package openie

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/model/passage"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // the command line can still choose another
		panic(err)
	}
	os.Exit(m.Run())
}

var link = regexp.MustCompile(`\[\[(.*?)\]\]`)

// passage links what stands in double brackets.
func linked(marked string) (p passage.Passage) {
	for at := link.FindStringSubmatchIndex(marked); at != nil; at = link.FindStringSubmatchIndex(marked) {
		title := marked[at[2]:at[3]]
		p.Text += marked[:at[0]]
		p.Links = append(p.Links, passage.Link{Span: passage.Span{Start: len(p.Text), End: len(p.Text) + len(title)}, Title: title})
		p.Text, marked = p.Text+title, marked[at[1]:]
	}
	p.Text += marked
	return p
}

func extract(title, marked string) []Fact {
	return factsOf(Document{Title: title, Passages: []passage.Passage{linked(marked)}}, Options{})
}

// factsOf is for a document that is far within the limits.
func factsOf(document Document, options Options) []Fact {
	facts, _ := Extract(document, options)
	return facts
}

func show(facts []Fact) string {
	var lines []string
	for _, f := range facts {
		line := f.Subject.Text + " | " + f.Relation + " | " + f.Object.Text
		if f.Stance != Plain {
			line += " (" + string(f.Stance) + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestRepairedTrees(t *testing.T) {
	for sentence, want := range map[string]string{
		"At the 2012 BNP Paribas Masters he defeated Juan Mónaco.":                 "he | defeated | Juan Mónaco",
		"More than 15,000 people attend Global Finals to celebrate creativity.":    "15,000 people | attend | Global Finals",
		"The women's 200 metres at the 2010 Velmar Games was held at Elm Stadium.": "Games | was held at | Elm Stadium",
	} {
		if got := show(extract("", sentence)); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", sentence, got)
		}
	}
}

func TestClauses(t *testing.T) {
	for sentence, want := range map[string]string{
		"Ada Roe and Tom Marsh founded a school.":                  "Ada Roe | founded | a school; Tom Marsh | founded | a school",
		"Ada Roe wrote novels, plays and essays.":                  "Ada Roe | wrote | novels; Ada Roe | wrote | plays; Ada Roe | wrote | essays",
		"Ada Roe is a poet and editor.":                            "Ada Roe | is | a poet; Ada Roe | is | an editor",
		"Ada Roe and Tom Marsh married in 1950.":                   "Ada Roe and Tom Marsh | married in | 1950",
		"The road runs between Leeds and York.":                    "The road | runs between | Leeds and York",
		"Ada Roe will teach French or German.":                     "Ada Roe | will teach | French or German",
		"Ada Roe was born in Ulm in 1879.":                         "Ada Roe | was born in | Ulm; Ada Roe | was born in | 1879",
		"Ada Roe was born and raised in Leeds.":                    "Ada Roe | was born in | Leeds; Ada Roe | was raised in | Leeds",
		"Ada Roe wrote and directed the film.":                     "Ada Roe | wrote | the film; Ada Roe | directed | the film",
		"The bridge was designed by Ada Roe.":                      "The bridge | was designed by | Ada Roe",
		"Ada Roe, a French poet, won the prize.":                   "Ada Roe | is | a French poet; Ada Roe | won | the prize",
		"Ada Roe, who lives in Leeds, won the prize.":              "Ada Roe | lives in | Leeds; Ada Roe | won | the prize",
		"In 1990, Ada Roe won the prize.":                          "Ada Roe | won | the prize in 1990",
		"Ada Roe began to write novels.":                           "Ada Roe | began to write | novels",
		"Leeds is famous for its markets.":                         "Leeds | is famous for | its markets",
		"After leaving the army, Tom Marsh opened a restaurant.":   "Tom Marsh | left | the army; Tom Marsh | opened | a restaurant",
		"The election took place in 1950.":                         "The election | took place in | 1950",
		"Ada Roe gave Tom Marsh a book.":                           "Ada Roe | gave | Tom Marsh a book",
		"The committee awarded Roe the Nobel Prize.":               "The committee | awarded | Roe the Nobel Prize",
		"Tom Marsh, Jr. was born in Leeds.":                        "Tom Marsh, Jr. | was born in | Leeds",
		"Ada Roe flew to Trinidad and Tobago.":                     "Ada Roe | flew to | Trinidad and Tobago",
		"Roe and Marsh were born in Leeds and York, respectively.": "Roe and Marsh | were born in | Leeds and York respectively",
		"Ada Roe travelled with good friend Tom Marsh.":            "Ada Roe | travelled with | good friend Tom Marsh",
		"Ada Roe was sent to Leeds and played for United.":         "Ada Roe | was sent to | Leeds; Ada Roe | played for | United",
		"Ada Roe sold ten million albums in Japan, a record.":      "Ada Roe | sold | ten million albums in Japan",
		"Note: The Leeds Open was held in 1977.":                   "The Leeds Open | was held in | 1977",
		"Ada Roe is known for playing the violin.":                 "Ada Roe | is known for | playing the violin",
		"The Kings led the series but eventually lost in 7 games.": "The Kings | led | the series; The Kings | lost in | 7 games",
		"The old mill was demolished.":                             "The old mill | was | demolished",
		"The mill was never rebuilt.":                              "The mill | was never | rebuilt (negated)",
		"The income comes from fish and timber.":                   "The income | comes from | fish and timber",
		"Ada Roe taught in Leeds and York.":                        "Ada Roe | taught in | Leeds; Ada Roe | taught in | York",
		"Ada Roe lived in a house, which she sold in 1990.":        "Ada Roe | lived in | a house; Ada Roe | sold | a house in 1990",
		"Cats chase mice.":                                         "Cats | chase | mice",
		"Early life and career":                                    "",
	} {
		if got := show(extract("", sentence)); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", sentence, got, want)
		}
	}
}

func TestWhatIsNotVouchedForIsNeverPlain(t *testing.T) {
	for _, sentence := range []string{
		"Tom Marsh did not steal the money.",
		"Tom Marsh never stole the money.",
		"Tom Marsh stole no money.",
		"Neither Tom Marsh nor Ada Roe stole the money.",
		"Tom Marsh did not visit the bank or steal the money.",
		"Nobody stole the money.",
		"Tom Marsh may have stolen the money.",
		"Tom Marsh probably stole the money.",
		"Tom Marsh allegedly stole the money.",
		"Tom Marsh is said to have stolen the money.",
		"If Tom Marsh stole the money, the bank will close its doors.",
		"Had Tom Marsh stolen the money, he would have left the town.",
		"The police claimed that Tom Marsh stole the money.",
		"Ada Roe assumed that Tom Marsh stole the money.",
		"Ada Roe denied that Tom Marsh stole the money.",
		"Tom Marsh stole the money, the police said.",
		"According to the police, Tom Marsh stole the money.",
		`"Tom Marsh stole the money," said Ada Roe.`,
		"The rumour that Tom Marsh stole the money spread quickly.",
		"Did Tom Marsh steal the money?",
		"It is not true that Tom Marsh stole the money.",
		"Tom Marsh left the town without stealing the money.",
		"Tom Marsh cannot steal the money.",
		"Not once did Tom Marsh steal the money.",
		"At no time did Tom Marsh steal the money.",
		"Tom Marsh has yet to steal the money.",
		"Should the bank fail, the shops close their doors.",
		"Assuming Tom Marsh wins the race, the shops close their doors.",
		"As long as the bank pays its debts, the shops close their doors.",
		"Once the bank pays the fine, it will close its doors.",
		"Tom Marsh died before he stole the money.",
		"Ada Roe wrote a letter claiming Tom Marsh stole the money.",
		"As Ada Roe claims, Tom Marsh stole the money.",
		"Tom Marsh stole the money, Ada Roe alleges.",
		"Tom Marsh stole the money, or so he claimed.",
		"Per the indictment, Tom Marsh stole the money.",
		"In the opinion of Ada Roe, Tom Marsh stole the money.",
		"Tom Marsh allegedly entered the bank and stole the money.",
	} {
		for _, f := range extract("", sentence) {
			if steals := regexp.MustCompile(`\b(stole|stolen|steal|close)\b`).MatchString(f.Relation); steals && f.Stance == Plain {
				t.Errorf("%s gives %s", sentence, show([]Fact{f}))
			}
		}
	}
	const want = "The police | claimed | that Tom Marsh stole the money (reported); Tom Marsh | reportedly stole | the money (reported)"
	if got := show(extract("", "The police claimed that Tom Marsh stole the money.")); got != want {
		t.Error(got)
	}
}

func TestArgumentsNameTheirArticles(t *testing.T) {
	const article = "Ada Roe (born 4 March 1961) is a British [[physicist]]. She married [[Tom Marsh]] in 1990. Roe was born in a village near [[Leeds]]."
	var got []string
	for _, f := range extract("Ada Roe (physicist)", article) {
		if f.Known != nil {
			continue
		}
		if f.Subject.Title != "Ada Roe (physicist)" || f.Subject.Text != "Ada Roe" || f.Subject.Type != Person || !strings.Contains(article, f.Sentence[:10]) {
			t.Errorf("the subject of %s is %+v", f.Sentence, f.Subject)
		}
		got = append(got, f.Relation+": "+f.Object.Core+" <"+f.Object.Title+"> "+string(f.Object.Type))
	}
	want := []string{
		"was born on: 4 March 1961 <> DATE", "is: a British physicist <> NOUN_CHUNK", "married: Tom Marsh <Tom Marsh> PERSON",
		"was born in: a village near Leeds <> NOUN_CHUNK",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAClaimThatItsClauseMayTakeBackNamesNoPlainObject(t *testing.T) {
	for sentence, holds := range map[string]bool{
		"Ada Roe married [[Tom Marsh]] in Leeds in 1990.":               true,
		"At the age of 20, Ada Roe married [[Tom Marsh]].":              true,
		"Ada Roe was born in [[Paris]] to a family of bakers.":          true,
		"Ada Roe married [[Tom Marsh]] in the film.":                    false,
		"Ada Roe married [[Tom Marsh]] to her sister.":                  false,
		"In the novel, Ada Roe left her job and married [[Tom Marsh]].": false,
		"Ada Roe was born in [[Paris]] in one version of the story.":    false,
		"Ada Roe is the [[Tom Marsh]] of our age.":                      false,
	} {
		facts := extract("Ada Roe", sentence)
		if got := slices.ContainsFunc(facts, func(f Fact) bool { return f.Object.Title != "" && !f.Qualified }); got != holds || len(facts) == 0 {
			t.Errorf("%s gives %+v", sentence, facts)
		}
	}
}

func TestAVeryLongPassageKeepsItsFactsAndLinks(t *testing.T) {
	const sentences = 2500
	facts := extract("", strings.Repeat("Ada Roe married [[Tom Marsh]]. ", sentences))
	if len(facts) != sentences || slices.ContainsFunc(facts, func(f Fact) bool { return f.Object.Title != "Tom Marsh" }) {
		t.Errorf("%d facts", len(facts))
	}
}

func TestPronounsStayOnRequest(t *testing.T) {
	document := Document{Passages: []passage.Passage{linked("Ada Roe wrote a novel. She won a prize.")}}
	if got := show(factsOf(document, Options{NoCoref: true})[1:]); got != "She | won | a prize" {
		t.Error(got)
	}
	if got := show(factsOf(document, Options{})[1:]); got != "Ada Roe | won | a prize" {
		t.Error(got)
	}
}

func TestAPointerToNothingKnownGivesNoFact(t *testing.T) {
	if got := show(extract("", "Prices rose in May. This caused a riot.")); got != "Prices | rose in | May" {
		t.Error(got)
	}
}

func TestPastOf(t *testing.T) {
	for participle, want := range map[string]string{"scoring": "scored", "stopping": "stopped", "trying": "tried", "playing": "played", "co-writing": "co-wrote"} {
		if got := pastOf(participle); got != want {
			t.Errorf("%s gives %s", participle, got)
		}
	}
}

func TestAnyTextGivesWholeFacts(t *testing.T) {
	words := strings.Fields(`Ada Roe she it which who whose that if not and or , , . ( ) " - 's ? was is said born won by in of to 1990 the a [[Leeds]] é 東京 ` + "\xff")
	rapid.Check(t, func(t *rapid.T) {
		marked := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 260).Draw(t, "words"), rapid.SampledFrom([]string{" ", " ", ""}).Draw(t, "gap"))
		for _, f := range extract("Ada Roe", marked) {
			if f.Subject.Text == "" || f.Relation == "" || !strings.HasPrefix(f.Object.Text, f.Object.Core) || f.Confidence <= 0 || f.Confidence > 1 ||
				!strings.Contains(linked(marked).Text, f.Sentence) {
				t.Fatalf("%+v", f)
			}
		}
	})
}

func TestAnObjectIsNotLostToWhatFollowsIt(t *testing.T) {
	for sentence, title := range map[string]string{
		"In 1984 Tom Roe married [[Ida Marsh]] (1962) who is a sister of Pell Dorn.": "Ida Marsh",
		"Tom Roe was born in [[Velmar]], [[Norland]], to immigrant parents.":         "Velmar",
	} {
		facts := factsOf(Document{Title: "Tom Roe", Passages: []passage.Passage{linked(sentence)}}, Options{NoPatterns: true})
		if !slices.ContainsFunc(facts, func(f Fact) bool { return f.Object.Title == title && len(f.Object.Core) <= len("Velmar, Norland") }) {
			t.Errorf("%s gives %s", sentence, show(facts))
		}
	}
}
