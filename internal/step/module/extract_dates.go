package module

import (
	"cmp"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/wikitab/wikitab/internal/model/value"
)

func (l *loader) dateExtractor(c call) (*extractor, error) {
	var formats texts
	var language, order string
	var base starlark.Value = starlark.String("")
	e := &extractor{name: "date"}
	if err := c.unpack("formats??", &formats, "language??", &language, "order??", &order, "base??", &base, "name?", &e.name); err != nil {
		return nil, err
	}
	locale := value.LocaleOf(cmp.Or(language, l.module.env.Language))
	if language != "" && !locale.KnowsMonths() {
		return nil, fmt.Errorf("no names of months are known for the language %q; give a code such as en, es or de", language)
	}
	if s, ok := base.(*segment); ok {
		base = s.value
	}
	baseText, ok := starlark.AsString(base)
	if !ok {
		return nil, fmt.Errorf("the base date must be a text or a segment, and %s is neither", show(base))
	}
	finder, err := locale.DateFinder(value.DateOptions{Formats: formats, Order: order, Base: baseText})
	if err != nil && !errors.Is(err, value.ErrNoBase) { // a base may yet come with doc.extract
		return nil, err
	}
	e.inText = func(_ *run, text string) (found []match, _ error) {
		if err != nil {
			return nil, err
		}
		for _, date := range finder.Find(text) {
			found = append(found, match{start: date.Start, end: date.End, value: date.Lexical})
		}
		return found, nil
	}
	return e, nil
}
