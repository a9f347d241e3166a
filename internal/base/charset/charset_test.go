package charset

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzAgreesWithStrings(f *testing.F) {
	for _, text := range []string{"", "1", "†12* ", "‡ x — y", "– –", "a\xe2\x80", "\x80†", "été°"} {
		f.Add("*† ", text)
		f.Add("-–°1", text)
	}
	f.Fuzz(func(t *testing.T, characters, text string) {
		if strings.ContainsRune(characters, utf8.RuneError) {
			t.Skip("a set is valid text")
		}
		set := Of(characters)
		if got, want := set.Index(text), strings.IndexAny(text, characters); got != want {
			t.Errorf("Index is %d, want %d", got, want)
		}
		got := [...]string{set.TrimLeft(text), set.TrimRight(text), set.Trim(text)}
		want := [...]string{strings.TrimLeft(text, characters), strings.TrimRight(text, characters), strings.Trim(text, characters)}
		if got != want || set.Fills(text) != (want[2] == "") {
			t.Errorf("trimmed to %q, want %q", got, want)
		}
	})
}
