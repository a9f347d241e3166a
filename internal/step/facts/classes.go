package facts

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/phrasing"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// classifier tells whether the facts that patterns have found on a page are about the right kinds of thing.
type classifier struct {
	judge *things.Judge
	page  things.Topic
	named []doc.Anchor
	team  string // the title of the one whose season the page is, or ""

	isWork bool // nothing shows the page's class, and a statement has taken it for a work

	firstSentence map[[2]string]string // by subject and key, for the relations that only one sentence may state
}

// newClassifier judges the page by its title and its prose alone, so that no statement rests on the infobox.
func newClassifier(judge *things.Judge, d *doc.Document) *classifier {
	bare := doc.Document{Origin: d.Origin, Title: d.Title, About: doc.About{Lead: d.Prose[0].Passage}}
	page := judge.Topic(&bare)
	if page.Title != d.Title { // the page lists what belongs to another
		page = things.Topic{Title: d.Title, Classes: []rdf.IRI{rdf.DBO + "List"}}
	}
	return &classifier{judge, page, d.Named, judge.Season(&bare), false, map[[2]string]string{}}
}

// Vouch gives for each fact the match that makes it a statement, or nil.
// Facts are judged in the order of the page, where the lead comes first. What a season shows of its team gets the team as its subject.
func Vouch(judge *things.Judge, d *doc.Document, facts []relations.Fact) []*openie.Match {
	var known []int
	for i := range facts {
		if len(facts[i].Known) > 0 {
			known = append(known, i)
		}
	}
	found := make([]*openie.Match, len(facts))
	if len(known) == 0 {
		return found
	}
	slices.SortStableFunc(known, func(a, b int) int { return facts[a].Passage - facts[b].Passage })
	c, ofOthers := newClassifier(judge, d), outsideLifespan(d, facts, known)
	for _, i := range known {
		if !ofOthers[sayingOf(&facts[i])] {
			found[i] = c.matchOf(&facts[i])
		}
	}
	return found
}

// matchOf gives that of a pattern which has found a fact and whose classes it fits, or nil.
func (c *classifier) matchOf(f *relations.Fact) *openie.Match {
	for i := range f.Known {
		relation := f.Known[i].Relation
		mayBeNamesake := f.Known[i].IsLaterPlace && !c.judge.IsRegion(f.Object.Title)
		if mayBeNamesake || !c.admits(f, relation) || !c.keepsToOneKind(f, relation) {
			continue
		}
		if relation.OfTeam && c.isSeason(f.Subject.Title) {
			if f.Subject.Title != c.page.Title || c.team == "" {
				continue
			}
			f.Subject = openie.Argument{Text: c.team, Core: c.team, Title: c.team, Type: openie.Organization}
		}
		key := [2]string{f.Subject.Title, relation.Key}
		first := c.firstSentence[key]
		if relation.Once && first != "" && first != f.Sentence {
			continue
		}
		if !c.judge.IsRegion(f.Object.Title) { // the lead may name the county, and a later sentence the village
			c.firstSentence[key] = f.Sentence
		}
		return &f.Known[i]
	}
	return nil
}

// keepsToOneKind notes that a page of no known class is taken for a work, and then refuses to take it for an organisation.
// "Created by" is said of a series and of a company.
func (c *classifier) keepsToOneKind(f *relations.Fact, relation *phrasing.Relation) bool {
	if f.Subject.Title != c.page.Title || len(c.page.Classes) > 0 {
		return true
	}
	c.isWork = c.isWork || c.areAll(relation.Subjects, "Work")
	return !c.isWork || !c.areAll(relation.Subjects, "Organisation")
}

func (c *classifier) areAll(classes phrasing.Classes, above rdf.IRI) bool {
	isOther := func(name string) bool { return !c.judge.IsA(rdf.DBO+rdf.IRI(name), rdf.DBO+above) }
	return !classes.IsOpen && !slices.ContainsFunc(classes.Names, isOther)
}

func (c *classifier) isSeason(title string) bool {
	const season = rdf.DBO + "SportsSeason"
	return c.judge.Shows(title, season) || title == c.page.Title && c.judge.Is(c.page, season)
}

// isPageNamesake finds an article such as the title song of an album. The page's sentences may as well mean its own subject.
func (c *classifier) isPageNamesake(title string) bool {
	return title != c.page.Title && passage.Unqualified(title) == passage.Unqualified(c.page.Title)
}

