package compare

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// agreement is how two values of a property stand to each other.
type agreement int

const (
	unrelated agreement = iota // of different sorts, as a name and a resource or two currencies, so neither refutes the other
	agrees
	differs
)

func agreesIf(isSame bool) agreement {
	if isSame {
		return agrees
	}
	return differs
}

// weigh compares two values that are not plainly the same.
func weigh(a, b saved.Value, p *property) agreement {
	switch {
	case a.IRI != "" || b.IRI != "":
		if a.Term().Kind == rdf.Resource && b.Term().Kind == rdf.Resource {
			return differs
		}
		return unrelated
	case isDate(a) || isDate(b):
		return weighDates(a, b)
	case isNumber(a) || isNumber(b):
		return weighNumbers(a, b, p)
	case strings.EqualFold(plainText(a), plainText(b)):
		return agrees
	case a.Language != "" && b.Language != "" && !strings.EqualFold(a.Language, b.Language): // one may translate the other
		return unrelated
	}
	return differs
}

func plainText(v saved.Value) string {
	return norm.NFC.String(strings.Join(strings.Fields(v.Text), " "))
}

// dateParts says how many of year, month and day a datatype has. DBpedia has written years as whole dates.
var dateParts = map[rdf.IRI]int{
	rdf.XSD + "gYear": 1, rdf.XSD + "gYearMonth": 2, rdf.XSD + "date": 3, rdf.XSD + "dateTime": 3, rdf.XSD + "gMonthDay": 3,
}

func isDate(v saved.Value) bool { return dateParts[v.Datatype] > 0 }

// datePattern takes a lone dash for the year of a day without one.
var datePattern = regexp.MustCompile(`^(-?\d{1,4}|-)(?:-(\d\d?)(?:-(\d\d?))?)?(?:$|[TZ+]|-\d\d:)`)

// readDate gives year, month and day, with 0 for what is unknown.
func readDate(v saved.Value) (date [3]int, ok bool) {
	found := datePattern.FindStringSubmatch(v.Text)
	if found == nil {
		return date, false
	}
	for i, part := range found[1:] {
		if !isDate(v) || i < dateParts[v.Datatype] {
			date[i], _ = strconv.Atoi(part) // an empty part gives 0
		}
	}
	return date, true
}

// weighDates goes by the parts that both have.
func weighDates(a, b saved.Value) agreement {
	first, isFirstDate := readDate(a)
	second, isSecondDate := readDate(b)
	result := unrelated
	for i := range first {
		if isFirstDate && isSecondDate && first[i] != 0 && second[i] != 0 && result != differs {
			result = agreesIf(first[i] == second[i])
		}
	}
	return result
}
