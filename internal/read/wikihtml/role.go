package wikihtml

import "strings"

// role is what a div or table is to the article.
type role uint8

const (
	plain     role = iota
	content        // the element that holds the article
	wikitable      // a data table, by its class
	shell          // a navbox's frame, which editors also use to fold a table away
	furniture      // navigation, infoboxes, notices: nothing inside counts
)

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
		case isNavigation(name):
			return furniture
		case isBox(name):
			boxed = true
		}
	}
	switch {
	case classed == boxed: // with both classes, its content decides
		return plain
	case classed:
		return wikitable
	}
	return furniture
}

func isNavigation(class string) bool {
	switch class {
	case "navbox", "vertical-navbox", "navbox-inner", "navbox-container", "navbox-styles", "navbox-subgroup", "navbox-columns-table",
		"sidebar", "toc",
		"navigation-not-searchable", "navileiste", "catlinks", "printfooter", "CdA", "navigatie", "authority-control":
		return true
	}
	return false
}

// isBox names the boxes that are no data tables.
func isBox(class string) bool {
	switch class {
	case "metadata", "persondata", "ambox", "tmbox", "ombox", "cmbox", "fmbox", "imbox", "mbox-small", "messagebox", "avviso",
		"sistersitebox", "side-box", "sinottico", "taxobox", "cquote", "gallery", "clade", "routemap", "reflist",
		"footballbox", "fevent": // a match report, whose header cells are the teams and the score
		return true
	}
	return strings.HasPrefix(class, "infobox")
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
