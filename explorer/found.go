package explorer

import (
	"context"
	"fmt"
	"strings"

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
	everywhere := map[string]*headerGroup{}
	for _, section := range s.Sections {
		for _, heading := range section.Headers {
			if key := header.Fold(heading.Name); everywhere[key] == nil {
				everywhere[key] = &headerGroup{section, heading, heading.Values, heading.Joined}
			} else {
				everywhere[key].add(heading)
			}
		}
	}
	filled := map[*Header]advice.Advice{}
	hints, localHints := map[string]string{}, map[*Header]string{}
	for _, section := range s.Sections {
		if err := ctx.Err(); err != nil { // thousands of headers take seconds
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
			if given.Rule.Decided() {
				filled[heading] = given
			} else if key == header.Item || section.IsProse() {
				localHints[heading] = candidates(adviser.AsWritten(column))
			} else if _, known := hints[key]; !known && !header.IsLocal(key) {
				hints[key] = candidates(adviser.AsWritten(everywhere[key].column()))
			}
		}
	}
	s.dropClashes(filled, shared)

	all := make([]settings.Found, len(s.Sections))
	for i, section := range s.Sections {
		cells, example := message.Count(section.Cells, "cell"), strings.ReplaceAll(section.Example.Title, " ", "_")
		found := &all[i]
		found.Section = section.Name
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
		for _, heading := range section.Headers {
			hint := hints[header.Fold(heading.Name)] + localHints[heading]
			entry := settings.FoundHeader{Header: heading.Name, Comment: strings.Join(heading.Samples, ", "), Hint: hint}
			if section.Shape.IsSubject(heading.Name) {
				continue
			} else if given, ok := filled[heading]; ok {
				entry.Rule, entry.Hint = given.Rule, given.Reason
			}
			all[i].Headers = append(all[i].Headers, entry)
		}
	}
	return all, ctx.Err()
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
