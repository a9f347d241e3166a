// Package lazy puts off work until its first use, so that no command starts slower for what it does not need.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles a pattern on first use.
func Regexp(pattern string) func() *regexp.Regexp {
	return RegexpOf(func() string { return pattern })
}

// RegexpOf is Regexp for a pattern that is itself costly to make, such as one of a language's words.
func RegexpOf(pattern func() string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern()) })
}
