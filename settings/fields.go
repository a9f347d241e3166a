package settings

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/model/field"
)

// FieldEntry is a declared field with its line.
type FieldEntry struct {
	Field
	Line int
}

// What other tools call the types.
var typeNames = map[string]field.Type{
	"string": field.Text, "int": field.Integer, "decimal": field.Number, "float": field.Number, "datetime": field.Date,
	"bool": field.Boolean, "url": field.IRI, "uri": field.IRI, "resource": field.IRI,
}

func (p *parser) declaredFields(node *yaml.Node) error {
	return p.entries(node, "fields", func(name, entry *yaml.Node) error {
		declared := FieldEntry{Field{Type: field.Text}, entry.Line}
		if name != nil {
			declared.Name, declared.Line = name.Value, name.Line
		}
		var err error
		switch {
		case entry.Kind != yaml.ScalarNode:
			err = p.fields(entry, "a field", []string{"name", "type", "property", "facet"}, func(key string, _, value *yaml.Node) error {
				return p.fieldKey(&declared.Field, key, value)
			})
		case name == nil:
			declared.Name = entry.Value
		default:
			err = p.fieldKey(&declared.Field, "type", entry)
		}
		if err != nil {
			return err
		}
		if !IsName(declared.Name) {
			return fault(p.path, declared.Line, "a field needs a name of letters, digits, _ and -, not %q", declared.Name)
		}
		hasSameName := func(other FieldEntry) bool { return strings.EqualFold(other.Name, declared.Name) }
		if at := slices.IndexFunc(p.file.Fields, hasSameName); at >= 0 {
			return fault(p.path, declared.Line, "the field %s is already declared on line %d; keep one of them",
				declared.Name, p.file.Fields[at].Line)
		}
		p.file.Fields = append(p.file.Fields, declared)
		return nil
	})
}

func (p *parser) fieldKey(declared *field.Field, key string, value *yaml.Node) error {
	text, err := p.text(key, value)
	if err != nil || text == "" {
		return err
	}
	switch key {
	case "name":
		declared.Name = text
	case "property":
		declared.Property = text
	case "facet":
		declared.Facet, err = p.truth(key, value)
	default:
		declared.Type = field.Type(strings.ToLower(text))
		if own, ok := typeNames[string(declared.Type)]; ok {
			declared.Type = own
		} else if !slices.Contains(field.Types(), declared.Type) {
			err = p.fault(value, "%q is not a field's type; %s", text, choices(text, namesOf(field.Types())))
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
func (f *File) DeclaredFields() []Field {
	fields := make([]field.Field, len(f.Fields))
	for i, declared := range f.Fields {
		fields[i] = declared.Field
	}
	return fields
}
