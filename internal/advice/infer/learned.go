package infer

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// The chances from which a learned relation is strong, and fair. `learnrelations -validate` shows how often each is right.
const (
	StrongChance = 0.7
	FairChance   = 0.3
)

// Candidate is a relation that may join two columns of a table.
type Candidate struct {
	From, To int // the columns' places
	Property string
	Features Features
	Chance   float32

	subject, object *sampled
	option          *option
}

// Candidates lists all that the model would choose from, if no rule and no recipe spoke of a table.
func (in *Inferrer) Candidates(table Table) (all []Candidate) {
	r := in.read(table, in.evidence().judge, ontology.Weak)
	if r == nil {
		return nil
	}
	for _, object := range r.columns {
		all = r.appendCandidates(all, r.columns, object)
	}
	return all
}

func (r *reading) appendCandidates(all []Candidate, subjects []*sampled, object *sampled) []Candidate {
	isUnlinked := object.isOfWords() && len(object.guesses) == 0 && object.class != country
	if isUnlinked || object.class == "" && r.evidence().senseOf(object.Header).isEmpty() {
		return all
	}
	for _, subject := range subjects {
		if subject == object || subject.class == "" {
			continue
		}
		options := r.evidence().options(subject.class, object.class, object.Header)
		for i := range options {
			fit, fits := r.fitFor(&options[i], object)
			if !fits {
				continue
			}
			c := Candidate{From: subject.index, To: object.index, Property: options[i].Name, Features: options[i].features}
			c.subject, c.object, c.option = subject, object, &options[i]
			c.Features[objectFit] = fit
			r.addLayout(&c)
			c.Chance = r.evidence().Chance(&c.Features)
			all = append(all, c)
		}
	}
	return all
}

// fitFor tells from 0 to 1 how well a column's values suit a property.
func (r *reading) fitFor(o *option, c *sampled) (fit float32, fits bool) {
	const untold = 0.5
	switch {
	case o.Object != c.isOfWords():
		return 0, false
	case !o.Object:
		return untold, isOfTime(o.Property) == c.isOfTimes()
	case o.wanted == "":
		return untold, true
	case c.class == country || o.wanted == country:
		return 1, c.class == country && r.judge.IsA(country, o.wanted)
	case r.judge.IsA(c.class, o.wanted) && c.strength == ontology.Strong:
		return 1, true
	}
	fit = r.support(c, o.wanted, math.MaxFloat32)
	return fit, fit >= mayBe
}

func (r *reading) addLayout(c *Candidate) {
	f := &c.Features
	f[isSubjectUnsure] = flag(c.subject.strength < ontology.Strong)
	f[isSubjectMain] = flag(c.subject == r.main)
	f[isSubjectBeside] = flag(c.From == c.To-1 || c.From == c.To+1)
	f[isSubjectLater] = flag(c.From > c.To)
	f[isObjectMain] = flag(c.object == r.main)
	f[isOfOccasion] = flag(r.isOfOccasions())
	f[objectVaries] = flag(c.subject.varies(c.object))
}

