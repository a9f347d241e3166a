package coref

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Know tells the resolver what the page links anywhere: a title for the words of each link, or "" if they lead to several.
func (r *Resolver) Know(linked map[string]string) { r.linked = linked }

// linkedElsewhere gives the article of a name that the prose has not linked so far, or "".
// The title must be that name: a table's "Italy" may be a team, and its "Paris" a song.
func (r *Resolver) linkedElsewhere(tokens []text.Token, i int) string {
	t := &tokens[i]
	title := r.linked[t.Text]
	isPart := text.At(tokens, i+1).Tag.IsProper() || isGeneration(text.At(tokens, i+1).Text) || text.At(tokens, i-1).Tag == text.CD
	if title == "" || t.Link != 0 || isPart {
		return ""
	}
	kind, isOneWord := entity.KindOfTitle(title), !strings.Contains(t.Text, " ")
	rest, startsTitle := strings.CutPrefix(title, t.Text)
	var fits bool
	switch {
	case !startsTitle:
	case rest == "":
		fits = !isOneWord || t.Entity != text.Person
	case kind == text.Miscellaneous: // a work
		fits = passage.Unqualified(title) == t.Text && (t.Italic || text.At(tokens, i-1).Lower == `"`)
	case strings.HasPrefix(rest, ", "):
		fits = t.Entity == text.Location && !isFollowedByOtherRegion(tokens, i, rest)
	default:
		isQualified := passage.Unqualified(title) == t.Text || isLegalForm(rest[1:])
		fits = isQualified && !isOneWord && (kind == t.Entity || kind == text.NoEntity && t.Entity != text.Person)
	}
	if !fits {
		return ""
	}
	return title
}

// isFollowedByOtherRegion tells the "Paris, France" of a sentence from the "Paris, Texas" of a title.
func isFollowedByOtherRegion(tokens []text.Token, i int, region string) bool {
	after := text.At(tokens, i+2)
	return text.At(tokens, i+1).Tag == text.Comma && after.Entity == text.Location && !strings.HasSuffix(region, after.Text)
}
