package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

var (
	// ErrUnavailable marks a request given up because the server could not be reached or stayed busy.
	ErrUnavailable = errors.New("not available")
	// ErrLongPause marks a Retry-After beyond Policy.MaxWait.
	ErrLongPause = errors.New("the server asks for a long pause")
	// ErrTimeout marks a request that outlasted Policy.Timeout.
	ErrTimeout = errors.New("no whole reply in time")

	errBrokeOff = errors.New("the reply broke off")
	errStalled  = errors.New("it had all but stopped arriving")
)

// StatusError is a reply that is not the one hoped for.
type StatusError struct {
	Host    string
	Status  int
	Header  http.Header
	Message string // the server's own words, safe to print
}

func (e *StatusError) Error() string {
	text := strings.TrimSpace(fmt.Sprintf("%s answered %d %s", e.Host, e.Status, http.StatusText(e.Status)))
	if e.Message != "" {
		text += ": " + e.Message
	}
	return text
}

// Err describes the reply as an error.
func (r *Reply) Err() *StatusError {
	err := &StatusError{Host: r.URL.Host, Status: r.Status, Header: r.Header}
	const enough = 400
	text := hideSecretsOf(r.URL, string(r.Body[:min(len(r.Body), 10*enough)])) // before a secret can be cut in two
	text = strings.TrimSpace(text[:min(len(text), enough)])
	if !strings.HasPrefix(text, "<") {
		// Virtuoso repeats the whole query after a blank line.
		text, _, _ = strings.Cut(strings.ReplaceAll(text, "\r", ""), "\n\n")
		err.Message = strings.Join(strings.Fields(message.Printable(text)), " ")
	}
	return err
}
