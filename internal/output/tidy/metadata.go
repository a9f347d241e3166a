package tidy

import (
	"encoding/json"
	"net/url"
	"slices"
)

// field is a column of a CSV file, as CSVW describes it.
type field struct {
	Name        string `json:"name"`
	Titles      string `json:"titles"` // in the file's first line
	Datatype    string `json:"datatype"`
	Separator   string `json:"separator,omitempty"`
	PropertyURL string `json:"propertyUrl,omitempty"`
	Description string `json:"dc:description,omitempty"`
}

// newField escapes the name, which CSVW uses as a variable of URI templates.
func newField(title, datatype, description string) field {
	return field{Name: url.PathEscape(title), Titles: title, Datatype: datatype, Description: description}
}

var (
	leadingColumns = []field{
		newField("page", "string", ""), newField("revision", "integer", ""),
		newField("section", "string", ""), newField("caption", "string", ""),
	}
	trailingColumns = []field{newField("table_number", "integer", ""), newField("row_number", "integer", "")}

	// partColumns have the endings of their names as titles.
	partColumns = [partCount]field{
		unitPart:      newField("unit", "string", ""),
		iriPart:       {Titles: "iri", Datatype: "anyURI", Separator: separator},
		urlPart:       {Titles: "url", Datatype: "anyURI", Separator: separator},
		startPart:     newField("start", "string", ""),
		endPart:       newField("end", "string", ""),
		latitudePart:  newField("lat", "decimal", ""),
		longitudePart: newField("long", "decimal", ""),
		gapPart:       newField("gap", "decimal", "Seconds behind the winner"),
		textPart:      newField("text", "string", "The page's words, where the value does not say all"),
	}

	statementColumns = []field{
		newField("subject", "anyURI", ""),
		newField("property", "anyURI", ""),
		newField("object", "string", "An IRI or, beside a datatype, a value"),
		newField("datatype", "anyURI", ""),
		newField("language", "string", ""),
		newField("recipe", "string", ""),
	}
	otherCellColumns = []field{
		newField("file", "string", "That of the table's recipe or kind"),
		newField("point", "string", "Of an unpivoted row"),
		newField("header", "string", ""),
		newField("text", "string", ""),
		newField("value", "string", ""),
		newField("unit", "string", ""),
		partField(iriPart, "iri"),
		partField(urlPart, "url"),
	}
)

func partField(p part, title string) field {
	f := partColumns[p]
	f.Name, f.Titles = url.PathEscape(title), title
	return f
}

// framed is all columns of a file.
func framed(own []field) []field { return slices.Concat(leadingColumns, own, trailingColumns) }

func titles(fields []field) []string {
	names := make([]string, len(fields))
	for i := range fields {
		names[i] = fields[i].Titles
	}
	return names
}

// The metadata is a group of tables. It is written file by file, with a line for each column.
const (
	metadataHead = `{"@context": "http://www.w3.org/ns/csvw", "tables": [`
	metadataTail = "\n]}\n"
)

func appendMetadata(text []byte, name string, fields []field) ([]byte, error) {
	text = append(text, "\n"+`{"url": "`+url.PathEscape(name)+`", "tableSchema": {"columns": [`...)
	for i, f := range fields {
		described, err := json.Marshal(f)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(text, "\n  "...), described...)
	}
	return append(text, "]}}"...), nil
}
