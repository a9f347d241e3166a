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
		`[A-Z]{1,5}\d{0,4}|\d{1,8})$`)
	// capitalWord is a name in capitals, perhaps with a year or a small number after it.
	capitalWord = regexp.MustCompile(`^[A-Z]{1,15}(\d{1,2}|(19|20)\d\d)?$`)
	// numberedName has one number between two words, as bio2rdf and kg2024v2 have, or is the end of a version, as 0rc1 is.
	numberedName = regexp.MustCompile(`^([A-Z]{0,2}[a-z]{2,15}\d{1,4}([A-Z]?[a-z]{1,15}|[A-Z]{2,4})\d{0,2}|` +
		`[A-Z]{2,15}\d{1,4}[A-Z]{2,15}|\d{1,2}(a|b|rc|alpha|beta|pre|dev)\d{0,2})$`)
	// randomWord is what those two would take for a name: hex digits, or letters that nobody could say.
	randomWord = regexp.MustCompile(`(?i)^[\da-f]{8,}$|[^aeiouy\d]{6}`)

	dateInName = regexp.MustCompile(`(19|20)\d\d([-_.]?(0\d|1[0-2])([-_.]?[0-3]\d([-_.]?[0-2]\d([-_.:]?[0-5]\d){1,2})?)?)?`)
	// digitGroups is a long number that is written in parts.
	digitGroups = regexp.MustCompile(`\d{3}[-_.~:, ]\d{3}|(\d[-_.~:, ]?){9}`)
	// codeGroups has the shape of a licence key.
	codeGroups = regexp.MustCompile(`([A-Z\d]{4,6}[-_]){2}[A-Z\d]{4}|([a-f\d]{4}[-_]){2}[a-f\d]{4}`)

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
	if isGroupedKey(plain) {
		return false
	}
	for word := range strings.FieldsFuncSeq(plain, isWordBreak) {
		if !isWord(word) {
			return false
		}
	}
	return true
}

func isWord(text string) bool {
	isName := capitalWord.MatchString(text) || numberedName.MatchString(text)
	return len(text) <= longestWord && (plainWord.MatchString(text) || isName && !randomWord.MatchString(text))
}

// isGroupedKey finds a key such as 1234-5678-9012, each of whose groups could pass for a word.
func isGroupedKey(segment string) bool {
	withoutDates := dateInName.ReplaceAllString(segment, "date")
	return codeGroups.MatchString(segment) || digitGroups.MatchString(withoutDates)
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
