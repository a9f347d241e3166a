package wiki

import "testing"

func TestParseName(t *testing.T) {
	for text, want := range map[string]PageName{
		" Kobe_Bryant ":     {Title: "Kobe Bryant"},
		"Kobe Bryant#Stats": {Title: "Kobe Bryant"},
		"C#":                {Title: "C#"},
		"dbr:Who%3F":        {Title: "Who?"},
		`"Heroes"`:          {Title: `"Heroes"`},
		"Wikipedia.org":     {Title: "Wikipedia.org"},

		"https://pt.m.wikipedia.org/wiki/S%C3%A3o_Paulo?x=1#Clima": {Title: "São Paulo", Chapter: "pt"},
		"it.wikipedia.org/wiki/AC/DC":                              {Title: "AC/DC", Chapter: "it"},
		"https://en.wikipedia.org/wiki/100%_Love":                  {Title: "100% Love", Chapter: "en"},
		"https://en.wikipedia.org/w/index.php?title=C%2B%2B&x=1":   {Title: "C++", Chapter: "en"},
		"https://zh.wikipedia.org/zh-tw/東京都":                       {Title: "東京都", Chapter: "zh"},
		"<http://dbpedia.org/resource/C++>":                        {Title: "C++", Chapter: "en"},
		`"http://fr.dbpedia.org/page/Qui_?"`:                       {Title: "Qui ?", Chapter: "fr"},
		"http://ann:s3@cret@localhost:8080/wiki/A@b":               {Title: "A@b", Host: "localhost:8080"},
		"http://localhost:8080/my-site/wiki/A_b":                   {Title: "A b", Host: "localhost:8080"},
	} {
		if got, err := ParseName(text); got != want || err != nil {
			t.Errorf("ParseName(%q) = %+v, %v", text, got, err)
		}
	}
}
