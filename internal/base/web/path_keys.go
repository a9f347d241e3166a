package web

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	shortestKey = 6  // of a path's segment, so that v2, w3c and neo4j are none
	longestWord = 19 // with its number
)

var (
	// plainWord is a word in small letters or camel case, or an acronym, perhaps with a number after it; or a number alone.
	plainWord = regexp.MustCompile(`^(([A-Z]{0,2}[a-z]{1,15}|[A-Z]{1,4}[a-z]{4,15})([A-Z][a-z]{2,15})*([A-Z]{2,3})?\d{0,4}|` +
		`[A-Z]{1,5}\d{0,4}|\d{1,8}|SPARQL|(rdf|neo)4j)$`)
	// keyLabel is a segment that says that the next one is a key.
	keyLabel = regexp.MustCompile(`(?i)^(api|access|auth)?[_-]?(key|token|secret|password)s?$`)
)

// pathKeys lists the segments of an escaped path that may be keys: all that do not read as words.
func pathKeys(path string) (keys []string) {
	previous := ""
	for segment := range strings.SplitSeq(path, "/") {
		if segment != "" && (keyLabel.MatchString(previous) || !readsAsWords(segment)) {
			keys = append(keys, segment)
		}
		previous = segment
	}
	return keys
}

func readsAsWords(segment string) bool {
	if len(segment) < shortestKey {
		return true
	}
	plain, err := url.PathUnescape(segment)
	if err != nil {
		return false
	}
	for word := range strings.FieldsFuncSeq(plain, isWordBreak) {
		if len(word) > longestWord || !plainWord.MatchString(word) {
			return false
		}
	}
	return true
}

// isWordBreak holds for letters beyond ASCII too, since keys have none.
func isWordBreak(r rune) bool { return r > unicode.MaxASCII || strings.ContainsRune("-_.~:, ", r) }

// HidePathKeys puts Hidden for each segment of a server's escaped path that may be a key.
func HidePathKeys(path string) string {
	keys, segments := pathKeys(path), strings.Split(path, "/")
	for i, segment := range segments {
		if slices.Contains(keys, segment) {
			segments[i] = Hidden
		}
	}
	return strings.Join(segments, "/")
}
