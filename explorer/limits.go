package explorer

import "errors"

// A survey is held in memory, and then becomes a settings file.
const (
	maxHeaders     = 400_000  // of the whole survey; a section counts as one too
	maxPageHeaders = 16 << 20 // bytes that one page may add to the settings file
	usualLine      = 100      // bytes that a header's line has besides its name
)

var (
	errHeaders = errors.New("these pages are past the limit of 400,000 sections and headers for one settings file; " +
		"explore fewer with --limit, or map them all with `wikitab extract --auto`")
	errPageHeaders = errors.New("the page's headers are past the limit of 16 MB of the settings file")
)

// Failure is the limit that the page is past, if any. It keeps one page from filling the settings file that all share.
func (p pageSummary) Failure() error {
	size := 0
	for _, table := range p.tables {
		for i := range table.headers {
			size += usualLine + len(table.headers[i].Name)
		}
	}
	if size > maxPageHeaders {
		return errPageHeaders
	}
	return p.err
}
