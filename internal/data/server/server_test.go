package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

const address = "http://localhost:12497"

type client struct {
	*Server
	t *testing.T
}

func newClient(t *testing.T) client {
	storePath, err := store.Create(t.Context(), filepath.Join(t.TempDir(), "wikitab.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = storePath.Close() })
	return client{&Server{
		Store: storePath, Refresh: func(context.Context) error { return nil },
		Glossaries: t.TempDir(), Password: "sesame", MaxUpload: 50_000, Log: func(string) {},
	}, t}
}

func (c client) send(r *http.Request, status int, phrases ...string) {
	c.t.Helper()
	w := httptest.NewRecorder()
	c.Handler().ServeHTTP(w, r)
	if w.Code != status || w.Header().Get("Content-Security-Policy") == "" {
		c.t.Errorf("%s: status %d, want %d with a policy: %.300s", r.URL, w.Code, status, w.Body)
	}
	for _, phrase := range phrases {
		if !strings.Contains(w.Body.String(), phrase) {
			c.t.Errorf("%s: no %q in %.4000s", r.URL, phrase, w.Body)
		}
	}
}

func get(path string) *http.Request { return httptest.NewRequest(http.MethodGet, address+path, nil) }

// upload takes further fields as name=value.
func upload(name, kind, content string, fields ...string) *http.Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file_data", "ignored")
	_, _ = file.Write([]byte(content))
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		_ = form.WriteField(name, value)
	}
	_, _, _, _ = form.WriteField("file_name", name), form.WriteField("file_type", kind), form.WriteField("dataset", "my data"), form.Close()
	r := httptest.NewRequest(http.MethodPost, address+"/mydig/projects/p/data?sync=false&log=true", &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	r.SetBasicAuth("anyone", "sesame")
	return r
}

func zipped(text string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return data.String()
}

func TestUploads(t *testing.T) {
	c := newClient(t)
	c.send(upload("../a.jl.gz", "gz", zipped("{\"a\":1}\n{oops}\n")), http.StatusCreated, `"dataset":"my_data","file":"a.jl.gz","new":1`, "a.jl.gz:2: ")
	c.send(upload("a.jl", "json_lines", `{"a":1}`), http.StatusCreated, `"new":0,"known":1`)
	c.send(upload("a.pdf", "pdf", "text"), http.StatusBadRequest, "no known type")
	c.send(upload("b.jl", "gz", zipped(zipped(`{"b":1}`))), http.StatusBadRequest, "twice")
	c.send(upload("b.jl", "jl", strings.Repeat(" ", 60_000)), http.StatusRequestEntityTooLarge)
	c.send(upload("b.jl", "jl", zipped(`{"b":1}`+strings.Repeat("\n", 600_000))), http.StatusRequestEntityTooLarge, "--max-upload")
	c.send(get("/"), http.StatusOK, "<h1>1 hit</h1>")
}

func TestUploadingAgain(t *testing.T) {
	c := newClient(t)
	send := func(rows, answer string, fields ...string) {
		t.Helper()
		c.send(upload("a.csv", "csv", "Name,Price\n"+rows, fields...), http.StatusCreated, answer)
	}
	send("Copper,8\nTin,3\n", `"new":2`)
	send("Copper,9\nTin,3\n", `"lacking":0,"removed":1`)
	send("Zinc,2\n", `"lacking":2,"removed":0`)
	c.send(upload("a.csv", "csv", "Name,Price\nZinc,2\nTin,3,000\n", "replace=true"), http.StatusBadRequest, "replace=false")
	send("Zinc,2\n", `"lacking":0,"removed":2`, "replace=true")
}

func TestGuards(t *testing.T) {
	c := newClient(t)
	for _, host := range []string{"other.example", "localhost.other.example:12497", "192.0.2.1"} {
		r := get("/")
		r.Host = host
		c.send(r, http.StatusForbidden, "--host")
	}
	for _, foreign := range []string{"http://other.example", "null", "http://localhost:1"} {
		r := upload("a.jl", "jl", "{}")
		r.Header.Set("Origin", foreign)
		c.send(r, http.StatusForbidden, "other sites")
	}
	r := upload("a.jl", "jl", "{}")
	r.SetBasicAuth("anyone", "")
	c.send(r, http.StatusUnauthorized)
	c.Public = true
	c.send(get("/style.css"), http.StatusUnauthorized)
	page := get("/")
	page.Host = "192.0.2.1"
	page.SetBasicAuth("", "sesame")
	c.send(page, http.StatusOK, "nothing to search")
	c.Public, c.Password = false, ""
	c.send(r, http.StatusForbidden, PasswordVariable)
}

func TestPages(t *testing.T) {
	c := newClient(t)
	var lines []byte
	for i := range 45 {
		lines = fmt.Appendf(lines, `{"doc_id":"d%d","name":"lark","size":%[1]d,"kind":"k %d","url":"https://example.org/%[1]d"}`+"\n", i, i%2)
	}
	c.send(upload("a.jl", "jl", string(lines)), http.StatusCreated)
	if err := os.WriteFile(filepath.Join(c.Glossaries, "birds.txt"), []byte("Lark\n<b>Owl\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	c.send(get("/?q=lark&page=2"), http.StatusOK, "21–40 of 45", "page=1", "page=3", "/?q=lark%20kind%3d%3d%22k%200%22", `<a href="https://example.org/20"`)
	c.send(get("/?q=lark&field=size&from=10&to=12"), http.StatusOK, "3 hits", `value="lark size=10..12"`, `name="to" value="12"`)
	c.send(get("/?q=sise%3D1"), http.StatusBadRequest, "did you mean size?")
	c.send(get("/document?id=my_data/d7&q=lark"), http.StatusOK, "<mark>lark</mark>", "a.jl, line 8")
	c.send(get("/document?id=@9.9"), http.StatusNotFound)
	c.send(get("/datasets"), http.StatusOK, "my_data", ">45<")
	c.send(get("/fields"), http.StatusOK, ">size</a></th><td>number")
	if err := os.WriteFile(filepath.Join(c.Glossaries, "fish.json"), []byte("\uFEFF"+`["Cod", "Eel", "Ray"]`), 0o666); err != nil {
		t.Fatal(err)
	}
	c.send(get("/glossaries"), http.StatusOK, "2 terms", "&lt;b&gt;Owl", "3 terms")
}

func TestUploadOptions(t *testing.T) {
	c := newClient(t)
	const latin = "a,b\nname,town\nRen\xe9,Ulm\n"
	c.send(upload("a.csv", "csv", latin), http.StatusBadRequest, "the form field encoding=windows-1252")
	c.send(upload("a.jl", "jl", "{}\n{\"a\":\"\xe9\"}\n"), http.StatusBadRequest, "the form field encoding=windows-1252")
	c.send(upload("a.csv", "csv", latin, "header_row=x"), http.StatusBadRequest, "header_row is")
	c.send(upload("a.csv", "csv", latin, "encoding=windows-1252", "header_row=2"), http.StatusCreated, `"new":1`)
	c.send(get("/?q=name%3Drene"), http.StatusOK, "René")
}

func TestValuesOfModules(t *testing.T) {
	c := newClient(t)
	c.send(upload("a.jl", "jl", `{"doc_id":"d","a":[1,2,3,4,5,6,7,8,9,10,11,12]}`), http.StatusCreated)
	batches, err := c.Store.Batches(t.Context(), "my_data", 0)
	if err != nil {
		t.Fatal(err)
	}
	land := field.Value{Field: "land", Text: "Netherlands", Context: "<to> Holland by sea", Match: field.Span{Start: 5, End: 12}}
	change := store.Change{Batch: batches[0], Step: "em_a", Put: map[string]store.Outcome{"d": {Result: record.Result{Values: []field.Value{land}}}}}
	if err := c.Store.Put(t.Context(), change); err != nil {
		t.Fatal(err)
	}
	c.send(get("/document?id=my_data/d"), http.StatusOK, "&lt;to&gt; <mark>Holland</mark> by sea")
	c.send(get("/"), http.StatusOK, ">2 more values</a>")
}

func TestWrongAddressesAndRangesAreExplained(t *testing.T) {
	c := newClient(t)
	c.send(upload("a.csv", "csv", "Name,Size\nZoë,3\n=1+1,4\n"), http.StatusCreated)
	c.send(get("/?page=99"), http.StatusOK, "There is no page 99. This is page 1 of 1.", "Zoë")
	c.send(get("/nowhere"), http.StatusNotFound, "There is no page /nowhere here", `role="search"`)
	c.send(get("/resource?iri=urn:x"), http.StatusNotFound, "No extracted row or fact names")
	c.send(get("/?field=size&from=abc&to=x"), http.StatusBadRequest, "cannot be read as a range", `name="from" value="abc"`)
	c.send(get("/?q=size%3D7..9"), http.StatusOK, "0 hits", `name="to" value="9"`)
	c.send(get("/hits.csv?q=size%3E0"), http.StatusOK, "\uFEFF(name),Name,Size,", "\nZoë,Zoë,3,", ",'=1+1,4,")
	c.send(get("/hits.csv?q=sise%3E0"), http.StatusBadRequest, "did you mean Size?")
}
