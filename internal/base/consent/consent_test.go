package consent

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestConsentCoversOnlyWhatWasAllowed(t *testing.T) {
	const address = "https://ann:secret@store.example/ann/data?key=K3Y"
	gate := Gate{ConfigDir: t.TempDir(), Allowed: []Kind{Hosts}}
	if err := gate.Check(Contact("a", address), Publish("a", address), Secret("a", address, "ONE")); err != nil {
		t.Fatal(err)
	}
	gate.Allowed = []Kind{Programs}
	for request, want := range map[Request]bool{
		Contact("b", "https://STORE.example/other"):                true,
		Contact("b", "http://store.example"):                       false,
		Contact("b", "https://store.example:8443"):                 false,
		Contact("b", "https://store.example@other.example"):        false,
		Contact("b", "https://other.example/@store.example"):       false,
		Publish("b", "https://store.example/ann/data?key=K3Y"):     true,
		Publish("b", "https://store.example/bob/data?key=K3Y"):     false,
		Secret("b", "https://store.example", "ONE"):                true,
		Secret("b", "https://store.example", "TWO"):                false,
		Secret("b", "mongodb://store.example:1,b.example/", "ONE"): false,
	} {
		if err := gate.Check(request); (err == nil) != want {
			t.Errorf("%s: %v", request.Action, err)
		}
	}
	records, _ := filepath.Glob(filepath.Join(gate.ConfigDir, "allowed", "*"))
	for _, record := range records {
		text, _ := os.ReadFile(record)
		if strings.Contains(string(text), "secret") || strings.Contains(string(text), "K3Y") {
			t.Errorf("a secret is recorded: %s", text)
		}
	}
}

func TestAsksOnce(t *testing.T) {
	questions, answer := 0, false
	gate := Gate{ConfigDir: t.TempDir(), Ask: func([]Request) (bool, error) {
		questions++
		return answer, nil
	}}
	requests := []Request{Contact("job.yaml", "http://a.example"), Contact("job.yaml", "http://b.example")}
	err := gate.Check(requests...)
	if !errors.Is(err, ErrNotAllowed) || !strings.Contains(err.Error(), "--allow-hosts") {
		t.Fatalf("after a no: %v", err)
	}
	answer = true
	if err := errors.Join(gate.Check(requests...), gate.Check(requests...)); err != nil || questions != 2 {
		t.Errorf("%d questions, %v", questions, err)
	}
}
