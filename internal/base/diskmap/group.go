package diskmap

import (
	"bytes"
	"context"
	"strings"
)

// keyEnd sorts before every other byte, so a key comes before those that start with it.
const keyEnd = "\x00"

// Add takes a value under a key. It copies both.
type Add func(key string, value []byte)

// Group hands use the pairs that fill adds, by key and then by value, and calls end after each key's last.
// Like Sort it holds little in memory, and use may keep the values.
func Group(ctx context.Context, fill func(Add) error, use func(key string, value []byte) error, end func() error) error {
	var current string
	started := false
	err := Sort(ctx, func(add func([]byte)) error {
		return fill(func(key string, value []byte) {
			key = strings.ReplaceAll(key, keyEnd, "\uFFFD")
			record := make([]byte, 0, len(key)+len(keyEnd)+len(value))
			add(append(append(append(record, key...), keyEnd...), value...))
		})
	}, func(record []byte) error {
		key, value, _ := bytes.Cut(record, []byte(keyEnd))
		if string(key) != current {
			if started {
				if err := end(); err != nil {
					return err
				}
			}
			current = string(key)
		}
		started = true
		return use(current, value)
	})
	if err != nil || !started {
		return err
	}
	return end()
}
