package settings

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/document"
)

// Field is a declared field with its line.
type Field struct {
	document.Field
	Line int
}

// What other tools call the types.
var typeNames = map[string]document.Type{
	"string": document.Text, "int": document.Integer, "decimal": document.Number, "float": document.Number, "datetime": document.Date,
	"bool": document.Boolean, "url": document.IRI, "uri": document.IRI, "resource": document.IRI,
}

func (p *parser) declaredFields(node *yaml.Node) error {
	return p.entries(node, "fields", func(name, entry *yaml.Node) error {
		field := Field{document.Field{Type: document.Text}, entry.Line}
		if name != nil {
			field.Name, field.Line = name.Value, name.Line
		}
		var err error
		switch {
		case entry.Kind != yaml.ScalarNode:
			err = p.fields(entry, "a field", []string{"name", "type", "property", "facet"}, func(key string, _, value *yaml.Node) error {
				return p.fieldKey(&field.Field, key, value)
			})
		case name == nil:
			field.Name = entry.Value
		default:
			err = p.fieldKey(&field.Field, "type", entry)
		}
		if err != nil {
			return err
		}
		if !IsName(field.Name) {
			return fault(p.path, field.Line, "a field needs a name of letters, digits, _ and -, not %q", field.Name)
		}
		if at := slices.IndexFunc(p.file.Fields, func(other Field) bool { return strings.EqualFold(other.Name, field.Name) }); at >= 0 {
			return fault(p.path, field.Line, "the field %s is already declared on line %d; keep one of them", field.Name, p.file.Fields[at].Line)
		}
		p.file.Fields = append(p.file.Fields, field)
		return nil
	})
}

func (p *parser) fieldKey(field *document.Field, key string, value *yaml.Node) error {
	text, err := p.text(key, value)
	if err != nil || text == "" {
		return err
	}
	switch key {
	case "name":
		field.Name = text
	case "property":
		field.Property = text
	case "facet":
		field.Facet, err = p.truth(key, value)
	default:
		field.Type = document.Type(strings.ToLower(text))
		if own, ok := typeNames[string(field.Type)]; ok {
			field.Type = own
		} else if !slices.Contains(document.Types(), field.Type) {
			err = p.fault(value, "%q is not a field's type; %s", text, choices(text, namesOf(document.Types())))
		}
	}
	return err
}

// IsName tells whether a word can name a field or a step.
func IsName(name string) bool {
	return name != "" && name[0] != '-' && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && r != '-' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
}

func namesOf[Name ~string](all []Name) []string {
	names := make([]string, len(all))
	for i, name := range all {
		names[i] = string(name)
	}
	return names
}

// DeclaredFields gives the fields without their lines.
func (f *File) DeclaredFields() []document.Field {
	fields := make([]document.Field, len(f.Fields))
	for i, field := range f.Fields {
		fields[i] = field.Field
	}
	return fields
}
