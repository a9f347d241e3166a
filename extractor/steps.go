package extractor

import "github.com/wikitab/wikitab/settings"

type (
	// Step is one kind of thing on a page that gives triples.
	Step = settings.Step
	// Steps is a choice of them.
	Steps = settings.Steps
)

// The steps.
const (
	Tables = settings.Tables
	Lists  = settings.Lists
	Facts  = settings.Facts
	Link   = settings.Link
)

func (m Mapping) steps() Steps {
	switch {
	case len(m.Steps) > 0:
		return m.Steps
	case m.Rules != nil:
		return m.Rules.Steps()
	}
	return Steps{Tables}
}
