package rank

import (
	_ "embed" // for the glossary
	"slices"
	"strings"
	"sync"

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
	verdict         Verdict
	property, topic string
}

// glossary is the words of Wikipedia's tables, in one language.
type glossary struct {
	lines  map[string][]glossaryLine // by key
	topics map[string][]string       // by the key of a cue
	joint  [][]string                // a topic, and the two that make it
	sure   map[string]bool           // the properties that some word names beyond doubt, on any topic
	cueOf  func(text string) cue     // readCue, memoized
}

// cue is a header or section with the topics that it shows.
type cue struct {
	key    string
	topics []string
}

var glossaries sync.Map

func glossaryOf(language string) *glossary {
	if known, ok := glossaries.Load(language); ok {
		return known.(*glossary)
	}
	g := &glossary{lines: map[string][]glossaryLine{}, topics: map[string][]string{}, sure: map[string]bool{}}
	g.cueOf = lazy.Memo(g.readCue)
	for _, line := range lang.Topics.Any().Lines {
		g.addCues(line.Key, line.Words)
	}
	for _, line := range lang.Meanings.In(language).Lines {
		g.add(strings.Fields(line.Key), line.Words)
	}
	for line := range strings.Lines(glossaryText) {
		switch fields := strings.Split(strings.TrimSpace(line), "\t"); {
		case fields[0] == "topic":
			g.addCues(fields[1], strings.Split(fields[2], "|"))
		case fields[0] == "both":
			g.joint = append(g.joint, fields[1:])
		case len(fields) != 5 || fields[0][0] == '#':
		case fields[3] == "*" || fields[3] == language:
			g.add(fields, strings.Split(fields[4], "|"))
		default:
			g.add(fields, nil) // another language's line still shows that a word can name the property
		}
	}
	known, _ := glossaries.LoadOrStore(language, g)
	return known.(*glossary)
}

func (g *glossary) addCues(topic string, cues []string) {
	for _, text := range cues {
		key := Read(text).Key
		g.topics[key] = append(g.topics[key], topic)
	}
}

// add takes a line whose first fields are its verdict, property and topic.
func (g *glossary) add(fields, wordings []string) {
	line := glossaryLine{Verdict(fields[0]), fields[1], strings.TrimPrefix(fields[2], "*")}
	if line.verdict == Sure && line.topic == "" {
		g.sure[line.property] = true
	}
	for _, wording := range wordings {
		key := Read(wording).Key
		g.lines[key] = append(g.lines[key], line)
	}
}

// IsPlain tells whether a property is one that a single word can name beyond doubt, as the glossary has it in some language.
func (r *Ranker) IsPlain(term int) bool { return glossaryOf(r.language).sure[r.Terms[term].Name] }

// Lookup gives what the glossary says of a header in its table. Found by another reading than its own, it is never sure.
func (r *Ranker) Lookup(heading Heading, section string, neighbours []string) []Meaning {
	const usualWidth = 16 // so that the context stays on the stack
	context := append(make([]string, 0, usualWidth), section)
	context = append(context, neighbours...)
	if meanings := r.meanings(heading.Main.Key, context, false); len(meanings) > 0 {
		return meanings
	}
	for _, other := range heading.Others {
		if meanings := r.meanings(other.Key, context, false); len(meanings) > 0 {
			for i := range meanings {
				if meanings[i].Verdict == Sure {
					meanings[i].Verdict = Likely
				}
			}
			return meanings
		}
	}
	return nil
}

// LookupSection gives what the glossary says of a section with these headers.
func (r *Ranker) LookupSection(section string, headers []string) []Meaning {
	return r.meanings(sectionKey(section), headers, true)
}

var sectionKey = lazy.Memo(func(section string) string { return Read(withoutBrackets(section)).Key })

// RulesOut tells whether the glossary has a header for a term on some topic, but not in this table.
func (r *Ranker) RulesOut(term int, heading Heading, section string, neighbours []string) bool {
	hasTerm := func(l glossaryLine) bool { return l.property == r.Terms[term].Name }
	meansTerm := func(m Meaning) bool { return m.Verdict != None && m.Term == term }
	listed := slices.ContainsFunc(glossaryOf(r.language).lines[heading.Main.Key], hasTerm)
	return listed && !slices.ContainsFunc(r.Lookup(heading, section, neighbours), meansTerm)
}

// Topics are those that headers show.
func (r *Ranker) Topics(headers []string) []string {
	return glossaryOf(r.language).topicsOf(headers, "")
}

// meanings are the lines that hold, up to the first that contradicts the first.
func (r *Ranker) meanings(key string, context []string, ofSection bool) []Meaning {
	g := glossaryOf(r.language)
	var meanings []Meaning
	var topics []string
	for _, line := range g.lines[key] {
		if (line.verdict == Section) != ofSection {
			continue
		}
		if line.topic != "" && topics == nil {
			topics = g.topicsOf(context, key)
		}
		if line.topic != "" && !slices.Contains(topics, line.topic) {
			continue
		}
		term, known := r.byName[line.property]
		if !known && line.verdict != None {
			continue
		}
		meaning := Meaning{line.verdict, term, line.topic}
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

// topicsOf is never nil. A header is no cue for itself.
func (g *glossary) topicsOf(texts []string, own string) []string {
	const most = 24
	topics := []string{}
	for _, text := range texts[:min(len(texts), most)] {
		if cue := g.cueOf(text); cue.key != own {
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
