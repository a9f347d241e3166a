package linker

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// mostEntries bounds the senses that one disambiguation page gives, since their abstracts take requests.
const mostEntries = 12

// readWiki gathers the evidence that dumps would have of some names: titles, redirects, disambiguations and abstracts.
func (b *builder) readWiki(ctx context.Context, client *wiki.Client, names []string) error {
	pages, err := client.Resolve(ctx, names)
	if err != nil {
		return err
	}
	lists := map[string]string{} // by name, the title that its disambiguation page has or would have
	for name, page := range pages {
		if page.IsDisambiguation {
			lists[name] = page.Title
			continue
		}
		b.answer(name, page, asAlias)
		if b.Chapter.Language() == wiki.English.Language() {
			lists[name] = name + " (disambiguation)"
		}
	}
	if err := b.readEntries(ctx, client, lists); err != nil {
		return err
	}
	return b.readAbstracts(ctx, client)
}

func (b *builder) answer(name string, page wiki.Summary, forms form) {
	e := evidence{title: page.Title, name: keyOf(name), forms: forms}
	if isItem(page.Item) {
		e.ids[Wikidata] = page.Item
	}
	b.answers = append(b.answers, e)
}

// readEntries takes the longest articles of each name's disambiguation page: length stands in for the link counts.
func (b *builder) readEntries(ctx context.Context, client *wiki.Client, lists map[string]string) error {
	pages, err := client.Links(ctx, slices.Collect(maps.Values(lists)))
	if err != nil {
		return err
	}
	entries := map[string][]string{}
	for name, title := range lists {
		list := pages[title]
		for _, link := range list.Links {
			if isEntry(link, name) || isEntry(link, passage.Unqualified(list.Title)) {
				entries[name] = append(entries[name], link)
			}
		}
	}
	articles, err := client.Resolve(ctx, slices.Concat(slices.Collect(maps.Values(entries))...))
	if err != nil {
		return err
	}
	for name, links := range entries {
		var senses []wiki.Summary
		for _, link := range links {
			if article, exists := articles[link]; exists && !article.IsDisambiguation {
				senses = append(senses, article)
			}
		}
		slices.SortFunc(senses, func(a, b wiki.Summary) int {
			return cmp.Or(cmp.Compare(b.Length, a.Length), cmp.Compare(a.Title, b.Title))
		})
		senses = slices.CompactFunc(senses, func(a, b wiki.Summary) bool { return a.Title == b.Title })
		for _, article := range senses[:min(len(senses), mostEntries)] {
			b.answer(name, article, asLoose)
		}
	}
	return nil
}

// isEntry tells a disambiguation page's entries from the links that only explain them.
func isEntry(link, name string) bool {
	return strings.Contains(strings.ToLower(link), strings.ToLower(name)) || acronym(strings.Fields(passage.Unqualified(link))) == name
}

func (b *builder) readAbstracts(ctx context.Context, client *wiki.Client) error {
	var titles []string
	for _, e := range b.answers {
		titles = append(titles, e.title)
	}
	pages, err := client.Abstracts(ctx, titles)
	for title, page := range pages {
		if page.Abstract != "" {
			b.answers = append(b.answers, b.abstractEvidence(title, page.Abstract))
		}
	}
	return err
}
