package message

import (
	"slices"
	"testing"
)

func TestClosest(t *testing.T) {
	candidates := []string{"team", "term", "teams", "theme", "team", "BasketballPlayer", "BaseballPlayer", "BasketballTeam", "x"}
	for word, want := range map[string][]string{
		"taem":            {"team", "term", "theme"},
		"TEAM":            {"team", "teams", "term"},
		"basketbalplayer": {"BasketballPlayer", "BaseballPlayer"},
		"basketball":      {"BasketballTeam", "BasketballPlayer"},
		"volcano":         nil,
		"y":               nil,
		"":                nil,
	} {
		if got := Closest(word, candidates); !slices.Equal(got, want) {
			t.Errorf("Closest(%q) = %q, want %q", word, got, want)
		}
	}
}
