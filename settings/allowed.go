package settings

import (
	"path/filepath"

	"github.com/wikitab/wikitab/internal/base/consent"
)

// Consent decides which servers, outside paths and programs a settings file may use. The zero value allows none.
type Consent = consent.Gate

// ConsentKind is a group of things that a Consent can allow as a whole.
type ConsentKind = consent.Kind

// The kinds, as the flags --allow-hosts, --allow-paths and --allow-programs have them.
const (
	AllowHosts    = consent.Hosts
	AllowPaths    = consent.Paths
	AllowPrograms = consent.Programs
)

// ErrNotAllowed says that a settings file asks for something that the user has not allowed.
var ErrNotAllowed = consent.ErrNotAllowed

// PathRequests asks for those of the paths that lead out of the file's folder.
func (f *File) PathRequests(paths ...string) []ConsentRequest {
	var requests []consent.Request
	folder := filepath.Dir(f.path)
	for _, path := range paths {
		if path != "" && !consent.IsInside(folder, path) {
			requests = append(requests, consent.Path(f.path, folder, path))
		}
	}
	return requests
}
