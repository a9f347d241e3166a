package link

import (
	"strings"

	"github.com/wikitab/wikitab/internal/nlp/text"
)

// memory is the names that a document has had so far.
type memory struct {
	edited map[string]string // the titles of the editors' links, by key
	// people has the full names by their first and last words. One with no title is of a person whom the index lacks.
	people map[string]Mention
}

func (r *Reading) newMemory() memory {
	m := memory{map[string]string{}, map[string]Mention{}}
	if own := r.find(r.Title); own.traits&described != 0 {
		m.edited[keyOf(unqualified(r.Title))] = r.Title
	}
	return m
}

// recall gives the sense that an earlier name settles, which may be none.
func (m memory) recall(s *spot) (title string, score float32, settled bool) {
	const repeated = 0.95
	if full, found := m.people[s.key]; found && s.kind == text.Person && s.whole {
		return full.Title, repeated * full.Score, true
	}
	title, settled = m.edited[s.key]
	return title, repeated, settled && s.whole
}

func (m memory) note(s *spot, decided Mention) {
	if s.Title != "" && s.key != "" {
		m.edited[s.key] = s.Title
	}
	// An editor's link has no kind, and its parts count only where they are taken for a person.
	if first, _, isFull := strings.Cut(s.key, " "); isFull && (s.kind == text.Person || s.Title != "" && keyOf(unqualified(s.Title)) == s.key) {
		last := s.key[strings.LastIndexByte(s.key, ' ')+1:]
		for _, part := range [...]string{first, last} {
			if _, taken := m.people[part]; !taken || decided.Title != "" {
				m.people[part] = decided
			}
		}
	}
}
