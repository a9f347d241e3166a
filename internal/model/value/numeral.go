package value

import (
	"cmp"
	"strings"
)

// numeral is a number as it is written, without sign or unit.
type numeral struct {
	lexical string
	clue    Clue
	bare    bool // digits only
	padded  bool // with a leading zero, like a code
}

// cutNumeral reads the number that text starts with. The mark says which of "." and "," is the decimal one in 12.400.
func cutNumeral(text string, mark Clue) (n numeral, rest string, ok bool) {
	first, rest := cutDigits(text)
	fraction, after := cutFraction(rest)
	if fraction != "" && isFirstGroup(first) {
		return numeral{lexical: first + fraction}, after, true
	}
	groups := append(make([]string, 0, 8), first)
	marks := make([]byte, 0, 8) // between the groups
	for len(rest) > 1 {
		sign, size := rest[0], 1
		if strings.HasPrefix(rest, "’") {
			sign, size = '\'', len("’")
		}
		digits, after := cutDigits(rest[size:])
		if digits == "" || strings.IndexByte("., '", sign) < 0 {
			break
		}
		groups = append(groups, digits)
		marks = append(marks, sign)
		rest = after
	}
	n.padded = len(first) > 1 && first[0] == '0'
	if len(marks) == 0 {
		n.lexical, n.bare = first, true
		return n, rest, first != ""
	}

	fraction = ""
	last := len(marks) - 1
	if sign := marks[last]; sign == '.' || sign == ',' {
		decimal, grouping := DecimalPoint, DecimalComma
		if sign == ',' {
			decimal, grouping = grouping, decimal
		}
		switch {
		case last > 0 && marks[last-1] == sign:
			n.clue = grouping
		case last == 0 && len(groups[1]) == 3 && isFirstGroup(first):
			n.clue = EitherMark
			if mark == decimal {
				fraction = groups[1]
			}
		default:
			n.clue, fraction = decimal, groups[last+1]
		}
	}
	if fraction != "" {
		groups, marks = groups[:last+1], marks[:last]
	}
	if len(marks) > 0 && !isGrouped(groups, marks) {
		return n, text, false
	}
	n.lexical = cmp.Or(strings.Join(groups, ""), "0")
	if fraction != "" {
		n.lexical += "." + fraction
	}
	return n, rest, true
}

func isFirstGroup(digits string) bool { return digits != "" && len(digits) <= 3 && digits[0] != '0' }

// isGrouped tells whether the groups are thousands under one sign, or India's 12,34,567.
func isGrouped(groups []string, marks []byte) bool {
	if !isFirstGroup(groups[0]) || len(groups[len(groups)-1]) != 3 {
		return false
	}
	for i, mark := range marks {
		indian := mark == ',' && len(groups[0]) <= 2 && len(groups[1]) == 2 && i < len(marks)-1
		if size := len(groups[i+1]); mark != marks[0] || size != 3 && !indian || indian && size != 2 {
			return false
		}
	}
	return true
}
