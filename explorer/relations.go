package explorer

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/phrasing"
	"github.com/wikitab/wikitab/internal/step/facts"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
)

// Most relations occur once, so a survey forgets the rarer half whenever it has counted too many.
const (
	countedRelations = 20_000
	mostRelations    = 200 // that are listed
	fewRelations     = 25  // up to so many are listed even if they occur once
)

// IsProse tells whether the section's headers are relations, and its cells facts. It needs no property of its own.
func (s *Section) IsProse() bool { return s.Name == header.Prose }

// summarizeFacts counts a page's facts, and gives a header for each relation that can be mapped.
func summarizeFacts(batch doc.Batch, judge *things.Judge) (count int, mappable []*Header, err error) {
	section := Section{headers: map[string]*Header{}}
	for _, d := range batch {
		found, err := relations.Find(d, openie.Options{})
		if err != nil && !d.IsStored() { // of a dataset, only that document gives none
			return 0, nil, err
		}
		for i, match := range facts.Vouch(judge, d, found) {
			fact := &found[i]
			if !fact.IsOpen && match == nil { // the step drops it too
				continue
			}
			count++
			if fact.Mappable() {
				section.addHeader(Example{}, relationOf(d, fact, match != nil))
			}
		}
	}
	return count, section.Headers, nil
}

// relationOf is the header of one fact. The samples of a line that opens filled in are only what it then asserts.
func relationOf(d *doc.Document, fact *relations.Fact, isVouched bool) Header {
	relation := Header{Name: fact.Key(), Cells: 1, Values: ontology.ProfileOf(fact.Column(d))}
	if isVouched || phrasing.English().Property(relation.Name) == "" {
		object, _ := fact.ObjectAndDetail()
		relation.Samples = []string{message.Shorten(object, longestSample)}
	}
	return relation
}

// addRelations tells whether the page has become the example of one that is likely to be listed.
func (s *Survey) addRelations(example Example, mappable []*Header) (isExample bool) {
	if s.prose == nil {
		s.prose = &Section{Name: header.Prose, headers: map[string]*Header{}}
	}
	for _, found := range mappable {
		heading := s.prose.addHeader(example, *found)
		isExample = isExample || heading.Example == example && heading.Cells > 1
	}
	if len(s.prose.Headers) > countedRelations {
		s.prose.keepBiggest(countedRelations / 2)
	}
	return isExample
}

// keepBiggest also keeps the relations of the patterns, so that the settings file says all that --auto does.
func (s *Section) keepBiggest(count int) {
	slices.SortStableFunc(s.Headers, func(a, b *Header) int { return cmp.Compare(b.Cells, a.Cells) })
	kept := s.Headers[:0]
	for i, heading := range s.Headers {
		if i < count || phrasing.English().Property(heading.Name) != "" {
			kept = append(kept, heading)
		} else {
			delete(s.headers, header.Fold(heading.Name))
		}
	}
	clear(s.Headers[len(kept):])
	s.Headers = kept
}

// listRelations makes a section of the frequent relations.
func (s *Survey) listRelations() {
	section := s.prose
	s.prose = nil
	if section == nil || len(section.Headers) == 0 {
		return
	}
	repeated := 0
	for _, header := range section.Headers {
		if header.Cells > 1 {
			repeated++
		}
	}
	section.keepBiggest(min(max(repeated, fewRelations), mostRelations))
	for _, header := range section.Headers {
		section.Cells += header.Cells
	}
	section.Example = section.Headers[0].Example
	s.Sections = append(s.Sections, section)
	s.Relations = len(section.Headers)
}
