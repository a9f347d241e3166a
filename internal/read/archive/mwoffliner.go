package archive

import (
	"bytes"
	"errors"
	"strings"

	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// This file holds what is known of mwoffliner, Kiwix's scraper of wikis. Its paths are the pages' titles.

var errPlaceholder = errors.New("the ZIM file has only a placeholder, since Kiwix could not fetch the page")

func isMwoffliner(scraper string) bool { return strings.HasPrefix(scraper, "mwoffliner") }

// isOwnPath tells a path of the scraper's own, such as a fragment of a category's list. No title starts with a space.
func isOwnPath(path string) bool { return strings.HasPrefix(path, "_") }

// isHomePage tells the list of pages that the scraper writes for a file with no main page.
func isHomePage(path string, head wikihtml.Head) bool { return path == "index" && head.Title == "" }

// isPlaceholder goes by the style sheet, as the text is translated.
func isPlaceholder(html []byte) bool {
	const headSize = 4 << 10
	head, _, _ := bytes.Cut(html[:min(len(html), headSize)], []byte("<body"))
	return bytes.Contains(head, []byte("download_error_placeholder.css"))
}
