package owl

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

func TestCompressionIsToldByContent(t *testing.T) {
	const text = "\uFEFF<http://example.org/a> a <http://example.org/B> .\n"
	read := func(content string) (int, error) {
		path := filepath.Join(t.TempDir(), "terms.owl")
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		triples, err := ReadFile(path)
		return len(triples), err
	}
	gzipped := archivetest.Gzip(text)
	for _, content := range []string{text, gzipped, archivetest.Zstd(text), archivetest.XZ(text)} {
		if triples, err := read(content); triples != 1 || err != nil {
			t.Errorf("%q gave %d triples, %v", content[:4], triples, err)
		}
	}
	if _, err := read(gzipped[:len(gzipped)/2]); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("half a file gave %v", err)
	}
}
