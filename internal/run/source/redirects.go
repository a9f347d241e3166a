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

// Err tells whether a look-up has met a damaged index. Target cannot say so, so ask before using what it gave.
func (s *Source) Err() error {
	if indexed, ok := s.list.(interface{ err() error }); ok {
		return indexed.err()
	}
	return nil
}

// Redirects adds each title of a list of archives' pages whose Target is another, with that.
func (s *Source) Redirects(add func(title string, target []byte)) error {
	return s.EachRedirect(func(title string) {
		if target := s.Target(title); target != title {
			add(title, []byte(target))
		}
	})
}
