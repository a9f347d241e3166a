package column

import (
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// topic is a set of things that a header's word can say of its column.
type topic uint32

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
	idWords
	rankWords
	heightWords
	durationWords
	timingWords
	clockWords
	boutWords
	gapWords
	percentWords
	oversWords
	teamWords
	contestWords
)

// topics gives what each word of any language says of a column.
var topics = sync.OnceValue(func() map[string]topic {
	all := map[string]topic{}
	for topic, list := range map[topic]*lang.List{
		timeWords:     lang.TimeHeaders,
		countWords:    lang.CountHeaders,
		lengthWords:   lang.LengthHeaders,
		codeWords:     lang.CodeHeaders,
		nameWords:     lang.NameHeaders,
		changeWords:   lang.ChangeHeaders,
		rateWords:     lang.RateHeaders,
		placeWords:    lang.PlaceHeaders,
		classWords:    lang.ClassHeaders,
		serialWords:   lang.SerialHeaders,
		idWords:       lang.IDHeaders,
		rankWords:     lang.RankHeaders,
		heightWords:   lang.HeightHeaders,
		durationWords: lang.DurationHeaders,
		timingWords:   lang.TimingHeaders,
		clockWords:    lang.ClockHeaders,
		boutWords:     lang.BoutHeaders,
		gapWords:      lang.GapHeaders,
		percentWords:  lang.PercentHeaders,
		oversWords:    lang.OversHeaders,
		teamWords:     lang.TeamHeaders,
		contestWords:  lang.ContestHeaders,
	} {
		for _, word := range list.Any().All {
			all[word] |= topic
		}
	}
	return all
})

// headerTopics is what the words of a header's last level say, and what they say when there is just one.
type headerTopics struct {
	about, named topic
	owners       owners
}

var topicsOf = lazy.Memo(func(text string) (said headerTopics) {
	name, _ := header.LastLevel(text)
	words := header.Words(name)
	for _, word := range words {
		said.about |= topics()[word]
	}
	said.owners = ownersOf(words)
	if strings.Contains(name, "±") || strings.Contains(name, "+/") {
		said.about |= changeWords
	}
	if strings.ContainsAny(name, "%/") {
		said.about |= rateWords
	}
	if len(words) == 1 {
		said.named = said.about
	} else { // Vietnamese writes one word as several
		said.named = topics()[strings.Join(words, " ")]
		said.about |= said.named
	}
	return said
})

// readHeader notes what the header says of the column.
func (c *Column) readHeader() {
	c.headerTopics = topicsOf(c.Header)
	c.SaysPercent = c.isAbout(percentWords) || strings.Contains(c.Key, "%")
}

// adaptStyle lets the header settle what a text alone leaves open.
func (c *Column) adaptStyle() {
	style := &c.style
	style.Metres = style.Metres || c.isAbout(lengthWords|heightWords)
	if style.Exported {
		return
	}
	style.Ranks = c.isAbout(rankWords) || isRecentYear(c.Header) // a player's results, year by year
	style.Height = c.isAbout(heightWords)
	style.Dollars = style.Dollars || strings.Contains(c.Header, "USD") || strings.Contains(c.Header, "US$")
}

// markBeside tells each column what the others are about.
func markBeside(columns []Column) {
	var once, twice topic
	for i := range columns {
		twice |= once & columns[i].about
		once |= columns[i].about
	}
	for i := range columns {
		columns[i].beside = twice | once&^columns[i].about
	}
}

func (c *Column) isBeside(t topic) bool { return c.beside&t != 0 }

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
	c.Unscaled = c.Unscaled || c.hasDoubtfulScale()
	c.Measured = c.Measured || c.holdsPlainMoney(locale)
}

var otherEra = lazy.RegexpOf(func() string { return lang.OtherEras.Any().WholePattern() })

// namesOtherEra finds a header whose years are not those of xsd:gYear.
func namesOtherEra(text string) bool {
	return lang.OtherEras.Any().FoundIn(text) && otherEra().MatchString(text)
}

func (c *Column) isAbout(t topic) bool { return c.about&t != 0 }

func (c *Column) isNamed(t topic) bool { return c.named&t != 0 }

var otherDollarSign = lazy.RegexpOf(func() string { return lang.OtherDollarSigns.Any().WholePattern() })

// mentionsOtherDollar tells whether a bare $ in the table may well be another country's.
func mentionsOtherDollar(p *doc.Document, table *doc.Table) bool {
	if p.OtherDollars || !hasDollar(table) {
		return p.OtherDollars
	}
	context := append([]string{p.Title, table.Title}, table.Section.Path...)
	for _, column := range table.Columns {
		context = append(context, column.Header)
	}
	text := strings.Join(context, "\n")
	return lang.OtherDollarPlaces.Any().FoundIn(text) || lang.OtherDollarSigns.Any().FoundIn(text) && otherDollarSign().MatchString(text)
}

func hasDollar(table *doc.Table) bool {
	isInCell := func(cell *doc.Cell) bool { return strings.IndexByte(cell.Text, '$') >= 0 }
	return slices.ContainsFunc(table.Columns, func(c doc.Column) bool { return strings.Contains(c.Header, "$") }) ||
		slices.ContainsFunc(table.Rows, func(row doc.Row) bool { return slices.ContainsFunc(row.Cells, isInCell) })
}
