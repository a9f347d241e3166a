package explorer

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// headerGroup is the headers of one name in all sections. The one in the biggest section gives their context.
type headerGroup struct {
	section *Section
	header  *Header
	values  ontology.Profile
	joined  map[rdf.IRI]float64
}

func (g *headerGroup) add(header *Header) {
	g.values.Add(header.Values)
	if g.joined == nil {
		g.joined = header.Joined
	}
}

func (g *headerGroup) column() ontology.Column {
	column := g.section.Column(g.header)
	column.Values, column.Joined = g.values, g.joined
	return column
}

// found is the survey as a settings file takes it in, with what can be filled in.
// Where rules are shared, a header is judged once, by its values in all sections.
func (s *Survey) found(ctx context.Context, adviser advice.Adviser, shared bool) ([]settings.Found, error) {
	headers, err := s.adviseHeaders(ctx, adviser, shared)
	if err != nil {
		return nil, err
	}
	all := make([]settings.Found, len(s.Sections))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, section := range s.Sections {
		group.Go(func() error {
			if ctx.Err() == nil { // thousands of headers take seconds
				all[i] = foundSection(adviser, section)
				all[i].Headers = headers.of(section)
			}
			return ctx.Err()
		})
	}
	return all, group.Wait()
}

// headerAdvice has a rule or a hint for headers. A hint is dear, so it is made when asked for, on any goroutine.
type headerAdvice struct {
	filled map[*Header]advice.Advice
	shared map[string]func() string // hints by the folded header
	local  map[*Header]func() string
}

func (s *Survey) adviseHeaders(ctx context.Context, adviser advice.Adviser, shared bool) (*headerAdvice, error) {
	everywhere := s.headerGroups()
	a := &headerAdvice{filled: map[*Header]advice.Advice{}, shared: map[string]func() string{}, local: map[*Header]func() string{}}
	for _, section := range s.Sections {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, heading := range section.Headers {
			key, column := header.Fold(heading.Name), section.Column(heading)
			given := adviser.Remembered(column)
			if shared && !header.IsLocal(key) {
				column = everywhere[key].column()
			}
			if !given.Rule.Decided() {
				given = adviser.Suggested(column)
			}
			switch {
			case given.Rule.Decided():
				a.filled[heading] = given
			case key == header.Item || section.IsProse():
				a.local[heading] = hintOnce(adviser, column)
			case a.shared[key] == nil && !header.IsLocal(key):
				a.shared[key] = hintOnce(adviser, everywhere[key].column())
			}
		}
	}
	s.dropClashes(a.filled, shared)
	return a, nil
}

func hintOnce(adviser advice.Adviser, column ontology.Column) func() string {
	return sync.OnceValue(func() string { return candidates(adviser.AsWritten(column)) })
}

// headerGroups are keyed by the folded header.
func (s *Survey) headerGroups() map[string]*headerGroup {
	groups := map[string]*headerGroup{}
	for _, section := range s.Sections {
		for _, heading := range section.Headers {
			if key := header.Fold(heading.Name); groups[key] == nil {
				groups[key] = &headerGroup{section, heading, heading.Values, heading.Joined}
			} else {
				groups[key].add(heading)
			}
		}
	}
	return groups
}

func (a *headerAdvice) of(section *Section) (found []settings.FoundHeader) {
	for _, heading := range section.Headers {
		if section.Shape.IsSubject(heading.Name) {
			continue
		}
		entry := settings.FoundHeader{Header: heading.Name, Comment: strings.Join(heading.Samples, ", ")}
		if given, isFilled := a.filled[heading]; isFilled {
			entry.Rule, entry.Hint = given.Rule, given.Reason
		} else {
			entry.Hint = a.hint(heading)
		}
		found = append(found, entry)
	}
	return found
}

func (a *headerAdvice) hint(heading *Header) (text string) {
	for _, hint := range []func() string{a.shared[header.Fold(heading.Name)], a.local[heading]} {
		if hint != nil {
			text += hint()
		}
	}
	return text
}

// foundSection leaves out the headers.
func foundSection(adviser advice.Adviser, section *Section) settings.Found {
	cells, example := message.Count(section.Cells, "cell"), strings.ReplaceAll(section.Example.Title, " ", "_")
	found := settings.Found{Section: section.Name}
	found.Comment = fmt.Sprintf("%s, %s. Example page: %s%s", section.Size(), cells, example, shapeHints(section))
	switch {
	case section.IsProse():
		found.Comment = fmt.Sprintf("%s, %s. Example page: %s", section.Size(), message.Count(section.Cells, "fact"), example)
		found.Hint = "not needed: a fact has its own subject"
	case section.IsSheet:
		found.Comment = fmt.Sprintf("%s, %s | to give its rows a type, add class: Name%s", section.Size(), cells, shapeHints(section))
		found.Hint = "not needed: each row is a document"
	case section.Shape.Subject != "":
		found.Hint = "optional: it links the page to each thing"
	default:
		found.Rule = adviser.Section(section.Name).Rule
		if !found.Rule.Decided() {
			found.Rule, found.Hint = suggestSection(adviser, section)
		}
	}
	return found
}

// shapeHints names the keys that a section seems to want.
func shapeHints(section *Section) (hints string) {
	if leader := section.Leader(); leader != nil && section.Shape.Subject == "" {
		hints += " | if its rows are things, add subject: " + leader.Name
	}
	if offers := section.Dimensions(); len(offers) > 0 && offers[0].IsLikely() && len(section.Shape.Unpivot) == 0 {
		hints += " | to map its columns at once, add unpivot: " + offers[0].Rule[0]
	}
	return hints
}

// suggestSection gives a strong suggestion with its reason, or else no rule and the candidates.
func suggestSection(adviser advice.Adviser, section *Section) (rule settings.Rule, hint string) {
	headers := section.MainHeaders()
	if given := adviser.SuggestedSection(section.Name, headers); given.Rule.Decided() {
		return given.Rule, given.Reason
	}
	hint = candidates(adviser.SectionCandidates(section.Name, headers))
	if hint == "" && header.Camel(section.Name) != "" {
		hint = "its own name would be dbp:" + header.SectionName(section.Name, adviser.Language())
	}
	return settings.Rule{}, hint
}

// dropClashes takes back a suggestion that would give two columns of one table the same property.
func (s *Survey) dropClashes(filled map[*Header]advice.Advice, shared bool) {
	clashing, names := map[*Header]bool{}, map[string]bool{}
	for _, section := range s.Sections {
		for _, layout := range section.Layouts {
			uses := map[string]int{}
			for _, heading := range layout {
				uses[filled[heading].Rule.Property]++
			}
			for _, heading := range layout {
				if property := filled[heading].Rule.Property; property != "" && uses[property] > 1 {
					clashing[heading], names[header.Fold(heading.Name)] = true, true
				}
			}
		}
	}
	for heading, given := range filled {
		if given.Rule.Origin == settings.Suggested && (clashing[heading] || shared && names[header.Fold(heading.Name)]) {
			delete(filled, heading)
		}
	}
}

func candidates(all []advice.Candidate) string {
	var names []string
	for _, candidate := range all {
		if candidate.Strength >= ontology.Fair && len(names) < 3 {
			names = append(names, candidate.Rule.Property)
		}
	}
	if len(names) == 0 {
		return ""
	}
	names[0] += " (" + all[0].Reason + ")"
	return "perhaps " + strings.Join(names, ", ")
}
