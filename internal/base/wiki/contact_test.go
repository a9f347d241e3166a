package wiki

import (
	"errors"
	"net/url"
	"strings"
	"testing"
)

func TestContactsTakeAFormThatTheGatewayKnows(t *testing.T) {
	const pair = "wikipedia:en; User:You"
	for text, want := range map[string]string{
		"me@example.org": "me@example.org", " Me <me@example.org> ": "Me <me@example.org>",
		"https://example.org/bot; me@example.org": "https://example.org/bot; me@example.org",

		"en:User:You": pair, "[[:w:en:user:You]]": pair, "(wikipedia:en; User:You)": pair,
		"https://en.wikipedia.org/wiki/User:You":              pair,
		"https://en.m.wikipedia.org/wiki/User%3AYou/Bot#Top":  pair,
		"https://en.wikipedia.org/w/index.php?title=User:You": pair,
		"https://de.wikipedia.org/wiki/Benutzer:Du":           "https://de.wikipedia.org/wiki/Benutzer%3ADu",
		"https://commons.wikimedia.org/wiki/User:You":         "https://commons.wikimedia.org/wiki/User%3AYou",

		"User:A_B": "[[User:A B]]", "meta:User:You": "[[User:You]]",
		"de:User:Jörg (x)":        "https://meta.wikimedia.org/wiki/User%3AJ%C3%B6rg_%28x%29",
		"HTTPS://Example.org/~me": "https://example.org/%7Eme",
	} {
		got, err := ParseContact(text)
		again, _ := ParseContact(got)
		if got != want || again != want || err != nil {
			t.Errorf("%q gave %q, %v, and then %q; want %q", text, got, err, again, want)
		}
	}
	for _, text := range []string{
		"", "me", "me@localhost", "me@163.com", "User:", "User:_", "a bot of User:You", "https://en.wikipedia.org/",
		"http://localhost/me", "https://me:secret@example.org/", "ftp://example.org",
		"me@example.org\r\nCookie: x", "User:\x1b[2J", "User:" + strings.Repeat("a", 200), "User:" + strings.Repeat("é", 80),
	} {
		if got, err := ParseContact(text); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

func TestStoredContactOfAnUnknownFormCountsAsNone(t *testing.T) {
	var notices []string
	config := Config{Contact: "me@localhost", Notify: func(text string) { notices = append(notices, text) }}
	client := (&fakeWiki{}).client(t, config)
	var err error
	for range Allowance + 1 {
		err = client.admit(&url.URL{Host: English.Host()})
	}
	if !errors.Is(err, ErrNeedContact) || len(notices) != 1 || !strings.Contains(notices[0], "wikitab config contact") {
		t.Errorf("got %v and the notices %q", err, notices)
	}
}
