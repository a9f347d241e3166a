package reshape

import (
	"fmt"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for _, c := range []struct{ rule, header, want string }{
		{"years", "2010", "2010|(value)"},
		{"Year", "2010–11", "2010–11|(value)"},
		{"years", "2010/11", "2010/11|(value)"},
		{"years", "Population / 2010", "2010|Population"},
		{"years", "2010 / Votes", "2010|Votes"},
		{"years", "Seats / 2010 / %", "2010|Seats / %"},
		{"years", "Population (2010)", "2010|Population"},
		{"years", "2010 census", "2010|census"},
		{"years", "2010 (2)", "2010|(value) (2)"},
		{"years", "2010 / 12", "2010|12"},
		{"years", "Population (1 July 2022)", "1 July 2022|Population"},
		{"years", "Census / April 1, 2010", "April 1, 2010|Census"},
		{"years", "Seats (2010 census)", "2010|Seats (census)"},
		{"2022,2023", "Population (1 July 2022)", "1 July 2022|Population"},
		{"2022,2023", "Population / 2021", ""},
		{"years", "Births (per 1000)", ""},
		{"years", "Population (x 2000)", ""},
		{"years", "K-1 1000", ""},
		{"years", "Year", ""},
		{"years", "1500 m", ""},
		{"years", "1990s", ""},
		{"years", "1000+", ""},
		{"years", "12010", ""},
		{"years", "Change from 2000 to 2010", ""},
		{"numbers", "7", "7|(value)"},
		{"numbers", "Round 2 / Votes", "Round 2|Votes"},
		{"numbers", "Races / 1st leg", "1st leg|Races"},
		{"numbers", "column3", ""},
		{"numbers", "Total", ""},
		{"peak positions", "Peak positions / US", "US|Peak positions"},
		{"Results", "Results / Senate / Votes", "Senate|Results / Votes"},
		{"US,UK", "UK", "UK|(value)"},
		{"US,UK", "US R&B", ""},
		{"Peak / US", "Peak / US", "US|Peak"},
	} {
		got := ""
		if part, ok := Rule(strings.Split(c.rule, ",")).Split(c.header); ok {
			got = part.Point + "|" + part.Measure
		}
		if got != c.want {
			t.Errorf("%s on %q gives %q, want %q", c.rule, c.header, got, c.want)
		}
	}
}

func TestOffers(t *testing.T) {
	offers := Offers([][]string{
		{"Title", "Peak / US", "Peak / UK", "Peak / DE", "Peak / FR", "Sales / 2001"},
		{"Event", "2001", "2002", "2003"},
	})
	if got, want := fmt.Sprint(offers), "[{[years] [2001 2002 2003]} {[Peak] [US UK DE FR]}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
