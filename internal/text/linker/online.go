package linker

import (
	"bytes"
	"context"
	"sync"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// online is the wiki that an index without a file asks.
type online struct {
	client *wiki.Client
	asking sync.Mutex // one document at a time, so that the next finds their common names in the cache
}

// Online gives an index that has no file and knows no name. Its method For sends a document's names to the wiki.
func Online(chapter wiki.Chapter, client *wiki.Client) *Index {
	return &Index{chapter: chapter, online: &online{client: client}, rarity: new(rarity)}
}

// For gives the index by which to link a document. That is x, unless x is online: then it is built in memory from what
// the wiki says of the document's names, and is like one from dumps.
func (x *Index) For(ctx context.Context, d Document) (*Index, error) {
	if x.online == nil {
		return x, nil
	}
	b := &builder{Sources: Sources{Chapter: x.chapter}}
	names := namesIn(d)
	x.online.asking.Lock()
	err := b.readWiki(ctx, x.online.client, names)
	x.online.asking.Unlock()
	if err != nil || len(b.answers) == 0 {
		return x, err
	}
	built := &Index{records: map[string][]byte{}}
	err = b.fill(ctx, func(key string, value []byte) { built.records[key] = bytes.Clone(value) })
	if err != nil {
		return x, err
	}
	return built, built.readAbout()
}
