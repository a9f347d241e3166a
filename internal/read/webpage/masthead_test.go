package webpage

import "testing"

func TestMasthead(t *testing.T) {
	for _, c := range []struct{ title, site, address, headline, publisher, other string }{
		{"A barge sinks - VBC News", "", "http://example.org/", "A barge sinks", "VBC", "News"},
		{"A barge sinks", "Velmar Post", "", "A barge sinks", "The Velmar Post", "Velmar"},
		{"A barge sinks", "", "https://www.vbc.co.uk/1", "A barge sinks", "VBC", "UK"},
		{"A barge sinks | Ships | Norland Radio", "", "", "A barge sinks | Ships", "Norland Radio", "Norland"},
		{"Barges – North Velmar Radio", "", "https://nvr.example.com/", "Barges – North Velmar Radio", "Example", "North Velmar Radio"},
		{"Barges – North Velmar Radio", "", "https://nvr.org/", "Barges", "North Velmar Radio", "Barges"},
		{"Quayside | A barge sinks", "Quayside", "", "A barge sinks", "Quayside", "A barge sinks"},
		{"Hotels and sights - Velmar", "Quayside", "", "Hotels and sights - Velmar", "Quayside", "Velmar"},
		{"Quayside", "Quayside.com", "", "", "Quayside", ""},
	} {
		m := ReadMasthead(c.title, c.site, c.address)
		if m.Headline != c.headline || !m.IsPublisher(c.publisher) || m.IsPublisher(c.other) {
			t.Errorf("%+v gives %+v", c, m)
		}
	}
}
