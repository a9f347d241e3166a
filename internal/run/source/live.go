package source

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// liveList is pages of a wiki, by their titles.
type liveList struct {
	client  *wiki.Client
	chapter wiki.Chapter
	names   []string
}

func (l liveList) len() int                 { return len(l.names) }
func (l liveList) titles() []string         { return slices.Clone(l.names) }
func (l liveList) concurrency() int         { return l.client.Concurrency() }
func (liveList) target(title string) string { return title }

func (l liveList) describe(to io.Writer) {
	for _, name := range l.names {
		_, _ = fmt.Fprintln(to, name)
	}
}

func (l liveList) documents(_ context.Context, from int) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for _, title := range l.names[from:] {
			read := func(ctx context.Context, buf []byte) ([]byte, error) { return l.client.Page(ctx, title, buf) }
			if !yield(Item{Name: title, Identity: doc.Identity{Title: title, Chapter: l.chapter}, read: read}) {
				return
			}
		}
	}
}

func (l liveList) at(indexes []int) list {
	names := make([]string, len(indexes))
	for i, index := range indexes {
		names[i] = l.names[index]
	}
	l.names = names
	return l
}

func (l liveList) only(wanted map[string]bool) list {
	l.names = slices.DeleteFunc(slices.Clone(l.names), func(name string) bool { return !wanted[name] })
	return l
}
