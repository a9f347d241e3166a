package settings

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

// writeServer gives an address as it is saved under a key: without its secrets, unless the user has written it there.
func (f *File) writeServer(key, address string) string {
	written := f.servers[key]
	former, current := written, address
	if key == "wiki" {
		former, current = baseOf(written), baseOf(address)
	}
	// An exploration may know the file's address only in the form that can be shown.
	if current != "" && (current == former || current == web.WithoutLogin(former)) {
		return written
	}
	return web.WithoutLogin(address)
}

// baseOf spells a wiki's address in one way.
func baseOf(address string) string {
	base, err := wiki.ParseBase(address)
	if err != nil {
		return address
	}
	return base.String()
}

// HiddenServers gives the addresses that are saved with a part left out as a possible key, by their keys in the file.
func (f *File) HiddenServers() map[string]string {
	hidden := map[string]string{}
	for key, address := range map[string]string{"endpoint": f.Endpoint, "wiki": f.Wiki} {
		if saved := f.writeServer(key, address); strings.Contains(saved, web.Hidden) {
			hidden[key] = saved
		}
	}
	return hidden
}
