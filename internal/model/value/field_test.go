package value

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/field"
)

func TestAs(t *testing.T) {
	// Each line is a language, a type, a text, and the result or else "!" and a part of the error.
	for line := range strings.Lines(`en|text| a b |a b
en|integer|1,234|1234
en|integer|−12.0|-12
en|integer|2.5 million|2500000
en|integer|123456789012345678901234567890|123456789012345678901234567890
en|integer|–|
en|integer|12.5|!not a whole number
en|integer|1.000|!thousands separator
en|integer|007|!leading zero
de|integer|1.234|1234
de|number|1.234|!thousands separator
de|number|1.234,50|1234.50
fr|number|1 234,5|1234.5
en|number|1.5E-7|0.00000015
en|number|12 km|!unit
en|number|12%|!unit
en|number|about 12|!not a number
en|date|March 3, 2018|2018-03-03
en|date|Friday, October 2, 2015 1:35 AM|2015-10-02T01:35:00
en|date|2018-03-10 02:07:57 UTC|2018-03-10T02:07:57Z
en|date|2018-03-10T02:07:57.50-0800|2018-03-10T02:07:57.5-08:00
en|date|2018-03|2018-03
en|date|1999|1999
en|date|25/12/2001|2001-12-25
de|date|03.08.2006|!day or the month first
en|date|03/08/06|!not plainly
en|date|2018-02-30|!not plainly
en|date|2018-03-10 7:44 PM CST|!not plainly
en|date|March 3, 2018 or later|!not plainly
en|boolean|Yes|true
en|boolean|maybe|!not true
en|iri|https://example.org/é|https://example.org/é
en|iri|example.org|!scheme`) {
		c := strings.Split(strings.TrimSuffix(line, "\n"), "|")
		got, err := LocaleOf(c[0]).As(field.Type(c[1]), c[2])
		if why, fails := strings.CutPrefix(c[3], "!"); fails != (err != nil) || fails && !strings.Contains(err.Error(), why) || !fails && got != c[3] {
			t.Errorf("%v gives %q, %v", c, got, err)
		}
	}
}
