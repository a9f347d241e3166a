package server

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"sync"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
)

//go:embed pages.html style.css
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"number": message.Number, "count": message.Count, "isWebAddress": isWebAddress, "filter": filterTerm,
	}).ParseFS(assets, "pages.html"))
})

// isWebAddress tells which texts from the data may become links.
func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

func filterTerm(field, value string) string {
	return store.Filter{Field: field, Operator: "=", Value: value}.String()
}

// view is what a template gets.
type view struct {
	Name    string // of the page
	Query   string
	Problem string
	Content any // differs from page to page
}

// page shows what load gives in the template of that name, or else its error.
func (s *Server) page(name string, load func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, err := load(r)
		v := view{Name: name, Query: queryOf(r.URL.Query()), Content: content}
		status, shown := http.StatusOK, name
		if err != nil {
			v.Problem, shown, status = err.Error(), "problem", http.StatusInternalServerError
			if _, isQuery := errors.AsType[store.QueryError](err); isQuery {
				status = http.StatusBadRequest
			} else if errors.Is(err, store.ErrNotFound) {
				status = http.StatusNotFound
			}
		}
		var html bytes.Buffer
		if err := templates().ExecuteTemplate(&html, shown, v); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(status)
		_, _ = html.WriteTo(w) // the client has gone
	})
}
