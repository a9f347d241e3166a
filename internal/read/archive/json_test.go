package archive

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

func TestSkimmingAgreesWithJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("\\\"<>{}]u003c\n😀"))))
		title, html := text.Draw(t, "title"), text.Draw(t, "html")
		line := []byte(archivetest.Line(title, 7, html, title))
		found, err := skimArticle(line)
		if err != nil || found.name != title || found.revision != 7 || found.redirects[0].Name != title {
			t.Fatalf("got %+v, %v", found, err)
		}
		if got, err := unescape(nil, line[found.html.start:found.html.end]); err != nil || string(got) != html {
			t.Fatalf("got %q, %v", got, err)
		}
		if _, err := skimArticle(line[:rapid.IntRange(0, len(line)-2).Draw(t, "cut")]); err == nil {
			t.Fatal("a part of the line passes")
		}
	})
}

func TestUnescape(t *testing.T) {
	for _, text := range []string{`\ud83d\ude00 \u00E9\/`, `\ud83d alone`, `\ud83d\u0041`, `\u003C\u003d`, `\x`, `\u12`, `\u12zz`, `end\`} {
		var want string
		wantErr := json.Unmarshal([]byte(`"`+text+`"`), &want)
		if got, err := unescape(nil, []byte(text)); string(got) != want || (err == nil) != (wantErr == nil) {
			t.Errorf("%s gave %q, %v; want %q, %v", text, got, err, want, wantErr)
		}
	}
}
