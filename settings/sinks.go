package settings

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/model/sink"
)

// Sink is a place to publish to.
type Sink = sink.Sink

func (p *parser) sinks(node *yaml.Node) error {
	return p.pairs(node, "sinks", func(name, entry *yaml.Node) error {
		if !IsName(name.Value) {
			return p.fault(name, "a sink needs a name of letters, digits, _ and -, not %q", name.Value)
		} else if slices.ContainsFunc(p.file.Sinks, func(other Sink) bool { return other.Name == name.Value }) {
			return p.fault(name, "the sink %s is already listed above; keep one of them", name.Value)
		}
		s, err := p.sink(name, entry)
		p.file.Sinks = append(p.file.Sinks, s)
		return err
	})
}

func (p *parser) sink(name, entry *yaml.Node) (s Sink, err error) {
	kinds := namesOf(sink.Kinds)
	keys := slices.Clone(kinds)
	for _, option := range sink.Options {
		keys = append(keys, option.Name)
	}
	what := "the sink " + name.Value
	if err := p.pairs(entry, what, p.refusePassword); err != nil {
		return s, err
	}
	options := map[string]*yaml.Node{} // they may stand above the kind
	err = p.fields(entry, what, keys, func(key string, _, value *yaml.Node) error {
		text, err := p.text(key, value)
		switch kind := sink.Kind(key); {
		case err != nil:
			return err
		case !slices.Contains(kinds, key):
			options[key] = value
		case s.Kind != "":
			return p.fault(value, "%s is of the kind %s already; give %s a name of its own", what, s.Kind, kind)
		default:
			if kind.IsFolder() && text != "" {
				text = p.file.readPath(text)
			}
			if s, err = sink.New(name.Value, kind, text); err != nil {
				return p.fault(value, "%v", err)
			}
		}
		return nil
	})
	if err != nil {
		return s, err
	} else if s.Kind == "" {
		return s, p.fault(name, "%s needs its address under one of %s", what, strings.Join(kinds, ", "))
	}
	for _, option := range sink.Options {
		if value := options[option.Name]; value != nil && !isNull(value) {
			if err := option.Set(&s, strings.TrimSpace(value.Value)); err != nil {
				return s, p.fault(value, "%v", err)
			}
		}
	}
	if s.CAFile != "" {
		s.CAFile = p.file.readPath(s.CAFile)
	}
	return s, nil
}

// SinkRequests is what the user must allow before one of the file's sinks is published to.
func (f *File) SinkRequests(s Sink) []ConsentRequest {
	return append(s.Requests(f.Path()), f.PathRequests(s.Paths()...)...)
}

func (p *parser) refusePassword(key, _ *yaml.Node) error {
	if strings.Contains(strings.ToLower(key.Value), "password") {
		return p.fault(key, "a password does not belong in this file; put it in the environment, as in WIKITAB_SPARQL_PASSWORD")
	}
	return nil
}
