package tui

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

// shapeOffers says which shapes a section has, or seems to want, each after its key.
func (s *section) shapeOffers() [][2]string {
	if s.offers != nil {
		return s.offers
	}
	s.offers = [][2]string{}
	if shape := s.Shape; shape.Subject != "" && s.subject() == nil {
		s.offers = append(s.offers, [2]string{"T", "no column is named " + shape.Subject + "; choose the subject again"})
	} else if shape.Subject != "" {
		s.offers = append(s.offers, [2]string{"T", strings.TrimSuffix("rows describe what "+shape.Subject+" links to: "+shape.Class, ": ")})
	} else if leader := s.found.Leader(); leader != nil {
		example := message.Shorten(leader.Name, 20) + " links to " + strings.Join(leader.Samples, ", ")
		s.offers = append(s.offers, [2]string{"T", "are the rows things? " + example})
	}
	if rule := s.Shape.Unpivot; len(rule) > 0 {
		s.offers = append(s.offers, [2]string{"U", "unpivoted: " + strings.Join(rule, ", ")})
	} else if offers := s.found.Dimensions(); len(offers) > 0 && offers[0].IsLikely() {
		s.offers = append(s.offers, [2]string{"U", "unpivot the columns " + strings.Join(offers[0].Points[:3], ", ") + "…?"})
	}
	return s.offers
}

// shapeOffers writes a section's offers on one line.
func (t *theme) shapeOffers(s *section) string {
	var parts []string
	for _, offer := range s.shapeOffers() {
		parts = append(parts, paint(t.accent, offer[0])+" "+paint(t.plain, message.Shorten(offer[1], 90/len(s.offers))))
	}
	return strings.Join(parts, "   ")
}
