package runlog

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestLogHoldsNoFolderAndNoSecret(t *testing.T) {
	var text strings.Builder
	log := To(&text)
	path := filepath.Join(t.TempDir(), "notes.txt")
	log.Line("FAILED "+path+": unreadable", "AC/DC: said /eɪ/si/", "http://ann:pw@h/a/b")
	if _, err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	if want := "FAILED .../notes.txt: unreadable\nAC/DC: said /eɪ/si/\nhttp://h/a/b\n"; text.String() != want {
		t.Errorf("got\n%s", &text)
	}
}
