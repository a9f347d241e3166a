package main

import (
	_ "embed" // for the sources of labels
	"os"
	"path/filepath"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/tools/graphfile"
)

//go:embed labels.txt
var sourcesFile string

// labels holds, by property, the titles and ISO dates that are known of one page's subject.
type labels map[string]map[string]bool

func (l labels) add(property, value string) {
	if l[property] == nil {
		l[property] = map[string]bool{}
	}
	l[property][value] = true
}

// sources says which properties an infobox's header, or a predicate of the graph, labels.
type sources struct {
	ofHeader    map[string][]string
	ofPredicate map[rdf.IRI]string
}

func readSources() sources {
	s := sources{map[string][]string{}, map[rdf.IRI]string{}}
	for line := range strings.Lines(sourcesFile) {
		property, rest, isSource := strings.Cut(line, " = ")
		if !isSource {
			continue
		}
		headers, predicates, _ := strings.Cut(rest, "|")
		for header := range strings.SplitSeq(strings.TrimSpace(headers), ", ") {
			s.ofHeader[header] = append(s.ofHeader[header], property)
		}
		for name := range strings.FieldsSeq(property + " " + predicates) {
			s.ofPredicate[rdf.DBO+rdf.IRI(name)] = property
		}
	}
	return s
}

// readLabels gives those of each page, by its title.
func readLabels(paths []string, graph string) (map[string]labels, error) {
	s, all := readSources(), map[string]labels{}
	for _, path := range paths {
		page, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		title := wiki.FileTitle(filepath.Base(path))
		all[title], err = s.ofInfobox(string(page))
		if err != nil {
			return nil, err
		}
	}
	return all, s.addGraph(graph, all)
}

func (s sources) ofInfobox(page string) (labels, error) {
	document, err := goquery.NewDocumentFromReader(strings.NewReader(page))
	if err != nil {
		return nil, err
	}
	found := labels{}
	for _, row := range document.Find("table.infobox").First().Find("tr").EachIter() {
		header := strings.Join(strings.Fields(strings.ToLower(row.ChildrenFiltered("th").Text())), " ")
		for _, property := range s.ofHeader[header] {
			for _, value := range valuesIn(row.ChildrenFiltered("td"), property) {
				found.add(property, value)
			}
		}
	}
	return found, nil
}

func valuesIn(cell *goquery.Selection, property string) (values []string) {
	if class, isDate := map[string]string{"birthDate": ".bday", "deathDate": ".dday"}[property]; isDate {
		return cell.Find(class).Map(func(_ int, date *goquery.Selection) string { return date.Text() })
	}
	for _, link := range cell.Find("a").EachIter() {
		_, name, isArticle := strings.Cut(link.AttrOr("href", ""), "/wiki/")
		if isArticle && !strings.ContainsAny(name, ":#") {
			values = append(values, wiki.DecodeTitle(name))
		}
	}
	return values
}

// addGraph adds what a file of triples says of the pages.
func (s sources) addGraph(path string, pages map[string]labels) error {
	valueOf := func(term rdf.Term) string {
		title, _ := wiki.English.TitleOf(term.Value) // a literal stays whole
		return strings.Clone(title)
	}
	return graphfile.Each(path, func(triple rdf.Triple) {
		property := s.ofPredicate[triple.Predicate]
		if property == "" {
			return
		}
		if page := pages[valueOf(triple.Subject)]; page != nil {
			page.add(property, valueOf(triple.Object))
		}
	})
}
