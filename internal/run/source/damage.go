package source

// Err tells whether a look-up has met a damaged index. Target cannot say so, so ask before using what it gave.
func (s *Source) Err() error {
	if indexed, ok := s.list.(interface{ err() error }); ok {
		return indexed.err()
	}
	return nil
}
