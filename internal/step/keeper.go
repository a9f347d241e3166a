package step

import (
	"context"
	"time"

	"github.com/wikitab/wikitab/internal/data/store"
)

// Keeper stores the results of own steps, many at a time. It is for one goroutine.
type Keeper struct {
	Store *store.Store // nil keeps nothing

	unsaved []store.Change
	since   time.Time
}

// Keep stores a batch's new results, soon.
func (k *Keeper) Keep(ctx context.Context, changes []store.Change) error {
	const mostWaiting, longestWait = 2000, time.Second
	if len(k.unsaved) == 0 {
		k.since = time.Now()
	}
	k.unsaved = append(k.unsaved, changes...)
	waiting := 0
	for _, change := range k.unsaved {
		waiting += max(len(change.Put), 1)
	}
	if waiting < mostWaiting && time.Since(k.since) < longestWait {
		return nil
	}
	return k.Flush(ctx)
}

// Flush stores what Keep still holds, even of a run that was stopped.
func (k *Keeper) Flush(ctx context.Context) error {
	changes := k.unsaved
	k.unsaved = nil
	if k.Store == nil {
		return nil
	}
	return k.Store.Put(context.WithoutCancel(ctx), changes...)
}
