package explorer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// PointReader tells which points of a series are spellings of one, as "US", "U.S." and "US Hot 100" are.
type PointReader struct {
	judge    *things.Judge
	language string
}

// NewPointReader makes one for the pages of a language.
func NewPointReader(terms *ontology.Ontology, language string) PointReader {
	return PointReader{things.New(terms, language), language}
}

// point is a header, or the part of one that braces stand for.
type point struct {
	country string // that it starts with; may be ""
	name    string // that country, as it is written
	rest    string // folded
	isShort bool   // it has no word that could be left out
}

var pointSigns = strings.NewReplacer(".", "", ":", " ", " / ", " ")

func (r PointReader) read(text string) point {
	whole := " " + strings.Join(strings.Fields(pointSigns.Replace(header.WithoutFootnotes(text))), " ") + " "
	if country := r.judge.Country(whole, ""); country != "" {
		return point{country: country, name: strings.TrimSpace(whole), isShort: true}
	}
	short := whole
	for _, filler := range recipe.SpellOut([]string{"<main-chart>"}, r.language) {
		lower := strings.ToLower(short)
		if at := strings.Index(lower, " "+filler+" "); at >= 0 && len(lower) == len(short) {
			short = short[:at] + short[at+1+len(filler):]
		}
	}
	first, rest, _ := strings.Cut(strings.TrimSpace(short), " ")
	if country := r.judge.Country(first, ""); country != "" {
		return point{country, first, header.Fold(rest), short == whole}
	}
	return point{rest: header.Fold(whole), isShort: true}
}

// family is the same for all points of one country.
func (p point) family() string { return cmp.Or(p.country, p.rest) }

// Aliases give each point the first short spelling that means the same.
func (r PointReader) Aliases(texts []string) (aliases []settings.RecipeReplacement) {
	points, usual := make([]point, len(texts)), map[[2]string]string{}
	for i, text := range texts {
		points[i] = r.read(text)
		if key := [2]string{points[i].country, points[i].rest}; points[i].isShort {
			usual[key] = cmp.Or(usual[key], header.OneLine(text))
		}
	}
	for i, p := range points {
		key := [2]string{p.country, p.rest}
		if p.rest == "" {
			usual[key] = cmp.Or(usual[key], p.name)
		}
		alias := settings.RecipeReplacement{From: header.OneLine(texts[i]), To: usual[key]}
		if alias.To != "" && alias.To != alias.From && !strings.ContainsAny(alias.From, "*<") && !slices.Contains(aliases, alias) {
			aliases = append(aliases, alias)
		}
	}
	return aliases
}
