package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// StepEntry is a step in the long form. It has one of Module, Exec, Index and Annotate, or else the name of a built-in step.
type StepEntry struct {
	Name     Step
	Module   string   // "news" for modules/em_news.star
	Exec     []string // a program and its arguments
	Index    string   // a SKOS file, whose concepts describe whole texts
	Annotate string   // a SKOS file, whose terms are marked in texts

	Needs   Steps             // whose results it reads
	Mapping string            // an RML file that turns its results into triples
	Set     map[string]string // the values of its placeholders
	Graph   IRI               // "" for the usual one
	Version string            // changed by the user to have it run again
	Workers int               // copies of the program; 0 is one
	Timeout time.Duration
	Most    int // concepts that Index keeps
	Line    int

	node *yaml.Node
}

// StepEntry is nil for a step that has none.
func (f *File) StepEntry(name Step) *StepEntry {
	if at := slices.IndexFunc(f.StepEntries, func(entry StepEntry) bool { return entry.Name == name }); at >= 0 {
		return &f.StepEntries[at]
	}
	return nil
}

func (p *parser) stepEntry(node *yaml.Node) error {
	entry := StepEntry{Line: node.Line, node: node}
	var kinds []string
	kindKeys := []string{"module", "exec", "index", "annotate"}
	keys := slices.Concat([]string{"name"}, kindKeys, []string{"needs", "mapping", "set", "graph", "version", "workers", "timeout", "most"})
	err := p.fields(node, "a step", keys, func(name string, key, value *yaml.Node) error {
		if slices.Contains(kindKeys, name) {
			kinds = append(kinds, name)
		}
		return p.stepKey(&entry, name, key, value)
	})
	entry.Name = cmp.Or(entry.Name, Step(entry.Module))
	switch isBuiltIn := PageSteps().Has(entry.Name); {
	case err != nil:
		return err
	case len(kinds) > 1:
		return p.fault(node, "a step has one of %s; start another with `- `", strings.Join(kinds, " and "))
	case !IsName(string(entry.Name)):
		return p.fault(node, "a step needs a `name` of letters, digits, _ and -")
	case len(kinds) == 0 && !isBuiltIn:
		return p.fault(node, "the step %s needs one of module, exec, index and annotate, unless it is one of %s",
			entry.Name, strings.Join(PageSteps().Names(), ", "))
	case len(kinds) == 1 && AllSteps().Has(entry.Name), entry.Name == Provenance:
		return p.fault(node, "%s is the name of a built-in step; choose another", entry.Name)
	case entry.Set != nil && entry.Mapping == "":
		return p.fault(node, "`set` fills the placeholders of a mapping, and the step %s has no `mapping`", entry.Name)
	case isBuiltIn && len(entry.Needs) > 0:
		return p.fault(node, "the step %s reads no other's results; remove `needs`", entry.Name)
	case p.file.Steps.Has(entry.Name):
		return p.fault(node, "the step %s is already listed above; keep one of them", entry.Name)
	}
	p.file.Steps = append(p.file.Steps, entry.Name)
	p.file.StepEntries = append(p.file.StepEntries, entry)
	return nil
}

// Provenance is the name of the graph that describes the steps, so no step can have it.
const Provenance Step = "provenance"

// Statements is the name of the graph of the triples about resources.
const Statements Step = "statements"

func (p *parser) stepKey(entry *StepEntry, name string, key, value *yaml.Node) error {
	switch name {
	case "exec":
		return p.command(&entry.Exec, value)
	case "set":
		entry.Set = map[string]string{}
		return p.pairs(value, name, func(key, value *yaml.Node) (err error) {
			entry.Set[key.Value], err = p.text(key.Value, value)
			return err
		})
	case "needs":
		needs, err := p.words(name, value)
		for _, need := range needs {
			entry.Needs = append(entry.Needs, Step(need))
		}
		return err
	}
	text, err := p.text(name, value)
	if err != nil {
		return err
	} else if text == "" {
		return p.fault(key, "%s needs a value", name)
	}
	switch name {
	case "name":
		entry.Name = Step(text)
	case "module":
		entry.Module = strings.TrimPrefix(strings.TrimSuffix(strings.TrimPrefix(text, "modules/"), ".star"), "em_")
	case "index":
		entry.Index = p.file.readPath(text)
	case "annotate":
		entry.Annotate = p.file.readPath(text)
	case "mapping":
		entry.Mapping = p.file.readPath(text)
	case "graph":
		return p.iri(&entry.Graph, key, text)
	case "version":
		entry.Version = text
	case "workers":
		return p.count(&entry.Workers, key, text)
	case "most":
		if entry.Most, err = strconv.Atoi(text); err != nil || entry.Most < 1 {
			return p.fault(key, "most takes a number from 1 up, not %q", text)
		}
	case "timeout":
		if entry.Timeout, err = time.ParseDuration(text); err != nil || entry.Timeout <= 0 {
			return p.fault(key, "timeout takes a time such as 30s or 5m, not %q", text)
		}
	}
	return nil
}

// command takes a list, or a line with a shell's quotes. No shell runs it.
func (p *parser) command(words *[]string, node *yaml.Node) (err error) {
	if node.Kind != yaml.ScalarNode {
		*words, err = p.texts("exec", node)
	} else {
		line := shellwords.NewParser()
		*words, err = line.Parse(node.Value)
		if err != nil || line.Position >= 0 {
			return p.fault(node, "exec takes one command, with whole quotes and no pipe or redirection; put more in a script")
		}
	}
	if err == nil && len(*words) == 0 {
		return p.fault(node, "exec needs a command, such as `python3 keywords.py`")
	}
	return err
}

func (p *parser) iri(field *rdf.IRI, key *yaml.Node, text string) error {
	text = strings.TrimSuffix(strings.TrimPrefix(text, "<"), ">")
	if err := rdf.ValidIRI(text); err != nil {
		return p.fault(key, "%s takes a whole IRI such as https://example.org/data/, and %q is none: %v", key.Value, text, err)
	}
	*field = rdf.IRI(text)
	return nil
}
