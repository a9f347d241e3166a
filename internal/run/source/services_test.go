package source

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// category serves numbered titles in their order, 10 a reply.
func category(size int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		start, _ := strconv.Atoi(r.FormValue("cmcontinue"))
		var members []map[string]string
		for i := start; i < start+10; i++ {
			members = append(members, map[string]string{"title": fmt.Sprintf("%04d", i)})
		}
		reply := map[string]any{"query": map[string]any{"categorymembers": members}}
		if start+10 < size {
			reply["continue"] = map[string]string{"cmcontinue": strconv.Itoa(start + 10)}
		}
		_ = json.NewEncoder(w).Encode(reply)
	}
}

func TestLimitSamplesACategory(t *testing.T) {
	for size, notices := range map[int]int{210: 0, 5000: 1} {
		options, traffic := localOptions(t)
		options.Wiki, options.CacheDir = serve(t, category(size)), ""
		chosen := selection.Selection{Category: "X", Limit: 10}
		sample := open(t, chosen, options).Titles()
		if len(sample) != 10 || sample[9] < "0100" || len(traffic.take()) != 1+extraBatches || len(traffic.notices) != notices {
			t.Errorf("of %d: %q, with the notices %q", size, sample, traffic.notices)
		}
		if again := open(t, chosen, options).Titles(); !slices.Equal(again, sample) {
			t.Errorf("the sample changed to %q", again)
		}
	}
}

func TestLimitSamplesTheListOfAnExploredClass(t *testing.T) {
	options, _ := localOptions(t)
	for i := range 1000 {
		options.Titles = append(options.Titles, fmt.Sprintf("%04d", i))
	}
	if sample := open(t, selection.Selection{Topic: "Band", Limit: 20}, options).Titles(); len(sample) != 20 || sample[19] < "0500" {
		t.Errorf("got %q", sample)
	}
	if own := open(t, selection.Selection{Resources: "list.txt", Limit: 20}, options).Titles(); !slices.Equal(own, options.Titles[:20]) {
		t.Errorf("the user's own list gave %q", own)
	}
}

func TestBrokenCategoryListingIsNeitherEmptyNorCached(t *testing.T) {
	const circle = `{"continue":{"cmcontinue":"%s"},"query":{"categorymembers":[{"ns":0,"title":"A"}]}}`
	for reply, words := range map[string]string{
		"<html>down</html>": "is broken", "": "is broken", "{}": "is broken", `{"query":{}}`: "is broken",
		fmt.Sprintf(circle, "x"): "in a circle", fmt.Sprintf(circle, "LAST+"): "in a circle",
	} {
		options, _ := localOptions(t)
		options.Wiki = serve(t, func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, strings.Replace(reply, "LAST", r.FormValue("cmcontinue"), 1))
		})
		_, err := Open(t.Context(), selection.Selection{Category: "X"}, options)
		wantError(t, err, words)
		if held, _ := wiki.CacheSize(options.CacheDir); held.Bytes > 0 {
			t.Errorf("%q was cached", reply)
		}
	}
}

func TestUnfairSampleIsAnnouncedAlsoFromTheCache(t *testing.T) {
	options, traffic := localOptions(t)
	options.Endpoint = serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.FormValue("query"), "ORDER BY") {
			http.Error(w, "Operation timed out", http.StatusTooManyRequests)
			return
		}
		_, _ = io.WriteString(w, `{"results":{"bindings":[{"s":{"type":"uri","value":"http://dbpedia.org/resource/A"}}]}}`)
	})
	for range 2 {
		open(t, selection.Selection{Topic: "Band", Limit: 1}, options)
	}
	if !slices.Equal(traffic.notices, []string{unfairNotice, unfairNotice}) || len(traffic.take()) != 2 {
		t.Errorf("said %q", traffic.notices)
	}
}

func TestEndpointWithoutAbstractsIsNamedOnce(t *testing.T) {
	for row, notices := range map[string]int{"": 1, `{"page":{"value":"0"},"text":{"value":"A town."}}`: 0} {
		options, traffic := localOptions(t)
		options.Endpoint = serve(t, func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, `{"results":{"bindings":[%s]}}`, row)
		})
		abstracts, err := OpenAbstracts(wiki.English, options)
		if err != nil {
			t.Fatal(err)
		}
		for _, title := range []string{"A", "B"} {
			if _, err := abstracts.Of(t.Context(), []string{title}); err != nil {
				t.Fatal(err)
			}
		}
		if got := strings.Count(strings.Join(traffic.notices, " "), "short_abstracts_en.ttl.bz2"); got != notices {
			t.Errorf("said %q", traffic.notices)
		}
	}
}

func TestResourceListLimits(t *testing.T) {
	_, err := ReadResources(writeFile(t, t.TempDir(), "list.txt", "A\r\nB\r"+strings.Repeat("x", 2*maxListLine)))
	wantError(t, err, "list.txt:3: the line is longer than the limit of 64 kB")
	_, err = ReadResources(writeFile(t, t.TempDir(), "list.txt", "PK\x03\x04\x00\x00\n"))
	wantError(t, err, "not UTF-8 text")
	for _, full := range []titleList{{titles: make([]string, maxListTitles)}, {textSize: maxListText}} {
		wantError(t, full.addLine("A", false, func(wiki.PageName) error { return nil }), "4,000,000 names, or 128 MB")
	}
}
