// Package servertest puts test data into the servers that scripts/servers starts.
package servertest

import (
	"io"
	"net/http"
	"net/url"
	"os"
	"testing"

	"github.com/wikitab/wikitab/internal/base/web"
)

// address reads a server's URL from the environment. These helpers write, so it must be on this machine.
func address(t testing.TB, variable string) string {
	t.Helper()
	text := os.Getenv(variable)
	if parsed, err := url.Parse(text); err != nil || !web.IsLoopback(parsed) {
		t.Fatalf("%s must be a loopback URL, not %q; run the tests under scripts/servers/with.sh", variable, text)
	}
	return text
}

func send(t testing.TB, method, url, contentType string, body io.Reader) []byte {
	t.Helper()
	request, err := http.NewRequest(method, url, body) // without the test's context, which ends before its cleanups
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode/100 != 2 {
		t.Fatalf("%s %s: %s, %v\n%s", method, url, response.Status, err, reply)
	}
	return reply
}
