package selection

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/outputs"
)

// Origins names the places from which a selection takes its documents. They stay the same when these hold more
// documents, or when a project moves with its files: a path is relative to the project's folder.
func (s Selection) Origins(project string) []string {
	id := s.identity()
	if id.flags != "" {
		chosen := cmp.Or(id.topic, id.where, id.title)
		if s.Resources != "" {
			chosen = outputs.Portable(project, s.Resources)
		}
		return []string{fmt.Sprintf("%s %s %s", id.chapter, id.flags, chosen)}
	}
	var origins []string
	for _, name := range s.Datasets {
		origins = append(origins, "--dataset "+name)
	}
	named := slices.Concat(s.Pages, s.Files)
	for _, path := range named {
		info, err := os.Stat(path)
		isFolder := err == nil && info.IsDir()
		if !isFolder && (len(named) > 1 || strings.ContainsAny(filepath.Base(path), "*?")) {
			path = filepath.Dir(path) // as when a shell has expanded a pattern
		}
		if origin := "--pages " + outputs.Portable(project, path); !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}
