package settings

import (
	"errors"
	"strings"
)

// A file's YAML is read whole, at about 200 bytes for each name and value, so its size in bytes is not limit enough.
const (
	maxLines    = 700_000
	maxLearned  = 80_000  // rules of one file
	maxImported = 400_000 // rules of one dictionary, which are held beside those that they join
	maxNodes    = 1_100_000
)

// What to do about a file that is over a limit, by its kind.
const (
	smallerSettings   = "check the name, or explore fewer pages with --limit"
	smallerDictionary = "delete some of its rules in an editor, or move it away to start afresh"
	smallerImport     = "check the name, or split it"
)

func overLimit(path, limit string) error {
	return fault(path, 0, "the file is over the limit of %s; %s", limit, smallerSettings)
}

// withSizeAdvice suits the error of overLimit to a file of another kind. It passes any other as it is.
func withSizeAdvice(err error, advice string) error {
	inFile, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	problem, isOverLimit := strings.CutSuffix(inFile.Message, smallerSettings)
	if !isOverLimit {
		return err
	}
	return &Error{Path: inFile.Path, Message: problem + advice}
}

// checkSize refuses text that would take too much memory to read. What is about to be written is checked
// in the same way, so that it can be opened again.
func checkSize(path, text string) error {
	switch {
	case len(text) > maxSize:
		return tooLarge(path)
	case strings.Count(text, "\n") > maxLines:
		return overLimit(path, "700,000 lines")
	case mostNodes(text) > maxNodes:
		return overLimit(path, "1.1 million names and values")
	}
	return nil
}

// mostNodes counts the names and values that YAML may hold, by the signs that start them. It does not parse,
// so it errs on the high side: a # may stand inside quotes, and then the next quotation mark may end them.
func mostNodes(text string) (nodes int) {
	inComment := false
	counted := false // a comma or a brace has announced the pair of the next colon
	for i := range len(text) {
		switch sign := text[i]; {
		case sign == '\n' || sign == '"' || sign == '\'':
			inComment = false
		case inComment:
		case sign == '#':
			inComment = i == 0 || isSpace(text[i-1])
		case sign == ':' && counted:
			counted = false
		case sign == ':' || sign == '?':
			nodes += 2
		case sign == ',' || sign == '{':
			nodes += 2
			counted = true
		case sign == '[', sign == '-' && (i+1 == len(text) || isSpace(text[i+1])):
			nodes++
		}
	}
	return nodes
}

func isSpace(sign byte) bool { return sign == ' ' || sign == '\t' || sign == '\n' }
