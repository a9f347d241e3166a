package fit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// CheckRule says why a rule cannot be used, or else what is surprising about it, if anything.
func CheckRule(rule settings.Rule, ofSection bool, terms *ontology.Ontology, chapter wiki.Chapter) (warning string, err error) {
	if rule.Link && ofSection {
		return "", errors.New("link is for a header, not for a section")
	}
	if rule.Unit != "" {
		if _, err := value.ParseUnit(rule.Unit); err != nil {
			return "", err
		}
	}
	if rule.Property == "" {
		return "", nil
	}
	resolved, err := terms.Resolve(rule.Property, chapter)
	switch {
	case err != nil:
		return "", err
	case resolved.Guessed:
		name := strings.TrimPrefix(string(resolved.IRI), chapter.Properties())
		warning = fmt.Sprintf("%s is not in the ontology, so it is dbp:%s", rule.Property, name)
	case resolved.Unknown:
		warning = rule.Property + " is no property of the ontology that wikitab has; it is written as it stands"
	case ofSection && !LinksRows(resolved):
		return fmt.Sprintf("%s takes a literal and cannot link to rows, so dbp:%s does",
			ontology.Qualified(resolved.IRI), header.OwnName(ontology.ShortName(resolved.IRI))), nil
	}
	if resolved.Near == nil {
		return warning, nil
	}
	if near := resolved.Near(); len(near) > 0 {
		warning += " (did you mean " + strings.Join(near, ", ") + "?)"
	}
	return warning, nil
}

// LinksRows tells whether a property can lead from a page to its rows.
func LinksRows(r ontology.Resolved) bool { return r.Property == nil || r.Property.Object }
