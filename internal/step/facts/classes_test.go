package facts

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/phrasing"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
)

var wikiLink = regexp.MustCompile(`\[\[(?:([^|\]]*)\|)?([^\]]*)\]\]`)

// paragraphOf reads links as in wikitext.
func paragraphOf(marked string) (p doc.Paragraph) {
	for found := wikiLink.FindStringSubmatch(marked); found != nil; found = wikiLink.FindStringSubmatch(marked) {
		before, after, _ := strings.Cut(marked, found[0])
		span := passage.Span{Start: len(p.Text + before), End: len(p.Text + before + found[2])}
		p.Links = append(p.Links, passage.Link{Span: span, Title: cmp.Or(found[1], found[2])})
		p.Text, marked = p.Text+before+found[2], after
	}
	p.Text += marked
	return p
}

// statementsOf gives "property object", after the subject unless that is the page's.
func statementsOf(t *testing.T, judge *things.Judge, d *doc.Document) (statements []string) {
	found, err := relations.Find(d, openie.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, match := range Vouch(judge, d, found) {
		if match == nil {
			continue
		}
		f := &found[i]
		if match.Confidence <= 0 || match.Confidence > 1 || !strings.Contains(d.Prose[f.Passage].Text, f.Sentence) {
			t.Errorf("%s has the confidence %v and the sentence %q", d.Title, match.Confidence, f.Sentence)
		}
		statement := f.Subject.Title + ": " + match.Relation.Property + " " + cmp.Or(f.Object.Title, f.Object.Core)
		statements = append(statements, strings.TrimPrefix(statement, d.Title+": "))
	}
	return slices.Compact(slices.Sorted(slices.Values(statements)))
}

// Empty lines part the file's pages. A page is its title, its paragraphs, and after "= " all of its statements.
func TestPagesGiveTheirStatementsAndEveryPropertyHasOne(t *testing.T) {
	file, err := os.ReadFile("testdata/pages.txt")
	if err != nil {
		t.Fatal(err)
	}
	judge, shown := things.New(ontology.Default(), "en"), map[string]bool{}
	for page := range strings.SplitSeq(strings.TrimSpace(string(file)), "\n\n") {
		lines := strings.Split(page, "\n")
		d := &doc.Document{Origin: doc.Article, Title: lines[0], Language: "en"}
		var want []string
		for _, line := range lines[1:] {
			if statements, isResult := strings.CutPrefix(line, "= "); isResult {
				want = append(want, strings.Split(statements, "; ")...)
			} else {
				d.Prose = append(d.Prose, paragraphOf(line))
			}
		}
		got := statementsOf(t, judge, d)
		for _, statement := range want {
			property, _, _ := strings.Cut(statement, " ")
			shown[property] = true
			if !slices.Contains(got, statement) {
				t.Errorf("%s lacks %s", d.Title, statement)
			}
		}
		for _, statement := range got {
			if !slices.Contains(want, statement) {
				t.Errorf("%s gives %s", d.Title, statement)
			}
		}
	}
	for _, relation := range phrasing.English().Relations {
		if !shown[relation.Property] {
			t.Errorf("no page shows %s", relation.Property)
		}
	}
}

func TestARedirectWithAGenericTitleIsNoObject(t *testing.T) {
	judge := things.New(ontology.Default(), "en")
	for _, c := range []struct {
		link     doc.Anchor
		isStated bool
	}{
		{doc.Anchor{Title: "Municipal Stadium", Redirect: true}, false},
		{doc.Anchor{Title: "Municipal Stadium"}, true},
		{doc.Anchor{Title: "Velmar Stadium", Redirect: true}, true},
	} {
		lead := paragraphOf("Oak Town F.C. is a football club. The club plays its home games at [[" + c.link.Title + "]].")
		d := &doc.Document{Title: "Oak Town F.C.", Language: "en", Prose: []doc.Paragraph{lead}, Named: []doc.Anchor{c.link}}
		if got := statementsOf(t, judge, d); slices.Contains(got, "ground "+c.link.Title) != c.isStated {
			t.Errorf("%+v gives %v", c.link, got)
		}
	}
}

func TestARedirectMustLeadToAThingOfTheClass(t *testing.T) {
	judge, person := things.New(ontology.Default(), "en"), phrasing.Classes{Names: []string{"Person"}}
	for target, want := range map[string]bool{"The Owls (band)": true, "List of Low Tide characters": true, "Thomas Marsh": false} {
		if leadsAstray(judge, "Tom Marsh", target, person) != want {
			t.Errorf("of %s, it is not %v", target, want)
		}
	}
}
