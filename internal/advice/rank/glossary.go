package rank

import (
	_ "embed" // for the glossary
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

//go:embed glossary.txt
var glossaryText string

// Verdict is what the glossary says of a wording.
type Verdict string

// The verdicts.
const (
	Sure    Verdict = "sure"
	Likely  Verdict = "likely"
	None    Verdict = "none"
	Section Verdict = "section"
)

// Meaning is a line of the glossary that holds for a wording.
type Meaning struct {
	Verdict Verdict
	Term    int    // unless the verdict is None
	Topic   string // that it depends on, or ""
}

type glossaryLine struct {
	verdict Verdict
	term    int // -1 if the vocabulary lacks its property
	topic   string
}

// glossary is the words of Wikipedia's tables, in one language.
type glossary struct {
	lines  map[string][]glossaryLine // by key
	topics map[string][]string       // by the key of a cue
	joint  [][]string                // a topic, and the two that make it
	sure   map[int]bool              // the terms that some word names beyond doubt, on any topic
	cueOf  func(text string) cue     // readCue, memoized
}

// cue is a header or section with the topics that it shows.
type cue struct {
	key    string
	topics []string
}

func (r *Ranker) readGlossary() *glossary {
	g := &glossary{lines: map[string][]glossaryLine{}, topics: map[string][]string{}, sure: map[int]bool{}}
	g.cueOf = lazy.Memo(g.readCue)
	for _, line := range lang.Topics.Any().Lines {
		g.addCues(line.Key, line.Words)
	}
	for _, line := range lang.Meanings.In(r.language).Lines {
		g.add(r.glossaryLine(strings.Fields(line.Key)), line.Words)
	}
	for line := range strings.Lines(glossaryText) {
		switch fields := strings.Split(strings.TrimSpace(line), "\t"); {
		case fields[0] == "topic":
			g.addCues(fields[1], strings.Split(fields[2], "|"))
		case fields[0] == "both":
			g.joint = append(g.joint, fields[1:])
		case len(fields) != 5 || fields[0][0] == '#':
		case fields[3] == "*" || fields[3] == r.language:
			g.add(r.glossaryLine(fields), strings.Split(fields[4], "|"))
		default:
			g.add(r.glossaryLine(fields), nil) // another language's line still shows that a word can name the property
		}
	}
	return g
}

func (g *glossary) addCues(topic string, cues []string) {
	for _, text := range cues {
		key := Read(text).Key
		g.topics[key] = append(g.topics[key], topic)
	}
}

// glossaryLine reads the first fields of a line: its verdict, property and topic.
func (r *Ranker) glossaryLine(fields []string) glossaryLine {
	term, isKnown := r.byName[fields[1]]
	if !isKnown {
		term = -1
	}
	return glossaryLine{Verdict(fields[0]), term, strings.TrimPrefix(fields[2], "*")}
}

func (g *glossary) add(line glossaryLine, wordings []string) {
	if line.verdict == Sure && line.topic == "" {
		g.sure[line.term] = true
	}
	for _, wording := range wordings {
		key := Read(wording).Key
		g.lines[key] = append(g.lines[key], line)
	}
}

// IsPlain tells whether a property is one that a single word can name beyond doubt, as the glossary has it in some language.
func (r *Ranker) IsPlain(term int) bool { return r.glossary().sure[term] }

// Senses are the glossary's lines for the readings of a header. A header that it does not list has none.
type Senses []sense

type sense struct {
	key    string
	lines  []glossaryLine
	isMain bool // it is of the header's own reading
}

// SensesOf gives what the glossary says of a header in any table.
func (r *Ranker) SensesOf(heading Heading) (senses Senses) {
	for i, wording := range append([]Wording{heading.Main}, heading.Others...) {
		if lines := r.glossary().lines[wording.Key]; len(lines) > 0 {
			senses = append(senses, sense{wording.Key, lines, i == 0})
		}
	}
	return senses
}

// Lookup gives what the glossary says of a header in its table.
func (r *Ranker) Lookup(heading Heading, section string, neighbours []string) []Meaning {
	return r.Choose(r.SensesOf(heading), section, neighbours)
}

// Choose gives the senses that hold in a table. Found by another reading than its own, a header is never sure.
func (r *Ranker) Choose(senses Senses, section string, neighbours []string) []Meaning {
	const usualWidth = 16 // so that the context stays on the stack
	context := append(make([]string, 0, usualWidth), section)
	context = append(context, neighbours...)
	for _, sense := range senses {
		meanings := r.glossary().meanings(sense, context, false)
		for i := range meanings {
			if !sense.isMain && meanings[i].Verdict == Sure {
				meanings[i].Verdict = Likely
			}
		}
		if len(meanings) > 0 {
			return meanings
		}
	}
	return nil
}

// LookupSection gives what the glossary says of a section with these headers.
func (r *Ranker) LookupSection(section string, headers []string) []Meaning {
	g, key := r.glossary(), sectionKey(section)
	return g.meanings(sense{key: key, lines: g.lines[key]}, headers, true)
}

var sectionKey = lazy.Memo(func(section string) string { return Read(withoutBrackets(section)).Key })

// RulesOut tells whether the glossary has a header for a term on some topic, but not in this table.
func (r *Ranker) RulesOut(term int, heading Heading, section string, neighbours []string) bool {
	hasTerm := func(l glossaryLine) bool { return l.term == term }
	meansTerm := func(m Meaning) bool { return m.Verdict != None && m.Term == term }
	listed := slices.ContainsFunc(r.glossary().lines[heading.Main.Key], hasTerm)
	return listed && !slices.ContainsFunc(r.Lookup(heading, section, neighbours), meansTerm)
}

// Topics are those that headers show.
func (r *Ranker) Topics(headers []string) []string {
	return r.glossary().appendTopics(nil, headers, "")
}

// meanings are the lines that hold, up to the first that contradicts the first.
func (g *glossary) meanings(sense sense, context []string, ofSection bool) []Meaning {
	var meanings []Meaning
	const usualTopics = 32 // so that they stay on the stack
	topics, hasTopics := make([]string, 0, usualTopics), false
	for _, line := range sense.lines {
		if (line.verdict == Section) != ofSection {
			continue
		}
		if line.topic != "" && !hasTopics {
			topics, hasTopics = g.appendTopics(topics, context, sense.key), true
		}
		if line.topic != "" && !slices.Contains(topics, line.topic) {
			continue
		}
		if line.term < 0 && line.verdict != None {
			continue
		}
		meaning := Meaning{line.verdict, line.term, line.topic}
		if len(meanings) > 0 {
			if meanings[0].Verdict == None || line.verdict == None {
				break
			} else if meanings[0].Verdict == Likely {
				meaning.Verdict = Likely
			}
		}
		meanings = append(meanings, meaning)
	}
	return meanings
}

func (g *glossary) readCue(text string) cue {
	const longest, mostWords = 60, 6
	wording := Read(cut(text, longest))
	topics := slices.Clone(g.topics[wording.Key])
	for _, word := range wording.Words[:min(len(wording.Words), mostWords)] {
		topics = append(topics, g.topics[word]...)
	}
	return cue{wording.Key, topics}
}

// appendTopics appends those that some texts show. A header is no cue for itself.
func (g *glossary) appendTopics(topics, texts []string, own string) []string {
	const most = 24
	for _, text := range texts[:min(len(texts), most)] {
		if cue := g.cueOf(text); len(cue.topics) > 0 && cue.key != own {
			topics = append(topics, cue.topics...)
		}
	}
	for _, joint := range g.joint {
		if slices.Contains(topics, joint[1]) && slices.Contains(topics, joint[2]) {
			topics = append(topics, joint[0])
		}
	}
	return topics
}
