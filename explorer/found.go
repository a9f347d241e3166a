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

// namesakes are the headers of one name in all sections. The one in the biggest section gives their context.
type namesakes struct {
	section *Section
	header  *Header
	values  ontology.Profile
	joined  map[rdf.IRI]float64
}

func (n *namesakes) add(header *Header) {
	if n.values.Add(header.Values); n.joined == nil {
		n.joined = header.Joined
	}
}

func (n *namesakes) column() ontology.Column {
	column := n.section.Column(n.header)
	column.Values, column.Joined = n.values, n.joined
	return column
}

// found is the survey as a settings file takes it in, with what can be filled in.
// Where rules are shared, a header is judged once, by its values in all sections.
func (s *Survey) found(ctx context.Context, adviser advice.Adviser, shared bool) ([]settings.Found, error) {
	everywhere := map[string]*namesakes{}
	for _, section := range s.Sections {
		for _, heading := range section.Headers {
			if key := header.Fold(heading.Name); everywhere[key] == nil {
				everywhere[key] = &namesakes{section, heading, heading.Values, heading.Joined}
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
		all[i] = settings.Found{
			Section: section.Name,
			Comment: fmt.Sprintf("%s, %s. Example page: %s%s", section.Size(), message.Count(section.Cells, "cell"),
				strings.ReplaceAll(section.Example.Title, " ", "_"), shapeHints(section)),
		}
		if section.IsProse() {
			all[i].Comment = section.Size() + ", " + message.Count(section.Cells, "fact") + ". Example page: " + strings.ReplaceAll(section.Example.Title, " ", "_")
			all[i].Hint = "not needed: a fact has its own subject"
		} else if section.IsSheet {
			all[i].Comment = section.Size() + ", " + message.Count(section.Cells, "cell") + " | to give its rows a type, add class: Name" + shapeHints(section)
			all[i].Hint = "not needed: each row is a document"
		} else if section.Shape.Subject != "" {
			all[i].Hint = "optional: it links the page to each thing"
		} else if all[i].Rule = adviser.Section(section.Name).Rule; !all[i].Rule.Decided() {
			all[i].Rule, all[i].Hint = suggestSection(adviser, section)
		}
		for _, heading := range section.Headers {
			entry := settings.FoundHeader{Header: heading.Name, Comment: strings.Join(heading.Samples, ", "), Hint: hints[header.Fold(heading.Name)] + localHints[heading]}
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
	if hint = candidates(adviser.SectionCandidates(section.Name, headers)); hint == "" && header.Camel(section.Name) != "" {
		hint = "its own name would be dbp:" + header.OwnName(section.Name)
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
