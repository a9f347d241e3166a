package server

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/data/store"
)

const (
	pageSize        = 20
	mostFacetValues = 50
	openFacetValues = 6 // the others are folded away
)

// paging says which stretch of a list is shown.
type paging struct {
	First, Last, Total   int // from 1
	Page, Previous, Next int // 0 if there is none
	Notice               string
}

// fetchPage gets the page that a request asks for or, if there is no such page, the nearest.
func fetchPage(r *http.Request, size int, fetch func(offset int) (store.Found, error)) (store.Found, paging, error) {
	asked := r.URL.Query().Get("page")
	number, _ := strconv.ParseInt(asked, 10, 24) // 0 if it is none, and the largest if it is too large
	p := paging{Page: max(int(number), 1)}
	found, err := fetch((p.Page - 1) * size)
	last := (found.Total + size - 1) / size
	if err == nil && last > 0 && p.Page > last {
		p.Page = last
		found, err = fetch((last - 1) * size)
	}
	if asked != "" && int(number) != p.Page && last > 0 {
		p.Notice = fmt.Sprintf("There is no page %s. This is page %d of %s.", message.Shorten(asked, 20), p.Page, message.Number(last))
	}
	p.First, p.Last, p.Total = (p.Page-1)*size+1, (p.Page-1)*size+len(found.Hits), found.Total
	if last > 0 {
		p.Previous = p.Page - 1
	}
	if p.Page < last {
		p.Next = p.Page + 1
	}
	return found, p, err
}

type facetView struct {
	Title        string
	Open, Folded []choice
	Unlisted     int
}

type searchView struct {
	Paging  paging
	Why     string
	Filters []choice
	Entries []entryView
	Facets  []facetView
	Ranges  []rangeView
}

// search also gives a view with the error of a query, so that its filters can be mended.
func (s *Server) search(r *http.Request) (any, error) {
	if err := s.Refresh(r.Context()); err != nil {
		return nil, err
	}
	line := termsOf(r.URL.Query())
	query := store.ParseQuery(line)
	found, shown, err := fetchPage(r, pageSize, func(offset int) (store.Found, error) {
		query.Offset, query.Limit = offset, pageSize
		return s.Store.Search(r.Context(), query)
	})
	v := searchView{Paging: shown, Why: found.Why, Filters: line.chips(query.Filters), Ranges: rangeViews(line, query, found)}
	from := origin{Query: line.String(), Page: shown.Page}
	for _, e := range found.Hits {
		v.Entries = append(v.Entries, hitView(query, e, from))
	}
	for _, facet := range found.Facets {
		v.Facets = append(v.Facets, newFacetView(line, facet))
	}
	return v, err
}

// facetTitles are of the facets that wikitab names. Others are as the data writes them.
var facetTitles = map[string]string{
	search.DatasetField: "Dataset", extracted.PageField: "Page", extracted.SectionField: "Section", extracted.KindField: "Kind",
}

func newFacetView(line terms, facet store.Facet) facetView {
	var choices []choice
	for _, value := range facet.Values[:min(len(facet.Values), mostFacetValues)] {
		choices = append(choices, line.toggle(facet.Field, value))
	}
	title, isOwn := facetTitles[facet.Field]
	if !isOwn {
		title = facet.Field
	}
	open := min(len(choices), openFacetValues)
	return facetView{title, choices[:open], choices[open:], len(facet.Values) - len(choices)}
}

// rangeViews starts with the query's own ranges, which stay whatever they find.
func rangeViews(line terms, query store.Query, found store.Found) (views []rangeView) {
	add := func(field string) {
		if !slices.ContainsFunc(views, func(v rangeView) bool { return search.Key(v.Field) == search.Key(field) }) {
			views = append(views, line.rangeOf(field))
		}
	}
	for _, filter := range query.Filters {
		if _, _, isRange := filter.Ends(); isRange {
			add(filter.Field)
		}
	}
	for _, field := range found.Ranges {
		add(field.Name)
	}
	return views
}

// download sends all hits as CSV.
func (s *Server) download(w http.ResponseWriter, r *http.Request) {
	out := &attachment{ResponseWriter: w}
	err := s.Refresh(r.Context())
	if err == nil {
		err = s.Store.WriteCSV(r.Context(), store.ParseQuery(termsOf(r.URL.Query())), out)
	}
	if err != nil && out.isStarted {
		panic(http.ErrAbortHandler) // so that the browser does not take a part for the whole
	} else if err != nil {
		render(w, r, "problem", nil, err)
	}
}

// attachment becomes a file of CSV at its first write. Until then, the answer can still be a page.
type attachment struct {
	http.ResponseWriter
	isStarted bool
}

func (a *attachment) Write(data []byte) (int, error) {
	if !a.isStarted {
		a.isStarted = true
		a.Header().Set("Content-Type", "text/csv; charset=utf-8")
		a.Header().Set("Content-Disposition", `attachment; filename="hits.csv"`)
		const byteOrderMark = "\uFEFF" // by which a spreadsheet knows UTF-8
		if _, err := a.ResponseWriter.Write([]byte(byteOrderMark)); err != nil {
			return 0, err
		}
	}
	return a.ResponseWriter.Write(data)
}