// areListed finds two buildings of one kind, of which neither lies in the other: "A Airport, located in B, C Airport and D".
func (c *classifier) areListed(f *relations.Fact) bool {
	class := c.judge.Guess(f.Subject.Title).Shown()
	return c.judge.IsA(class, rdf.DBO+"ArchitecturalStructure") && c.judge.Guess(f.Object.Title).Shown() == class
}

// isGenericRedirect finds a link such as [[Municipal Stadium]], which leads to some other thing of that name, or to a list of them.
func (c *classifier) isGenericRedirect(title string) bool {
	isRedirect := slices.ContainsFunc(c.named, func(link doc.Anchor) bool { return link.Redirect && link.Title == title })
	return isRedirect && nlp.IsGeneric(title)
}

// leadsAstray tells whether a redirect's target is of none of the classes, as when a musician's name leads to the band.
func leadsAstray(judge *things.Judge, title, target string, wanted phrasing.Classes) bool {
	isPossible := func(name string) bool { return !judge.Excludes(target, rdf.DBO+rdf.IRI(name)) }
	isOfOtherClass := len(wanted.Names) > 0 && !wanted.IsOpen && !slices.ContainsFunc(wanted.Names, isPossible)
	return target != title && (judge.Excludes(target, "") || isOfOtherClass)
}

func (c *classifier) admits(f *relations.Fact, relation *phrasing.Relation) bool {
	if c.isPageNamesake(f.Subject.Title) || !c.fits(f.Subject, relation.Subjects, subjectChance) || c.areListed(f) {
		return false
	}
	isShown := func(name string) bool { return c.judge.Shows(f.Subject.Title, rdf.DBO+rdf.IRI(name)) }
	switch {
	case relation.Unguessed && f.Subject.Title != c.page.Title && !slices.ContainsFunc(relation.Subjects.Names, isShown):
		return false
	case relation.TakesText:
		return true
	case len(relation.Objects.Names) > 0 && c.isGenericRedirect(f.Object.Title):
		return false
	case len(relation.Objects.Names) > 0 && relation.Objects.IsOpen:
		return c.fits(f.Object, relation.Objects, 0)
	case len(relation.Objects.Names) > 0:
		return c.fits(f.Object, relation.Objects, objectChance)
	case len(relation.Titled) > 0:
		return !c.judge.Excludes(f.Object.Title, "")
	}
	// Nothing vouches for a link such as [[Association football|player]].
	return f.Object.Type == openie.Date || strings.EqualFold(f.Object.Title, f.Object.Text)
}

// How much a title must look like one of its class. A pattern says more of its object's class than of its subject's.
const subjectChance, objectChance = 0.6, 0.25

// broadClasses are all that a guess can tell of a subject, besides the telling ones: a band's name looks like an airline's.
var broadClasses = []string{"Work", "Organisation", "Event"}

// recognized are the classes of which the recognizer's type is evidence enough.
var recognized = map[openie.Type][]string{
	openie.Person:       {"Person", "Agent"},
	openie.Location:     {"Place", "PopulatedPlace", "Settlement"},
	openie.Organization: {"Organisation", "Agent"},
}

func (c *classifier) fits(a openie.Argument, wanted phrasing.Classes, leastChance float32) bool {
	if c.judge.Excludes(a.Title, "") {
		return false
	}
	isPage := a.Title == c.page.Title
	guess := c.judge.Guess(a.Title)
	return slices.ContainsFunc(wanted.Names, func(name string) bool {
		class := rdf.DBO + rdf.IRI(name)
		if isPage && len(c.page.Classes) > 0 {
			isOther := slices.ContainsFunc(c.page.Classes, func(known rdf.IRI) bool { return c.judge.Disjoint(known, class) })
			return c.judge.Is(c.page, class) || wanted.IsOpen && !isOther
		}
		if c.judge.Excludes(a.Title, class) || name == "Settlement" && c.judge.IsRegion(a.Title) {
			return false
		}
		if isPage && wanted.IsOpen || slices.Contains(recognized[a.Type], name) || c.judge.Shows(a.Title, class) {
			return true
		}
		if name != "Person" && c.judge.IsA(class, rdf.DBO+"Person") { // a name does not show a trade
			return false
		}
		isGuessable := isPage || leastChance < subjectChance ||
			slices.Contains(broadClasses, name) || slices.Contains(c.judge.Telling(), class)
		return isGuessable && c.judge.ChanceIfExpected(guess, class) >= leastChance
	})
}
