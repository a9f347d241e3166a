package explorer

import (
	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/run/source"
)

// resourceList writes the titles of a selection: those that were selected or, if all are, those that are read.
type resourceList struct {
	path     string
	selected bool
	titles   []string         // not yet written
	file     *atomicfile.File // nil until then
	err      error
}

func newResourceList(path string, selected []string) *resourceList {
	return &resourceList{path: path, selected: selected != nil, titles: selected}
}

func (l *resourceList) read(title string) {
	const batch = 1000
	if !l.selected {
		l.titles = append(l.titles, title)
		if len(l.titles) == batch {
			l.flush()
		}
	}
}

func (l *resourceList) flush() {
	if l.err == nil && l.file == nil {
		l.file, l.err = atomicfile.Create(l.path)
	}
	if l.err == nil {
		_, l.err = l.file.Write(source.ResourceList(l.titles))
	}
	l.titles = l.titles[:0]
}

func (l *resourceList) commit() (path string, err error) {
	l.flush()
	if l.err != nil {
		return "", l.err
	}
	return l.file.CommitNew()
}

func (l *resourceList) discard() {
	if l.file != nil {
		l.file.Discard()
	}
}
