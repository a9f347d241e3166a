package server

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/store"
)

//go:embed *.html style.css
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"number": message.Number, "count": message.Count, "isWebAddress": isWebAddress, "host": hostOf,
		"filter": filterTerm, "exactly": exactTerm, "nameOf": extracted.NameOf, "inWords": propertyInWords,
		"prefixed": extracted.Prefixed,
	}).ParseFS(assets, "*.html"))
})

// isWebAddress tells which texts from the data may become links.
func isWebAddress(text string) bool { return hostOf(text) != "" }

// hostOf is "" unless the text is an http or https address.
func hostOf(text string) string {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" {
		return ""
	}
	return address.Host
}

// propertyInWords is "birth place" for dbo:birthPlace.
func propertyInWords(iri string) string {
	var words strings.Builder
	previous := ' '
	for _, r := range extracted.LocalName(iri) {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return words.String()
}

// view is what a template gets.
type view struct {
	Name    string // of the page
	Query   string
	Problem string
	Content any // differs from page to page
}

// page shows what load gives in the template of that name.
func (s *Server) page(name string, load func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, err := load(r)
		render(w, r, name, content, err)
	})
}

// missingError is about an address at which there is nothing.
type missingError struct{ error }

func (missingError) Unwrap() error { return store.ErrNotFound }

func unknownPage(r *http.Request) (any, error) {
	return nil, missingError{fmt.Errorf("there is no page %s here", r.URL.Path)}
}

// render shows an error in place of the content, or beside it if only the query is at fault.
func render(w http.ResponseWriter, r *http.Request, name string, content any, err error) {
	v := view{Name: name, Query: termsOf(r.URL.Query()).String(), Content: content}
	status := http.StatusOK
	if err != nil {
		v.Problem = asSentence(err.Error())
	}
	switch _, isQuery := errors.AsType[store.QueryError](err); {
	case isQuery:
		status = http.StatusBadRequest
	case errors.Is(err, store.ErrNotFound):
		v.Name, status = "problem", http.StatusNotFound
	case err != nil:
		v.Name, status = "problem", http.StatusInternalServerError
	}
	var html bytes.Buffer
	if err := templates().ExecuteTemplate(&html, v.Name, v); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // the client has gone
}

// asSentence gives a message its capital, unless it starts with a term of the query.
func asSentence(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first == "" || strings.ContainsFunc(first, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
