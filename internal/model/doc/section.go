package doc

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/header"
)

// Section is the place of a table or list in its article.
type Section struct {
	Path    []string // the headings above it, outermost first; empty in the lead
	Anchor  string
	Link    string // the article that the innermost heading links to, if one link covers nearly all of it
	Mention string // that of its only link, even among other words
}

// Key is the name that rules know the section by.
func (s Section) Key() string {
	if len(s.Path) == 0 {
		return header.Lead
	}
	return s.Path[len(s.Path)-1]
}

// Place is the section's headings on one line; "" in the lead.
func (s Section) Place() string { return strings.Join(s.Path, " / ") }
