package advice

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/ontology"
)

// Describe types a spreadsheet's columns in a language, as a page's are. With a class, each row is a thing of that class.
func Describe(table *doc.Table, language, class string) []ontology.Column {
	typed := column.Read(&doc.Document{Language: language}, table)
	keys := make([]string, len(typed))
	for i := range typed {
		if typed[i].Header != "" || typed[i].Filled() > 0 { // a separator at the end of each line makes no neighbour
			keys[i] = typed[i].Key
		}
	}
	columns := make([]ontology.Column, len(typed))
	for i := range typed {
		columns[i] = ontology.Column{
			Lang: language, Class: class, Listing: class != "",
			Header: typed[i].Key, Values: ontology.ProfileOf(&typed[i]),
			Neighbours: slices.DeleteFunc(Neighbours(keys, i), func(key string) bool { return key == "" }),
		}
	}
	return columns
}
