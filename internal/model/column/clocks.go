package column

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// The bounds of the number before the first colon.
const (
	hoursOfDay     = 24
	lastHalfDay    = 12
	longestRace    = 9 // hours, where no ranks show that it is one
	shortestTracks = 3 // minutes of a list's longest track; films of 1:45 stay below
)

// clock is the way in which a text such as 1:02:03.5 is written.
type clock struct {
	lead                       int // the number before the first colon
	hasHours, hasFraction      bool
	isPadded, isGap, hasPrimes bool
}

func clockOf(text string) clock {
	if strings.Contains(text, ",") && !strings.Contains(text, ":") { // 3.47,15
		text = strings.ReplaceAll(text, ".", ":")
	}
	digits := strings.TrimLeft(text, "+ ")
	end := strings.IndexAny(digits, ":h ")
	lead, _ := strconv.Atoi(digits[:max(end, 0)])
	hasPrimes := strings.Contains(text, "h")
	return clock{
		lead: lead, hasHours: hasPrimes || strings.Count(text, ":") == 2, hasFraction: strings.ContainsAny(text, ".,"),
		isPadded: end > 1 && digits[0] == '0', isGap: text[0] == '+', hasPrimes: hasPrimes,
	}
}

// clocks says what the texts with colons are in a column. 3:45 may be minutes, hours, a time of day, a score or a verse.
type clocks struct {
	ofDay    bool
	long     bool // h:mm:ss is a duration
	exact    bool // m:ss.f is one
	short    bool // m:ss is one
	isTiming bool // the column has such durations, so a plus sign shows a gap to one of them
}

func (c *Column) readClocks(locale *value.Locale) (read clocks) {
	var all clock // what any of them has, and the largest lead without hours
	mostHours, hasExact, hasRatio := 0, false, false
	for i := range c.values {
		v := &c.values[i]
		if v.Parsed.Kind != value.Duration || v.Core[0] == '+' {
			continue
		}
		one := clockOf(v.Core)
		if one.hasHours {
			mostHours = max(mostHours, one.lead)
		} else {
			all.lead = max(all.lead, one.lead)
			hasExact = hasExact || one.hasFraction
			hasRatio = hasRatio || c.mayBeRatio(v.Core)
		}
		all.hasHours = all.hasHours || one.hasHours
		all.hasFraction = all.hasFraction || one.hasFraction
		all.isPadded = all.isPadded || one.isPadded
		all.hasPrimes = all.hasPrimes || one.hasPrimes
	}
	if c.isAbout(clockWords) {
		latest := max(all.lead, mostHours)
		isWholeDay := all.isPadded || latest > lastHalfDay // else 8:00 may be in the evening
		return clocks{ofDay: isWholeDay && latest < hoursOfDay && !all.hasFraction && !all.hasPrimes}
	}
	isLength, isTime := c.isAbout(durationWords|gapWords), c.isAbout(timingWords)
	if hasRatio && !isTime && !isLength {
		return clocks{}
	}
	isRace := isTime && c.isBeside(rankWords)
	isNoTimeOfDay := mostHours >= hoursOfDay || mostHours <= longestRace && !all.isPadded
	read.exact = true
	read.long = isLength || isRace || all.hasPrimes || (isTime || hasExact) && isNoTimeOfDay
	read.isTiming = hasExact || all.hasHours && read.long || c.isAbout(gapWords)

	mayBeTracks := c.isBeside(nameWords) && all.lead >= shortestTracks
	areTracks := mayBeTracks && (isLength || isTime && !all.isPadded && c.timesSongs())
	areBouts := isTime && c.isBeside(boutWords)
	areMinutes := all.lead >= hoursOfDay && (isRace || read.isTiming)
	name := strings.ToLower(c.Header)
	countsHours := strings.Contains(name, "h:m") && !all.hasHours
	unit, _ := locale.HeaderUnit(name, c.style)
	countsMinutes := strings.Contains(name, "m:s") || unit == value.UnitNamed("minute")
	read.short = (areTracks || areBouts || areMinutes || hasExact || countsMinutes) && !countsHours
	return read
}

// timesSongs tells the Time of a track listing from that of a schedule: the titles are quoted, and few times are round.
func (c *Column) timesSongs() bool {
	if c.standIns == nil {
		return false
	}
	isQuoted := func(cell *doc.Cell) bool {
		return strings.HasPrefix(cell.Text, `"`) || strings.HasPrefix(cell.Text, "“")
	}
	isRound := func(v *Value) bool { return strings.HasSuffix(v.Core, "0") || strings.HasSuffix(v.Core, "5") }
	return slices.ContainsFunc(c.standIns.table.Rows[0].Cells, isQuoted) && !c.mostly(isRound)
}

// mayBeRatio finds 1:25,000, whose last mark may group thousands.
func (c *Column) mayBeRatio(text string) bool {
	const group = len(",000")
	at := strings.IndexAny(text, ".,")
	return at >= 0 && len(text)-at == group && groupingMark(text[at] == ',') == c.style.Mark
}

// typeOf gives the type of a Duration, or of a number with a plus sign, and Text if it is in doubt.
func (read clocks) typeOf(v *Value) Type {
	one := clockOf(v.Core)
	switch {
	case one.isGap && (read.isTiming || read.short):
		return Gap
	case one.isGap:
		return Text
	case read.ofDay:
		return Clock
	case one.hasHours && read.long, !one.hasHours && (read.short || one.hasFraction && read.exact):
		return Duration
	}
	return Text
}

// isGap finds +0.384 below the winner's time.
func (read clocks) isGap(v *Value) bool {
	isPlain := v.Parsed.Kind == value.Number && v.Parsed.Unit == nil && !v.Parsed.Percent
	return read.isTiming && isPlain && !v.Parsed.IsWhole() && v.Core[0] == '+'
}

// settleGaps makes plain durations of the gaps under Deficit or Difference. They need to stand apart only beside a winner's time.
func (c *Column) settleGaps() {
	if !c.isAbout(gapWords|changeWords) || slices.ContainsFunc(c.values, func(v Value) bool { return v.Type == Duration }) {
		return
	}
	for i := range c.values {
		if v := &c.values[i]; v.Type == Gap {
			v.Type = Duration
		}
	}
}

// TimeOfDay is the xsd:time of a value of the type Clock.
func (v *Value) TimeOfDay() string {
	if v.Parsed.Kind == value.Clock {
		return v.Parsed.Lexical
	}
	const sixty = 60
	seconds, _ := strconv.Atoi(v.Parsed.Lexical)
	if !clockOf(v.Core).hasHours {
		seconds *= sixty
	}
	return fmt.Sprintf("%02d:%02d:%02d", seconds/sixty/sixty, seconds/sixty%sixty, seconds%sixty)
}

// peelZones reads "17:00 CET (UTC+1)" as a time of day, with its zone as a note. Such names mean different offsets by country.
func (c *Column) peelZones() {
	const shortest = len("1:00 ET")
	for i := range c.values {
		v := &c.values[i]
		startsWithTime := len(v.Whole) >= shortest && (v.Whole[1] == ':' || v.Whole[2] == ':')
		if !startsWithTime || v.Parsed.Kind != value.Text && v.Parsed.Kind != value.Duration {
			continue
		}
		if parsed, zone := value.ZonedClock(v.Whole); zone != "" {
			v.Parsed, v.Core, v.Note, v.Title = parsed, strings.TrimSpace(strings.TrimSuffix(v.Whole, zone)), withoutBrackets(zone), ""
		}
	}
}
