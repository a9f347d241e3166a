package rank

import (
	"hash/fnv"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/advice/names"
)

// Profile describes a column's values. Measures and sums of money count as integers or decimals.
type Profile struct {
	Resources, Texts, Integers, Decimals, Years, Dates int
	Naming                                             int // of them, those in a column that names its rows

	Unit      string // the DBpedia datatype that the numbers are measured in; "" if unknown
	Dimension string // what the unit measures; "" if unknown

	Forms [FormCount]uint8 // how many of a sample have each form
	Marks [6]Mark          // of its first different texts; 0 where there are fewer
	Names names.Votes      // on what a sample of its links are
}

// Total is the number of values.
func (p *Profile) Total() int { return p.Resources + p.Texts + p.Numbers() + p.Years + p.Dates }

// Numbers counts the integers and decimals.
func (p *Profile) Numbers() int { return p.Integers + p.Decimals }

// Add counts in the values of another column. The unit stays known only if the numbers of both measure the same thing.
func (p *Profile) Add(other Profile) {
	p.AddUnit(other.Unit, other.Dimension, other.Numbers())
	p.Resources, p.Texts, p.Integers = p.Resources+other.Resources, p.Texts+other.Texts, p.Integers+other.Integers
	p.Decimals, p.Years, p.Dates = p.Decimals+other.Decimals, p.Years+other.Years, p.Dates+other.Dates
	p.Naming += other.Naming
	p.Names.Join(other.Names)
	for form, count := range other.Forms {
		for range count {
			p.AddForm(Form(form))
		}
	}
	for _, mark := range other.Marks {
		p.AddMark(mark)
	}
}

// AddUnit notes the unit of some numbers, before they are counted.
func (p *Profile) AddUnit(unit, dimension string, numbers int) {
	switch {
	case numbers == 0:
	case p.Numbers() == 0:
		p.Unit, p.Dimension = unit, dimension
	case dimension != p.Dimension:
		p.Unit, p.Dimension = "", ""
	default: // any of the units will do for choosing a property; the least does not depend on the order of adding
		p.Unit = min(p.Unit, unit)
	}
}

// AddForm counts a value's form. When a count is full, all are halved.
func (p *Profile) AddForm(form Form) {
	if p.Forms[form] == math.MaxUint8 {
		for i := range p.Forms {
			p.Forms[i] /= 2
		}
	}
	p.Forms[form]++
}

// AddMark keeps a text's mark, if there is room.
func (p *Profile) AddMark(mark Mark) {
	if free := slices.Index(p.Marks[:], 0); free >= 0 && !slices.Contains(p.Marks[:], mark) {
		p.Marks[free] = mark
	}
}

// Form is the size of a number, or the look of a text.
type Form uint8

// The forms. Those from firstDecade on are the powers of ten.
const (
	YearForm Form = iota
	DateForm
	negative
	zero
	fraction
	twoCapitals
	threeCapitals
	moreCapitals
	code
	digitFirst
	smallWords
	oneWord
	twoWords
	binomial // Panthera leo
	fewWords
	phrase
	sentence
	address
	firstDecade
	FormCount = firstDecade + 13
)

// NumberForm is the form of an amount in its dimension's standard unit.
func NumberForm(amount float64) Form {
	switch {
	case amount < 0:
		return negative
	case amount == 0 || math.IsNaN(amount):
		return zero
	case amount < 1:
		return fraction
	}
	return firstDecade + Form(min(math.Log10(amount), float64(FormCount-firstDecade-1)))
}

// TextForm is the form of a text or a link's title.
func TextForm(text string) Form {
	words := strings.Count(text, " ") + 1
	first := []rune(cut(text, 1) + " ")[0]
	hasSmall, hasDigit := strings.ContainsFunc(text, unicode.IsLower), strings.ContainsFunc(text, unicode.IsDigit)
	switch {
	case strings.HasPrefix(text, "http") || strings.HasPrefix(text, "www."):
		return address
	case words == 1 && hasDigit && !hasSmall:
		return code
	case unicode.IsDigit(first):
		return digitFirst
	case words == 1 && !hasSmall && unicode.IsUpper(first):
		return twoCapitals + Form(min(max(len(text)-2, 0), 2))
	case words > 12:
		return sentence
	case words > 4:
		return phrase
	case unicode.IsLower(first):
		return smallWords
	case words == 1:
		return oneWord
	case words > 2:
		return fewWords
	case strings.ContainsFunc(text[strings.IndexByte(text, ' '):], unicode.IsUpper):
		return twoWords
	}
	return binomial
}

// Mark stands for a text, so that the counts of common values take little room.
type Mark uint32

// MarkOf is the mark of a text's first item, so "English, Irish" and the title "English language" have the same.
func MarkOf(text string) Mark {
	if end := strings.IndexAny(text, ",(/;\n"); end > 0 {
		text = text[:end]
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), " language")))
	return Mark(hash.Sum32())
}

// Key is the mark's on the shelf of values.
func (m Mark) Key() string {
	return string([]byte{byte(m) & 0x7F, byte(m>>7) & 0x7F, byte(m>>14) & 0x7F, byte(m>>21) & 0x7F})
}
