package sparql

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
)

// cappedClient reaches a server that has three triples of each subject, and sends at most so many, with a header if one is given.
func cappedClient(t *testing.T, most int, header string) *Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var rows []string
		for _, subject := range regexp.MustCompile(`urn:s\d+`).FindAllString(r.FormValue("query"), -1) {
			for i := range 3 {
				rows = append(rows, fmt.Sprintf(`{"s":{"type":"uri","value":%q},"p":{"type":"uri","value":"urn:p"},"o":{"type":"literal","value":"%d"}}`, subject, i))
			}
		}
		if strings.Contains(r.FormValue("query"), "COUNT") {
			rows = []string{fmt.Sprintf(`{"wikitabCount":{"type":"literal","value":"%d"}}`, len(rows))}
		} else if len(rows) > most {
			if rows = rows[:most]; header != "" {
				w.Header().Set(header, "1")
			}
		}
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[%s]}}`, strings.Join(rows, ","))
	}))
	t.Cleanup(server.Close)
	address, err := url.Parse(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	return NewClient(address, &web.Client{})
}

func TestDescribeIsWholeOrFails(t *testing.T) {
	var subjects []rdf.IRI
	for i := range 450 {
		subjects = append(subjects, rdf.IRI(fmt.Sprint("urn:s", i)))
	}
	for _, header := range []string{"X-SPARQL-MaxRows", "X-SQL-State", ""} {
		triples, err := cappedClient(t, 100, header).Describe(t.Context(), subjects, []rdf.IRI{"urn:p"}, func(int) {})
		distinct := map[rdf.Triple]bool{}
		for _, triple := range triples {
			distinct[triple] = true
		}
		if err != nil || len(triples) != 3*len(subjects) || len(distinct) != len(triples) {
			t.Errorf("with the header %q: %d triples, %d distinct, %v", header, len(triples), len(distinct), err)
		}
		if _, err := cappedClient(t, 2, header).Describe(t.Context(), subjects, []rdf.IRI{"urn:p"}, func(int) {}); !errors.Is(err, ErrIncomplete) {
			t.Errorf("with the header %q and no room for one subject: %v", header, err)
		}
	}
}
