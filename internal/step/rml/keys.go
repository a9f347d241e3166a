package rml

import (
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
)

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
