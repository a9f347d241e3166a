package wikihtml

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// role is what a div or table is to the article.
type role uint8

const (
	plain     role = iota
	content        // the element that holds the article
	wikitable      // a data table, by its class
	shell          // a navbox's frame, which editors also use to fold a table away
	box            // an infobox or a notice: only the wikitables inside count
	furniture      // navigation: nothing inside counts
)

// isApart tells whether an element's own text is no part of the article.
func (r role) isApart() bool { return r == box || r == furniture }

// roleOf decides for both the byte scan and the walk of the parsed tree, which keeps the two equal.
func roleOf(isTable bool, id, class, ariaRole string) role {
	switch {
	case id == "mw-content-text" && !isTable:
		return content
	case id == "toc" || ariaRole == "navigation":
		return furniture
	}
	classed, boxed := false, false
	for name := range strings.FieldsSeq(class) {
		switch {
		case isTable && (name == "wikitable" || name == "prettytable"):
			classed = true
		case isTable && name == "navbox" && hasClass(class, "collapsible"):
			return shell
		case isTable && name == "navbox" && hasClass(class, "wikitable"): // it is there for its looks
			boxed = true
		case lang.NavigationClasses.Any().Has(name):
			return furniture
		case lang.BoxClasses.Any().Has(name) || strings.HasPrefix(name, "infobox"):
			boxed = true
		}
	}
	switch {
	case classed == boxed: // with both classes, its content decides
		return plain
	case classed:
		return wikitable
	}
	return box
}

func hasClass(class, name string) bool {
	if !strings.Contains(class, name) {
		return false
	}
	for word := range strings.FieldsSeq(class) {
		if word == name {
			return true
		}
	}
	return false
}
