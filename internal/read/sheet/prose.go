package sheet

import (
	"errors"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// ErrNoTable says that a file is text of another kind, such as prose, a log or a program.
var ErrNoTable = errors.New("this is text, and no table")

// Trust is how much reason there is to take text for a table.
type Trust uint8

// The degrees.
const (
	Told    Trust = iota // the user says so
	Named                // the file's name says so
	Unnamed              // only the content can
)

const (
	wordsInName     = 4 // at most, in a list that has no separators
	wordsInSentence = 8 // at least
	fewTitles       = 10
)

// isTable judges the sample, with the lines above the header.
// A file that is named as a table must plainly be prose to fail.
func (t *table) isTable(all []gridRow, trust Trust) bool {
	if trust == Told || t.layout.Separator == 0 || len(t.header) == 0 {
		return true
	}
	header := t.header[len(t.header)-1]
	if t.layout.Skipped <= fewTitles {
		all = all[t.layout.Skipped:]
	}
	var lengths []int
	sentences, unspaced, loose := 0, 0, 0
	for _, r := range all {
		lengths = append(lengths, len(r.fields))
		sentences += count.If(isSentence(r))
		unspaced += count.If(isUnspacedSentence(r))
		loose += count.If(isLoose(r))
	}
	most := func(n int) bool { return 2*n > len(all) }
	width, alike := commonest(lengths)
	isRegular := alike == len(all)
	isGrid := isRegular && width > 2 && len(all) > 2
	isColumn := isRegular && width == 1 && !endsSentence(header) && countWords(header.fields...) < wordsInSentence
	startsAsProse := isSentence(header) || endsSentence(header) || len(header.fields) == 1
	switch {
	case most(sentences) && startsAsProse && !isGrid && !isColumn:
		return false
	case most(unspaced) && !isColumn && (isUnspacedSentence(header) || len(header.fields) == 1):
		return false
	case readsAsClauses(header, all):
		return false
	case trust == Named:
		return true
	case width == 1:
		return isRegular && sentences == 0 && !slices.ContainsFunc(all, isStatement)
	}
	isNearlyRegular := 5*alike >= 4*len(all)
	return !endsSentence(header) && len(header.fields) > 1 && (isNearlyRegular || most(alike) && !most(loose))
}

// readsAsClauses finds prose whose commas fall so evenly that it has the shape of a table.
// Its first line gives it away, as a header neither is a sentence nor runs on like one.
func readsAsClauses(header gridRow, all []gridRow) bool {
	stops, clauses := 0, 0
	for _, r := range all {
		stops += count.If(endsWithStop(r))
		clauses += count.If(endsWithStop(r) || runsOn(r))
	}
	hasPhrase := countWords(header.fields...) > header.filled()
	asksQuestions := strings.HasSuffix(header.at(0), "?") // as a survey's header does
	if !header.spaced || asksQuestions || stops == 0 {
		return false
	}
	if endsWithStop(header) && (hasPhrase || stops == len(all)) {
		return 2*clauses > len(all)
	}
	isWordy := countWords(header.fields...) > 2*header.filled()
	return runsOn(header) && isWordy && 2*clauses > len(all)
}

var (
	finalStop   = lazy.Regexp(`[\pL\pM\pN)][.!?…।؟۔]+["'”’»)]*$`)
	clauseStart = lazy.Regexp(`^\p{Ll}+ `)
)

func endsWithStop(r gridRow) bool {
	return isLoose(r) && finalStop().MatchString(r.at(max(r.used()-1, 0)))
}

// runsOn tells whether a sentence seems to go on after one of a line's separators, with no figure among its fields.
func runsOn(r gridRow) bool {
	if !isLoose(r) || !r.spaced {
		return false
	}
	return slices.ContainsFunc(r.fields[1:], clauseStart().MatchString) && !slices.ContainsFunc(r.fields, isFigure)
}

// isLoose tells whether a line's separators, if it has any, are spaced as in prose.
func isLoose(r gridRow) bool { return !r.literal && (r.spaced || len(r.fields) == 1) }

func isSentence(r gridRow) bool {
	words := countWords(r.fields...)
	isLong := words >= wordsInSentence || words > wordsInName*len(r.fields)
	return isLoose(r) && isLong && words > 2*len(r.fields)
}

// unspacedStop is the end of a sentence in a script without spaces, whose commas have no space after them either.
var unspacedStop = lazy.Regexp(`[\p{Han}\p{Hiragana}\p{Katakana}]{2}[。.！!]`)

func isUnspacedSentence(r gridRow) bool {
	hasStop := func(text string) bool { return unspacedStop().MatchString(text) }
	return !r.literal && !isFigure(r.at(0)) && slices.ContainsFunc(r.fields, hasStop)
}

func countWords(fields ...string) int {
	words := 0
	for _, field := range fields {
		if field != "" {
			words += 1 + strings.Count(field, " ")
		}
		for _, c := range field {
			if c == '，' || c == '。' || c == '、' { // end a clause, in scripts without spaces
				words += wordsInName
			}
		}
	}
	return words
}

// endsSentence takes "No." and "Avg. temp." for names.
func endsSentence(r gridRow) bool {
	last := r.at(max(r.used()-1, 0))
	return strings.Count(last, " ") > 1 && strings.HasSuffix(last, ".") && isLoose(r)
}

// isStatement finds a line of prose, settings or code.
func isStatement(r gridRow) bool {
	text := r.at(0)
	return endsSentence(r) || strings.Contains(text, ": ") || strings.ContainsAny(text, "={};<")
}
