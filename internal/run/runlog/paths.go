package runlog

import (
	"os"
	"regexp"
	"strings"
)

// leadingFolders finds the folders of an absolute path, and the first of them.
var leadingFolders = regexp.MustCompile(`(^|[\s"'(])((?:[A-Za-z]:)?[/\\][^\s/\\]+)[/\\](?:[^\s/\\]+[/\\])*`)

// withoutFolders shortens absolute paths to their last part, since logs are passed on with a job's folder.
func withoutFolders(line string) string {
	if !strings.ContainsRune(line, os.PathSeparator) {
		return line
	}
	return leadingFolders.ReplaceAllStringFunc(line, func(match string) string {
		parts := leadingFolders.FindStringSubmatch(match)
		if _, err := os.Stat(parts[2]); err != nil { // a page's text, such as a pronunciation
			return match
		}
		return parts[1] + ".../"
	})
}
