// Package field is what a user declares for steps to fill, and the values that they find.
package field

// Type is what a field holds.
type Type string

// The types. A value is kept in the form that XML Schema gives its type.
const (
	Text    Type = "text"
	Integer Type = "integer"
	Number  Type = "number"
	Date    Type = "date" // a year, a month, a day, or a day with its time
	Boolean Type = "boolean"
	IRI     Type = "iri"
)

// Types lists them all.
func Types() []Type { return []Type{Text, Integer, Number, Date, Boolean, IRI} }

// Field is something that the user has declared for steps to fill.
type Field struct {
	Name     string
	Type     Type
	Property string // as the settings file spells it; may be ""
	Facet    bool
}

// Value is one value of a field, with where it was found.
type Value struct {
	Field     string `json:"field"`
	Text      string `json:"text"`
	Extractor string `json:"extractor,omitempty"` // "" if it was copied or computed
	Path      string `json:"path,omitempty"`      // the JSONPath of the text that it was found in
	Start     int    `json:"start,omitempty"`     // in that text, in characters
	End       int    `json:"end,omitempty"`
	Context   string `json:"context,omitempty"` // the words around it
	Match     Span   `json:"-"`                 // where in Context it stands
}

// Span is a stretch of a text, in bytes.
type Span struct{ Start, End int }
