package linker

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/model/passage"
)

func TestVariants(t *testing.T) {
	for title, want := range map[string][]string{
		"Thomas Lüthi (racer)":         {"Thomas Lüthi", "Thomas Luthi", "T. Lüthi", "Thomas", "Lüthi"},
		"Luton Town F.C.":              {"LTF", "Town F.C.", "Luton Town", "Luton", "Luton F.C."},
		"Food and Drug Administration": {"FDA", "Food and Drug", "Food and Administration"},
		"Charles I of England":         {"CIE", "I of England", "Charles I"},
		"2008 French Open":             {"French Open", "2008 French", "2008 Open"},
		"Paris, Texas":                 {"Paris"},
		"Ulm":                          nil,
	} {
		var got []string
		for name := range variants(title) {
			got = append(got, name)
		}
		if got = slices.Compact(got); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", title, got, want)
		}
	}
}

func TestOverlapsAreSettledByScore(t *testing.T) {
	for whole, want := range map[float32][]int{0.9: {1}, 0.7: {0, 2}} {
		var verdicts []verdict
		for _, m := range []Mention{
			{Span: passage.Span{Start: 0, End: 7}, Score: 0.6}, {Span: passage.Span{Start: 0, End: 14}, Score: whole},
			{Span: passage.Span{Start: 9, End: 14}, Score: 0.7}, {Span: passage.Span{Start: 14, End: 20}, Score: 0.4},
		} {
			verdicts = append(verdicts, verdict{Mention: m})
		}
		takeBestApart(verdicts, 0.5)
		var got []int
		for i, v := range verdicts {
			if v.isTaken {
				got = append(got, i)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %v for the whole: got %v, want %v", whole, got, want)
		}
	}
}

func TestOtherFormatIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "index")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	err = diskmap.WriteSealed(t.Context(), file, magic, func(put func(string, []byte)) error {
		put(aboutKey, []byte("1 en"))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), `has format "1"`) {
		t.Errorf("got %v", err)
	}
}

func TestAnArticleKeepsItsMostLinkedNames(t *testing.T) {
	links := map[string]int{}
	m := entityMerger{rarity: &rarity{}, put: func(*entity) {}, use: func(u usage) { links[u.name] = u.sense.links.all() }}
	const names = 3 * mostNames
	for i := range names {
		e := evidence{title: "Ulm", name: fmt.Sprintf("N%07d", i), forms: asAlias}
		m.add(e)
		if i%mostNames == mostNames-1 {
			e.links.prose = 1
			m.add(e)
			m.add(e)
		}
		if len(m.names) > 2*mostNames {
			t.Fatalf("%d names are held", len(m.names))
		}
	}
	m.flush()
	if _, hasTitle := links[keyOf("Ulm")]; !hasTitle || len(links) != mostNames+1 {
		t.Errorf("%d names; the title is one: %v", len(links), hasTitle)
	}
	for i := mostNames - 1; i < names; i += mostNames {
		if got := links[fmt.Sprintf("N%07d", i)]; got != 2 {
			t.Errorf("name %d has %d links", i, got)
		}
	}
}

func TestAFlukeAmongManyPlacesIsDropped(t *testing.T) {
	for first, want := range map[float32]bool{0.6: false, 0.9: true} {
		r := Reading{spots: slices.Repeat([]spot{{key: "DH", alone: true, whole: true}}, 5)}
		verdicts := slices.Repeat([]verdict{{Mention: Mention{Score: 0.3}}}, 5)
		verdicts[0] = verdict{Mention: Mention{Title: "Downhill", Score: first}, isTaken: true}
		r.dropFlukes(verdicts, 0.5)
		if verdicts[0].isTaken != want {
			t.Errorf("with a score of %v, the name is linked: %v", first, !want)
		}
	}
}
