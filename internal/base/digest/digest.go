// Package digest gives short texts that stand for values, to tell later whether they have changed.
package digest

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
)

// Of stands for a value that JSON can hold.
func Of[T any](value T) string {
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode(value); err != nil {
		panic(err)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

// Program tells one build from another, which a version does not during development.
func Program() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return Of([]int64{info.Size(), info.ModTime().UnixNano()})
}
