// Package module runs users' Starlark modules, which fill declared fields from documents. docs/modules.md is their reference.
package module

import (
	"context"
	"encoding/json"
	"regexp"
	"sync"

	"github.com/PuerkitoBio/goquery"
	"github.com/theory/jsonpath"
	"go.starlark.net/starlark"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Env is what a project gives its modules.
type Env struct {
	Fields   []field.Field
	Language string // "" is English
	Linker   Linker // may be nil
}

// Linker finds the resources that a text mentions.
type Linker interface {
	// Link is called from many goroutines.
	Link(ctx context.Context, text string) ([]Link, error)
	// Version changes when the links may. It goes into the versions of the modules that link.
	Version() string
}

// Link is a stretch of a text, in bytes, and the resource that it names.
type Link struct {
	Start, End int
	IRI        string
}

// Input is a document, with what is known of it.
type Input struct {
	Document   record.Record
	URL, Title string                     // of a Wikipedia page, which comes as HTML
	Style      func() value.Style         // of a row's spreadsheet, for what its cells leave open; may be nil
	Earlier    map[string]json.RawMessage // other steps' results, by step
	Trace      func(line string)          // if set, it is told what the module does
}

// Module is a loaded module. It is safe for many goroutines.
type Module struct {
	name, version     string
	files             []string // that it has read, from the project's folder
	env               Env
	locale            *value.Locale
	types             map[string]field.Type
	selector, process *starlark.Function // the first may be nil

	paths     memo[*jsonpath.Path]
	selectors memo[goquery.Matcher]
	patterns  memo[*regexp.Regexp]
}

// Name is "news" for em_news.star.
func (m *Module) Name() string { return m.name }

// Version is a digest of all that decides the module's result for an input: the files that it has read,
// the fields' names and types, the language, and the linker's version if it links.
func (m *Module) Version() string { return m.version }

// memo keeps what was compiled from a text. It stops growing, since a module may compute a new text for each document.
type memo[T any] struct {
	lock  sync.RWMutex
	known map[string]T
}

func (m *memo[T]) get(text string, compile func(string) (T, error)) (T, error) {
	const most, longest = 1000, 4096
	m.lock.RLock()
	compiled, ok := m.known[text]
	m.lock.RUnlock()
	if ok {
		return compiled, nil
	}
	compiled, err := compile(text)
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.known == nil {
		m.known = map[string]T{}
	}
	if err == nil && len(m.known) < most && len(text) <= longest {
		m.known[text] = compiled
	}
	return compiled, err
}
