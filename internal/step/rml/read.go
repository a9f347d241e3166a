package rml

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/step/rml/find"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// reading is one pass over a source.
type reading struct {
	*source
	mapping *Mapping
	each    func(*iteration) error
	stopped error // by each, and so no fault of the source

	current            iteration
	documents, records int // documents are counted only in a collection, after its filter
	firstDocument      pick.Value
}

func (m *Mapping) read(ctx context.Context, s *source, each func(*iteration) error) (*reading, error) {
	r := &reading{source: s, mapping: m, each: func(from *iteration) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return each(from)
	}}
	var err error
	switch {
	case s.File == "":
		err = m.settings.Mongo.Find(ctx, s.query, r.giveDocument)
	case s.isTable:
		err = r.readTable()
	default:
		err = r.readJSON()
	}
	if _, located := errors.AsType[*Error](err); err == nil || located || r.stopped != nil {
		return r, err
	}
	return r, m.unreadable(s, err)
}

func (m *Mapping) unreadable(s *source, err error) error {
	if s.isCollection && errors.Is(err, fs.ErrNotExist) && m.settings.Files[s.Name] == "" {
		return m.failure(s.Line, "there is no %s for the collection %q; give --source %[2]s=FILE or --mongo URI", s.File, s.Name)
	}
	return m.failure(s.Line, "%s: %w", s.place(), atomicfile.Cause(err))
}

func (r *reading) give(number int) error {
	r.records++
	r.current.number = number
	r.stopped = r.each(&r.current)
	return r.stopped
}

// withFile reads a source's file from its start, unpacked.
func (s *source) withFile(read func(io.Reader) error) error {
	if info, err := os.Stat(s.File); err == nil && !info.Mode().IsRegular() {
		return errors.New("this is not a plain file, which a source must be, as it may be read more than once")
	}
	file, err := os.Open(s.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return read(compress.OpenFile(file))
}

// withText is withFile for text, which a byte order mark may precede.
func (s *source) withText(read func(io.Reader) error) error {
	return s.withFile(func(in io.Reader) error { return read(buffer.SkipBOM(in)) })
}

func (r *reading) readJSON() error {
	match, err := r.query.Matcher()
	if err != nil {
		return err
	}
	err = r.withText(func(in io.Reader) error {
		switch {
		case r.isCollection:
			return pick.Documents(in, func(document pick.Value) error { return r.giveIf(match, document) })
		case r.pushDowns != nil:
			root, _ := pick.Parse("$") // cannot fail
			return root.Stream(in, r.giveDocument)
		}
		return r.iterator.Stream(in, r.giveJSON)
	})
	if errors.Is(err, pick.ErrLarge) && r.stopped == nil {
		return fmt.Errorf("the JSON value after %s is %w; an iterator such as $.items[*] takes an array item by item",
			message.Count(r.records, "record"), err)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && r.stopped == nil {
		if r.records == 0 && syntax.Offset <= 1 && strings.Contains(syntax.Error(), "'<'") {
			return errors.New(markupRefusal)
		}
		return r.withText(func(in io.Reader) error { return fmt.Errorf("line %d is not JSON: %w", pick.FaultLine(in), err) })
	} else if errors.Is(err, io.ErrUnexpectedEOF) && r.stopped == nil {
		return errors.New("the JSON ends before all is closed")
	}
	return err
}

func (r *reading) giveIf(match find.Match, document pick.Value) error {
	if !match(document) {
		return nil
	}
	return r.giveDocument(document)
}

func (r *reading) giveDocument(document pick.Value) error {
	r.documents++
	if r.documents == 1 {
		r.firstDocument = document
	}
	pushed := map[string]pick.Value{}
	for _, push := range r.pushDowns {
		if values := push.path.Append(nil, document); len(values) == 1 {
			pushed[push.as] = values[0]
		} else if len(values) > 1 {
			pushed[push.as] = values
		}
	}
	for _, item := range r.iterator.Append(nil, document) {
		if object, ok := item.(map[string]pick.Value); ok && len(pushed) > 0 {
			object = maps.Clone(object) // other sources may read the same document
			maps.Copy(object, pushed)
			item = object
		}
		if err := r.giveJSON(item); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) giveJSON(item pick.Value) error {
	r.current.json = item
	return r.give(r.records + 1)
}

// keyWatch finds the references to a key that no record of a JSON source has, which are most likely misspelt.
type keyWatch struct {
	unmet []*unmet
}

type unmet struct {
	*reference
	key    string
	others map[string]bool // the keys that were there in its place
}

func newKeyWatch(s *source) *keyWatch {
	watch := &keyWatch{}
	for _, r := range s.references {
		if !s.isTable {
			watch.unmet = append(watch.unmet, &unmet{reference: r, others: map[string]bool{}})
		}
	}
	return watch
}

func (k *keyWatch) see(from *iteration) {
	const sampled = 100
	k.unmet = slices.DeleteFunc(k.unmet, func(u *unmet) bool {
		key, in, lacks := u.path.Lacks(from.json)
		if from.number <= sampled {
			u.key = key
			for other := range in {
				u.others[other] = true
			}
		}
		return !lacks
	})
}

// faults are errors in the older RML. The other languages let a key be absent.
func (k *keyWatch) faults(m *Mapping) (faults []error) {
	for _, u := range k.unmet {
		if u.key != "" {
			choices := message.Choices(u.key, slices.Sorted(maps.Keys(u.others)))
			faults = append(faults, m.failure(u.line, "no record of %s has the key %q%s", u.source.place(), u.key, choices))
		}
	}
	return faults
}
