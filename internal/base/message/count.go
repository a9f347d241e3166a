package message

import (
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Number writes a count with thousands separators.
func Number(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return message.NewPrinter(language.English).Sprint(n)
}

// Count writes a count with its noun: "1 table", "21,400 cells".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Percent writes a share in whole per cents, rounded down so that 100% means all, and 0% none.
func Percent(part, whole int) string {
	if part > 0 && 100*part < whole {
		return "<1%"
	}
	return fmt.Sprintf("%d%%", 100*part/max(whole, 1))
}

// Shorten cuts text to a number of characters, and marks the cut.
func Shorten(text string, most int) string {
	count := 0
	for at := range text {
		if count == most {
			return text[:at] + "…"
		}
		count++
	}
	return text
}