// Choose takes the likeliest candidates that fit each other: a column tells of one thing, a thing has a property from one column,
// and two columns do not tell of each other. It sorts the candidates.
func Choose(candidates []Candidate) (chosen []Candidate) {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	for _, c := range candidates {
		clashes := func(other Candidate) bool {
			return c.To == other.To || c.From == other.From && c.Property == other.Property || c.From == other.To && c.To == other.From
		}
		if c.Chance >= FairChance && !slices.ContainsFunc(chosen, clashes) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// relateByModel adds what the model says of the columns that no recipe takes and of which no rule is sure.
func (r *reading) relateByModel() {
	if r.least == ontology.Strong && !r.hasStrongCandidate() { // as in most tables
		return
	}
	var candidates []Candidate
	for _, object := range r.columns {
		if r.isUnsettled(object) {
			candidates = r.appendCandidates(candidates, r.columns, object)
		}
	}
	for _, c := range Choose(slices.DeleteFunc(candidates, r.clashesWithRule)) {
		found := link{
			subject: c.subject, object: c.object, properties: r.evidence().withTwin(c.option.Property),
			strength: r.strengthOf(&c), reason: reasonFor(&c),
		}
		if c.object.class != country {
			found.objectClass = c.option.wanted
		}
		r.offer(found)
	}
}

func (r *reading) isUnsettled(object *sampled) bool {
	known := r.linkTo(object)
	return object.field == nil && (known == nil || known.strength == ontology.Fair)
}

// hasStrongCandidate looks only where strengthOf may find one.
func (r *reading) hasStrongCandidate() bool {
	if r.main == nil || r.main.class == "" || !r.isNamedByHeader(r.main) || r.isOfOccasions() {
		return false
	}
	isStrong := func(c Candidate) bool { return r.strengthOf(&c) == ontology.Strong }
	return slices.ContainsFunc(r.columns, func(object *sampled) bool {
		isOpen := object != r.main && r.isUnsettled(object) && isPlainHeader(object)
		return isOpen && slices.ContainsFunc(r.appendCandidates(nil, []*sampled{r.main}, object), isStrong)
	})
}

// offer adds a link, unless its object has one that is as strong.
func (r *reading) offer(found link) {
	known := r.linkTo(found.object)
	if known == nil {
		r.links = append(r.links, found)
	} else if found.strength > known.strength {
		*known = found
	}
}

func (r *reading) clashesWithRule(c Candidate) bool {
	return slices.ContainsFunc(r.links, func(l link) bool {
		isSaid := l.subject == c.subject && l.object != c.object && slices.Contains(l.properties, c.Property)
		return isSaid || l.subject == c.object && l.object == c.subject
	})
}

// strengthOf asks more than a high chance. The labelled tables were picked for having relations, and in most other tables
// a header's usual meaning holds only of the row. So the whole header must name it, for what the rows plainly are about.
func (r *reading) strengthOf(c *Candidate) ontology.Strength {
	const usual = 0.3
	f := &c.Features
	isNamed := f[isLastWord] == 0 && f[kinShare] >= usual && isPlainHeader(c.object)
	isOfThing := c.subject == r.main && r.isNamedByHeader(c.subject) && !r.isOfOccasions() && !r.hasRival(c.object) && f[objectVaries] == 0
	// A guessed class will do for what things of any class may have, such as a location.
	isSure := f[isSubjectUnsure] == 0 || c.option.Object && c.option.Domain == "" && r.supports(c.subject, c.subject.class, bearsOut)
	if c.Chance >= StrongChance && isNamed && isOfThing && isSure && !r.isRuledOut(c) {
		return ontology.Strong
	}
	return ontology.Fair
}

// isNamedByHeader is false of a header such as "Terminus", whose things only play a part in what the rows are about.
func (r *reading) isNamedByHeader(c *sampled) bool {
	return r.rules().names.HasText(c.Header) || r.judge.OfHeader(c.Header) != ""
}

// isPlainHeader is false of one with several levels or with a year, which the counts know nothing of.
func isPlainHeader(c *sampled) bool {
	_, isNested := header.LastLevel(c.Header)
	return !isNested && !strings.ContainsAny(c.Header, "%0123456789")
}

// isRuledOut applies what relations.txt knows against a property. The figures beside a town or a country are mostly of
// something that is there.
func (r *reading) isRuledOut(c *Candidate) bool {
	if !c.option.Object && r.judge.IsA(c.subject.class, populatedPlace) {
		return true
	}
	return slices.Contains(r.rules().ofRows, c.Property) || slices.ContainsFunc(r.rules().all, func(rule *rule) bool {
		return slices.Contains(rule.properties, c.Property) && r.isException(rule, c.subject, c.object)
	})
}

func reasonFor(c *Candidate) string {
	class := ontology.ShortName(c.subject.class)
	if c.Features[pairShare] > 0 && c.Features[kinShare] == 0 && c.Features[isLabel] == 0 {
		return "DBpedia mostly joins the classes " + class + " and " + ontology.ShortName(c.object.class) + " so"
	}
	return "infoboxes and tables of the class " + class + " mean it by " + strconv.Quote(c.object.Key)
}

// relateTopicByModel reads the heading as a key of the topic's infobox, as "Founders" is a company's. It is never strong,
// since too few labelled tables have such a relation to tell how often it holds.
func (r *reading) relateTopicByModel() {
	heading := r.Section.Key()
	topic := r.Topic()
	if len(topic.Classes) == 0 || r.evidence().senseOf(heading).isEmpty() {
		return
	}
	var best *option
	var bestChance float32 = FairChance
	options := r.evidence().options(topic.Classes[0], r.main.class, heading)
	for i := range options {
		features := options[i].features
		fit, fits := r.fitFor(&options[i], r.main)
		features[objectFit], features[isSubjectMain] = fit, 1 // the topic stands for the main column
		if chance := r.evidence().Chance(&features); fits && features[kinShare] > 0 && chance > bestChance {
			best, bestChance = &options[i], chance
		}
	}
	if best == nil {
		return
	}
	r.links = append(r.links, link{
		subject: r.main, term: recipe.TopicTerm, properties: []string{"^" + best.Name}, strength: ontology.Fair,
		reason: "infoboxes of the class " + ontology.ShortName(topic.Classes[0]) + " mean it by " + strconv.Quote(heading),
		when:   []recipe.Condition{{Term: recipe.SectionTerm, Values: []string{heading}}},
	})
}

// tryKeys takes the class whose infoboxes have most of the other headers as keys, if the titles bear it out.
func (r *reading) tryKeys(c *sampled) {
	const fewestKeys = 1.2
	var best rdf.IRI
	var bestScore float32 = fewestKeys
	scores := make([]float32, len(r.rules().toldByKeys))
	for _, other := range r.columns {
		for i, share := range r.evidence().classesOf(other.Header) {
			scores[i] += share * flag(other != c)
		}
	}
	for i, class := range r.rules().toldByKeys {
		if scores[i] > bestScore && r.supports(c, class, bearsOut) {
			best, bestScore = class, scores[i]
		}
	}
	if best != "" {
		c.setClass(best, ontology.Fair, "infoboxes of this class have such keys as its other headers, and its links look like it")
	}
}
