package sheet

import (
	"strconv"
	"strings"
	"testing"
)

func TestWhatWouldFillMemoryIsRefused(t *testing.T) {
	withBook := func(book string) string {
		return zipped(t, map[string]string{
			"_rels/.rels": `<Relationships><Relationship Type="x/officeDocument" Target="book.xml"/></Relationships>`,
			"book.xml":    book,
		})
	}
	parts := map[string]string{}
	for i := range maxDirectory / 60_000 * 2 {
		parts[strconv.Itoa(i)+strings.Repeat("x", 60_000)] = ""
	}
	expectRefusal(t, zipped(t, parts), Options{}, "list of parts")
	expectRefusal(t, withBook("<workbook "+strings.Repeat(`a="" `, maxTagSize)), Options{}, "1 MB for one")
	sheets := "<workbook><sheets>" + strings.Repeat("<sheet/>", maxSheets+1) + "</sheets></workbook>"
	expectRefusal(t, withBook(sheets), Options{}, "10,000 sheets")
	expectRefusal(t, "<table><tr><td>"+strings.Repeat("x", 3*maxRowSize), Options{HTML: true}, "4 MB for a row")
}
