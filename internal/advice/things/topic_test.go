package things

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/ontology"
)

var wikiLink = regexp.MustCompile(`\[\[([^|\]]+)\|?([^\]]*)\]\]`)

// page makes an article whose lead has links as in wikitext.
func page(title, lead string, about doc.About) *doc.Document {
	for at := wikiLink.FindStringSubmatchIndex(lead); at != nil; at = wikiLink.FindStringSubmatchIndex(lead) {
		target, text := lead[at[2]:at[3]], lead[at[4]:at[5]]
		if text == "" {
			text = target
		}
		about.Lead.Links = append(about.Lead.Links, passage.Link{Span: passage.Span{Start: at[0], End: at[0] + len(text)}, Title: target})
		lead = lead[:at[0]] + text + lead[at[1]:]
	}
	about.Lead.Text = lead
	return &doc.Document{Title: title, About: about}
}

func classNames(topic Topic) string {
	var names []string
	for _, class := range topic.Classes {
		names = append(names, ontology.ShortName(class))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestClassesByTheLead(t *testing.T) {
	for _, c := range []struct{ language, title, lead, want string }{
		{"en", "Ann Oster", "Anna Oster (born 1950) is an American film and television actress who sings.", "Actor Person"},
		{"en", "Ann Oster", "Ann Oster is a singer (solo and in choirs), and an actress.", "Actor MusicalArtist Person"},
		{"en", "Ann Oster", "Ann Oster is a film and stage designer.", ""},
		{"en", "Neap", "Neap is a 1954 drama film directed by a singer.", "Film"},
		{"en", "Neap", "Neap are a Swedish rock band from Velmar.", "Band"},
		{"en", "History of Velmar", "Velmar is a city in Ohio.", ""},
		{"en", "Velmar Fair", "The Velmar Fair was held in spring. This is a list of its stalls.", ""},
		{"en", "List of towers in Velmar", "Velmar is a city in Ohio.", "List"},
		{"de", "Ann Oster", "Ann Oster (* 1950) ist eine deutsche Schauspielerin und Sängerin.", "Actor MusicalArtist Person"},
		{"fr", "Velmar", "Velmar est un club de football fondé en 1901.", "SoccerClub"},
		{"fr", "Neap", "Neap est un genre de film.", ""},
		{"es", "Neap", "Neap es una película de 1954.", "Film"},
		{"it", "Ann Oster", "Ann Oster è un'attrice e cantante italiana.", "Actor MusicalArtist Person"},
		{"pt", "Tom Oster", "Tom Oster é um ex-futebolista brasileiro.", "SoccerPlayer"},
		{"pt", "Velmar", "Velmar é uma coisa de muita fama em todo lado, e jogador algum a deixa.", ""},
		{"ru", "Остер, Том", "Том О\u0301стер (1950) — советский футболист.", "SoccerPlayer"},
	} {
		topic := judge(c.language).Topic(page(c.title, c.lead, doc.About{}))
		if topic.Title != c.title || classNames(topic) != c.want {
			t.Errorf("%q gives %q, %q; want %q", c.lead, topic.Title, classNames(topic), c.want)
		}
	}
}

func TestClassesByCategoriesAndInfobox(t *testing.T) {
	j := judge("en")
	for want, about := range map[string]doc.About{
		"Actor Person": {Categories: []string{"Swedish musical groups", "American film actresses", "1950 births"}},
		"Film":         {Categories: []string{"Articles about singers", "Films directed by Ann Oster"}},
		"Album":        {Description: "1999 studio album by Neap"},
		"Company":      {Infobox: "infobox ib-company vcard"},
		"Band":         {InfoboxLabels: []string{"Origin", "Genres", "Members"}},
		"":             {Categories: []string{"Swedish film", "Lists of films"}, InfoboxLabels: []string{"Origin"}},
	} {
		got := classNames(j.Topic(page("Neap", "", about)))
		if got != want {
			t.Errorf("%+v gives %q, want %q", about, got, want)
		}
	}
}

func TestTopicOfAListOfWorks(t *testing.T) {
	for _, c := range []struct{ language, title, lead, topic, classes string }{
		{"en", "Ann Oster filmography", "[[Ann Oster]] (born 1950) is an actress.", "Ann Oster", "Actor Person"},
		{"en", "Neap discography", "The discography of [[Sweden|Swedish]] rock band [[Neap (group)|Neap]] is long.", "Neap (group)", "Band"},
		{"en", "Neap discography", "This is the discography of [[Neap]], a Swedish rapper.", "Neap", "MusicalArtist Person"},
		{"en", "Neap discography", "Neap has made [[Tide (album)|one album]].", "", ""},
		{"en", "List of Neap episodes", "[[Neap (TV series)|The show]] ran for years.", "Neap (TV series)", "TelevisionShow"},
		{"en", "List of Velmar FC players", "These have played for [[Velmar FC]].", "Velmar FC", "SportsTeam"},
		{"en", "Neap discography (album)", "", "Neap discography (album)", "Album"},
		{"pt", "Discografia de Neap", "A discografia de [[Neap]], uma banda sueca, tem um álbum.", "Neap", "Band"},
	} {
		topic := judge(c.language).Topic(page(c.title, c.lead, doc.About{}))
		if topic.Title != c.topic || classNames(topic) != c.classes {
			t.Errorf("%q gives %q, %q", c.lead, topic.Title, classNames(topic))
		}
	}
	j := judge("en")
	if topic := j.Topic(&doc.Document{Origin: doc.WebPage, Title: "Neap (album)"}); topic.Title != "" || topic.Classes != nil {
		t.Errorf("a web page has the topic %v", topic)
	}
	album := j.Topic(page("Neap (album)", "", doc.About{}))
	if !j.Is(album, dbo("Work")) || j.Is(album, dbo("Film")) {
		t.Error("an album is a work, and no film")
	}
}

func TestTopicFromTheRestOfTheLead(t *testing.T) {
	const lead = "This is the discography of Neap, a Swedish rock band."
	for _, c := range []struct{ title, links, want string }{
		{"Neap discography", "Neap", "Neap: Band"},
		{"Neap discography", "Neap (album)|Neap (band)|Neap (disambiguation)", "Neap (band): Band"},
		{"Neap discography", "Neap (album)", ": "},
		{"Neap discography", "Neap|Neap (band)", ": "},
		{"Neap Tide discography", "Neap", ": "},
		{"List of Tide episodes", "Tide (film)|Tide (TV series)", "Tide (TV series): TelevisionShow"},
	} {
		topic := judge("en").Topic(page(c.title, lead, doc.About{Namesakes: strings.Split(c.links, "|")}))
		if got := topic.Title + ": " + classNames(topic); got != c.want {
			t.Errorf("%s with %s gives %q, want %q", c.title, c.links, got, c.want)
		}
	}
}

func TestSeason(t *testing.T) {
	coached := doc.About{InfoboxLabels: []string{"Head coach"}}
	tabled := page("1998 Osk Terns season", "They won.", coached)
	standing := &doc.Cell{Text: "Terns", Links: []doc.Link{{End: len("Terns"), Title: "Osk Terns"}}}
	tabled.Tables = []*doc.Table{{Rows: []doc.Row{{Cells: []*doc.Cell{standing}}}}}
	for want, d := range map[string]*doc.Document{
		"Osk Terns":            tabled,
		"Velmar F.C.":          page("2012–13 Velmar FC season", "[[2011–12 Velmar FC season|Then]] [[Velmar F.C.|they]] won.", doc.About{}),
		"Velmar Owls":          page("1998 Velmar Owls season", "The [[Velmar Owls]] won.", coached),
		"Velmar Owls football": page("1998 Velmar Owls football team", "The [[Velmar Owls football|team]] won.", doc.About{}),
		"":                     page("1998 VBA season", "It was the [[Velmar Ball Association|VBA]]'s tenth season.", doc.About{}),
	} {
		got := judge("en").Season(d)
		if got != want {
			t.Errorf("%s is a season of %q, want %q", d.Title, got, want)
		}
	}
}
