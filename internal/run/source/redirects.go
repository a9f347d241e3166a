package source

import "github.com/wikitab/wikitab/internal/read/archive"

// EachRedirect hands use the titles in the selection's chapter that its archives list as redirects to whole pages.
// A wiki lists none, nor does an archive that is only searched for titles.
func (s *Source) EachRedirect(use func(title string)) error {
	saved, ok := s.list.(savedList)
	if !ok || !saved.summary.Redirects {
		return nil
	}
	for entry := range saved.entries() {
		if entry.Kind == archive.Redirect && entry.Chapter == saved.chapter {
			use(saved.chapter.Capitalize(entry.Title))
		}
	}
	return saved.err()
}
