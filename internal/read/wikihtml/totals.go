package wikihtml

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/header"
)

type wordSet map[string]bool

func lazyWords(words string) func() wordSet {
	return sync.OnceValue(func() wordSet {
		set := wordSet{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
}

// sumWords mark a total wherever they stand in a label.
var sumWords = lazyWords(`total totals subtotal subtotals totale totali totaux totales totais totaal totalt gesamt insgesamt
	summe gesamtsumme итого всего итог разом всього усього razem łącznie ogółem celkem összesen yhteensä toplam σύνολο укупно ukupno
	合計 合计 总计 總計 総計 通算 小計 小计 计 計 합계 총계 통산 المجموع الإجمالي مجموع`)

// spanWords mark a total only as a whole label, or in a row that stands out.
var spanWords = lazyWords(`career overall average averages mean sum aggregate carreira carriera carrera carrière karriere
	média media moyenne promedio durchschnitt gemiddeld карьера среднее 平均 生涯`)

// seasonWords end a total's label such as "12 seasons".
var seasonWords = lazyWords("seasons temporadas stagioni saisons spielzeiten seizoenen сезонов")

// nearEnd is how many rows from the end a plain "Total votes" counts as a total. Further up it is one measure among others.
const nearEnd = 4

// isTotal tells whether the row sums up others. It takes a label or emphasis: numbers that add up prove nothing.
func (r *gridRow) isTotal(sh shape, usual emphasis, below int) bool {
	last := below == 0
	emphasised := sh.strong == sh.filled && !usual.strong || sh.headers == sh.filled && !usual.headers
	words := 0
	for i := range r.own {
		s := &r.own[i]
		if !s.filled() || isFigure(s.Text) {
			continue
		}
		mostlyFigures := sh.figures > 0 && 2*sh.figures >= sh.filled-2
		standsOut := emphasised || r.footer || s.cols > 1 && sh.figures > 0
		leads := s == sh.first
		closes := leads && last && (s.strong() || sumWords()[strings.ToLower(s.Text)] && r.hasDigits() && !r.hasLinks())
		if (mostlyFigures || standsOut || closes) && namesTotal(s, standsOut, leads, below < nearEnd) {
			return true
		}
		if words++; words == 2 {
			break
		}
	}
	if !emphasised || sh.figures == 0 || sh.figures < sh.linked || sh.inherited > 0 && sh.headers < sh.filled {
		return false
	}
	unlabelled := sh.first.col > 0 && words == 0 && sh.inherited == 0
	return r.footer || last && unlabelled || sh.headers == sh.filled && (last || unlabelled || sh.first.cols > 1)
}

func (r *gridRow) hasDigits() bool {
	return slices.ContainsFunc(r.own, func(s slot) bool { return strings.ContainsFunc(s.Text, unicode.IsDigit) })
}

func (r *gridRow) hasLinks() bool { return r.shape().linked > 0 }

func namesTotal(s *slot, standsOut, leads, late bool) bool {
	const longestLabel = 80
	if len(s.Text) > longestLabel {
		return false
	}
	// A linked "Total" is a company, an album or a discipline.
	if len(s.Links) > 0 && s.Links[0].Start == 0 && s.Links[0].End == len(s.Text) && s.Links[0].Title != "" {
		return false
	}
	text, _, _ := strings.Cut(s.Text, " (")
	words := header.Words(text)
	for i, word := range words {
		sums := sumWords()[word]
		switch {
		case !sums && !spanWords()[word]:
		case len(words) == 1:
			return standsOut || leads && (sums || late) || sums && s.strong()
		case standsOut && (sums || i == 0 || i == len(words)-1):
			return true
		case sums && leads && (late && !isName(text) || i == 0 && word != "total" || len(words) == 2 && words[0] == "sous"):
			return true
		}
	}
	if len(words) == 2 && leads && late && isFigure(words[0]) && seasonWords()[words[1]] {
		return true
	}
	return (standsOut || leads) && len(words) == 1 && endsInIdeographicSum(words[0])
}

// isName tells "Total Athletic" from "Total votes".
func isName(text string) bool {
	words := strings.Fields(text)
	first, _ := utf8.DecodeRuneInString(words[len(words)-1])
	return unicode.IsUpper(first) && !sumWords()[strings.ToLower(strings.TrimRight(words[len(words)-1], ":"))]
}

// endsInIdeographicSum finds labels like 日本通算, in scripts that put no spaces between words.
func endsInIdeographicSum(word string) bool {
	runes := []rune(word)
	return len(runes) > 2 && sumWords()[string(runes[len(runes)-2:])]
}
