package linker

import (
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// leastSense is the chance that a sense needs for its places to be looked at.
const leastSense = 0.02

// Mentions chooses among the spots of a ranked reading.
func (r *Reading) Mentions(model *Model) []Mention {
	verdicts := r.judgeAll(model)
	r.dropFlukes(verdicts, model.Least)
	r.shorten(verdicts)
	r.repeat(verdicts)
	r.matchSides(verdicts)
	var mentions []Mention
	for i, v := range verdicts {
		if !v.isTaken {
			continue
		}
		m := v.Mention
		if r.spots[i].Title == "" {
			paragraph := r.Passages[m.Passage].Text
			m.Span = trimStop(paragraph, m)
			m.Text = paragraph[m.Start:m.End]
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// verdict is what is decided of a spot.
type verdict struct {
	Mention        // with a score of 0 if it cannot be linked
	isTaken   bool // it is a mention
	isSettled bool // by an editor or by a fuller name, also if that leaves it unlinked
}

// judgeAll gives a verdict for each spot. An earlier name speaks for a later one.
func (r *Reading) judgeAll(model *Model) []verdict {
	verdicts, earlier := make([]verdict, len(r.spots)), r.newMemory()
	for start, end := range overlaps(r.spots) {
		group, judged := r.spots[start:end], verdicts[start:end]
		for i := range group {
			judged[i] = r.judge(&group[i], earlier, model)
		}
		anyTaken := takeBestApart(judged, model.Least)
		for i, v := range judged {
			switch {
			case v.isTaken:
				earlier.note(&group[i], v.Mention)
			case group[i].whole && !anyTaken:
				earlier.note(&group[i], Mention{})
			}
		}
	}
	return verdicts
}

// overlaps yields where each group of spots starts and ends that a chain of overlaps joins.
func overlaps(spots []spot) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start, end := 0, 0; start < len(spots); start = end {
			reach := spots[start].End
			for end++; end < len(spots) && spots[end].Passage == spots[start].Passage && spots[end].Start < reach; end++ {
				reach = max(reach, spots[end].End)
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

func (r *Reading) judge(s *spot, earlier memory, model *Model) verdict {
	v := verdict{Mention: s.Mention, isSettled: true}
	if v.Title != "" {
		return v
	}
	v.Title, v.Score, v.isSettled = earlier.recall(s)
	if v.isSettled && r.suits(s, aspectOf(s.key, v.Title)) {
		return v
	}
	v = verdict{Mention: s.Mention}
	if sense, chance := r.senseAt(s); chance >= leastSense {
		v.Title, v.Score = s.term.senses[sense].title, model.Gate.Chances(r.gateOptions(s, sense, chance))[0]
	}
	if title := s.abbreviatedPlace(); title != "" && v.Score < trustInRedirect {
		v.Title, v.Score = title, trustInRedirect
	}
	return v
}

// trustInRedirect is judged, not learned. It passes the gate's threshold.
const trustInRedirect = 0.8

// abbreviatedPlace gives the article to which a place's initials redirect, if no counts of links speak for or against it.
// The gate learns from saved pages, which show no redirects, and so distrusts a name that shares no word with its title.
func (s *spot) abbreviatedPlace() string {
	const shortest = 3 // "LA" is a city and a state
	isInitials := len(s.key) >= shortest && s.key == strings.ToUpper(s.key)
	if s.term == nil || s.kind != text.Location || !s.whole || !s.alone || !isInitials || s.term.links.all() > 0 {
		return ""
	}
	at := slices.IndexFunc(s.term.senses, func(one sense) bool { return one.forms&asAlias != 0 })
	if at < 0 || aspectOf(s.key, s.term.senses[at].title).isNationalTeam {
		return ""
	}
	return s.term.senses[at].title
}

// takeBestApart takes those verdicts that do not overlap, and whose scores pass least by the most in sum.
// They are in the order of their starts.
func takeBestApart(verdicts []verdict, least float32) (anyTaken bool) {
	after := func(i int) int {
		return sort.Search(len(verdicts), func(k int) bool { return k > i && verdicts[k].Start >= verdicts[i].End })
	}
	gain := make([]float32, len(verdicts)+1) // from each on
	for i, v := range slices.Backward(verdicts) {
		gain[i] = max(gain[i+1], v.Score-least+gain[after(i)])
	}
	for i := 0; i < len(verdicts); i++ {
		if gain[i] > gain[i+1] {
			verdicts[i].isTaken = true
			i = after(i) - 1
		}
	}
	return gain[0] > 0
}

func (r *Reading) gateOptions(s *spot, sense int, chance float32) [][]float32 {
	t, c := s.term, s.term.candidates[sense]
	var known, redirects float32 // the chances of all senses, and of the others that may be the same article
	for i, other := range t.candidates {
		known += t.chances[i]
		redirects += t.chances[i] * flag(i != sense && (other.traits|c.traits)&redirected != 0)
	}
	features := append(t.asRival(), chance, known, ratio(chance, known), redirects, flag(sense != t.chosen), level(len(c.extra)),
		flag(s.outer != nil && s.outer.title() == t.title()), flag(s.inner != nil && s.inner.title() == t.title()),
		ratio(r.known, r.known+r.names), r.sureness, r.cohesion,
		min(ratio(5*r.names, r.tokens), 1), min(ratio(10*r.numbers, r.tokens), 1), min(ratio(100*r.pronouns, r.tokens), 1))
	features = slices.Concat(features, s.outer.asRival(), s.inner.asRival(), s.left.asRival(), s.right.asRival(),
		t.options[sense])
	features = s.features.appendTo(features)
	return [][]float32{r.describeScene(features, s.scene, c.aspect)}
}

// asRival tells how good a name is, for itself and for those that it overlaps. It takes nil.
func (t *term) asRival() []float32 {
	if t == nil {
		return make([]float32, 7)
	}
	c := t.candidates[t.chosen]
	return []float32{
		1, t.chance, ratio(t.links.prose+1, t.links.prose+t.plain+2), level(t.links.all()), level(t.links.prose),
		flag(strings.Contains(t.key, ",")), flag(c.traits&redirected != 0),
	}
}

// trimStop leaves out the stop of "Henry V.", which the tokenizer takes for an initial's.
func trimStop(part string, m Mention) passage.Span {
	shown := part[m.Start:m.End]
	last, hasStop := strings.CutSuffix(shown[strings.LastIndexByte(shown, ' ')+1:], ".")
	if hasStop && len(last) == 1 && !strings.Contains(m.Title, last+".") {
		m.End--
	}
	return m.Span
}
