package store

import (
	"regexp"
	"sync"
)

// pattern compiles an expression when it is first used, so that other commands start no slower for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
