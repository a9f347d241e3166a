package column

import (
	"regexp"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// topic is a set of things that a header's word can say of its column.
type topic uint16

const (
	timeWords topic = 1 << iota
	countWords
	lengthWords
	codeWords
	nameWords
	changeWords
	rateWords
	placeWords
	classWords
	serialWords // numbers, but no years, and not always whole
)

var topics = sync.OnceValue(func() map[string]topic {
	all := map[string]topic{}
	for topic, words := range map[topic]string{
		timeWords: `year years season seasons date dates founded established opened closed built born died birth death from to since until
			start end began ended joined left elected released release debut formed completed introduced launched retired first last census
			anno anni stagione data dal al jahr jahre saison datum von bis seit baujahr gründung année années début fin depuis año años
			temporada fecha desde hasta ano anos época início fim fundação jaar seizoen год годы сезон дата 年 年度 年份 年代 日期 시즌 연도`,
		countWords: `votes vote population pop attendance capacity electorate voters inhabitants residents students enrollment employees
			passengers rebounds assists seats voti abitanti popolazione elettori stimmen einwohner zuschauer voix habitants
			votos población habitantes população público capacidade rebotes assistências jogos stemmen inwoners голосов голоса население 人口 得票数`,
		lengthWords: "height length width depth distance elevation altitude prominence span mark",
		codeWords:   "isbn issn code zip postcode postal catalog catalogue phone tel telephone fax version codice código plz cep код версия",
		serialWords: "no nr number serial points pts score rating runs yards yds punkte pontos punti puntos очки",
		changeWords: "change changes swing plus diff difference growth variação variazione variación évolution veränderung изменение 増減",
		rateWords:   "per por pro par density densidade densità dichte share pct percent avg average mean média media rate ratio index",
		classWords:  "event class category division discipline evento categoria prova",
		placeWords: `venue location place birthplace hometown city town stadium arena ground site headquarters residence origin local cidade
			estádio sede luogo città stadio ort stadt stadion lieu ville stade lugar ciudad estadio plaats город место`,
		nameWords: "title name album song single episode film titolo titel titre título nome nom nombre naam название 曲名 タイトル",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] |= topic
		}
	}
	return all
})

// readHeader notes what the words of the header's last level say, and what they say when there is just one.
func (c *Column) readHeader() {
	name := c.Header
	name, _ = header.LastLevel(name)
	words := header.Words(name)
	for _, word := range words {
		c.about |= topics()[word]
	}
	if strings.Contains(name, "±") || strings.Contains(name, "+/") {
		c.about |= changeWords
	}
	if strings.ContainsAny(name, "%/") {
		c.about |= rateWords
	}
	if len(words) == 1 {
		c.named = c.about
	}
}

// readScale notes the unit and the power of ten that the header gives the column's numbers.
func (c *Column) readScale(title string, locale *value.Locale) {
	c.Unit, c.Power = locale.HeaderUnit(c.Header, c.style)
	for i := range c.values {
		if unit := c.values[i].Parsed.Unit; unit != nil {
			c.Measured = true
			if unit.Dimension == value.Currency && c.Unit == value.UnitNamed("metre") { // "Gross (m)"
				c.Unit, c.Power = unit, 6
			}
		}
	}
	if title != "" && c.Power == 0 {
		_, power := locale.HeaderUnit(title, c.style)
		c.Unscaled = power > 0
	}
}

// otherEra finds a header whose years are not those of xsd:gYear.
var otherEra = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(BCE?|B\.C|AH|BE|Julian|Hijri|O\.S|a\. ?C|v\. ?Chr|av\. J)\b|до н|紀元前|公元前`)
})

func (c *Column) isAbout(t topic) bool { return c.about&t != 0 }

func (c *Column) isNamed(t topic) bool { return c.named&t != 0 }

var otherDollar = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`Austral|Canad|Zealand|Singapor|Hong Kong|Taiwan|Jamaica|Mexic|Argentin|Chile|Colombia|Ontario|Quebec|Toronto|` +
		`Alberta|Columbia|Sydney|Melbourne|Queensland|\b(A|AU|C|CA|NZ|HK|S|NT)\$|\b(AUD|CAD|NZD|HKD|SGD|MXN)\b|[Pp]eso`)
})

// mentionsOtherDollar tells whether a bare $ in the table may well be another country's.
func mentionsOtherDollar(p *doc.Document, table *doc.Table) bool {
	context := []string{p.Title, table.Title}
	for _, column := range table.Columns {
		context = append(context, column.Header)
	}
	return p.OtherDollars || hasDollar(table) && otherDollar().MatchString(strings.Join(append(context, table.Section.Path...), "\n"))
}

func hasDollar(table *doc.Table) bool {
	for _, row := range table.Rows {
		for i, cell := range row.Cells {
			if strings.IndexByte(cell.Text, '$') >= 0 || strings.IndexByte(table.Columns[i].Header, '$') >= 0 {
				return true
			}
		}
	}
	return false
}
