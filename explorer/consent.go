package explorer

import (
	"cmp"
	"context"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/settings"
)

// borrowing is the parts of a settings file that a run takes over, with the consent that they need.
type borrowing struct {
	file     *settings.File
	gate     *settings.Consent // may be nil
	requests []consent.Request
}

// check asks for what has been added since the last call.
func (b *borrowing) check() error {
	requests := b.requests
	b.requests = nil
	if b.gate == nil {
		return settings.Consent{}.Check(requests...)
	}
	return b.gate.Check(requests...)
}

// wiki fills in the file's, unless the options name one.
func (b *borrowing) wiki(selection Selection, options *Options) {
	if options.Wiki != "" {
		return
	}
	options.Wiki = b.file.Wiki
	// Without a choice of titles all pages are local, and the wiki is only named as their source.
	picks := cmp.Or(selection.Topic, selection.Where, selection.Single, selection.Category, selection.Resources) != ""
	if picks && isOwnServer(options.Wiki) {
		b.requests = append(b.requests, consent.Contact(b.file.Path(), options.Wiki))
	}
}

// endpoint fills in the file's, unless the options name one. One that is not needed to collect the pages would only
// give evidence for suggestions, so the run does without it rather than ask.
func (b *borrowing) endpoint(selection Selection, options *Options) {
	if options.Endpoint != "" {
		return
	}
	options.Endpoint = b.file.Endpoint
	if !isOwnServer(options.Endpoint) {
		return
	}
	request := consent.Contact(b.file.Path(), options.Endpoint)
	if cmp.Or(selection.Topic, selection.Where) != "" && len(options.Titles) == 0 {
		b.requests = append(b.requests, request)
	} else if b.gate == nil || !b.gate.Allows(request) && !slices.Contains(b.gate.Allowed, consent.Hosts) {
		options.NoEvidence = true
	}
}

// isOwnServer is false of Wikimedia and DBpedia, and of what is no address and so reaches nobody.
func isOwnServer(address string) bool {
	parsed, err := web.ParseURL(address)
	if err != nil {
		return false
	}
	isDBpedia := strings.HasSuffix("."+parsed.Hostname(), ".dbpedia.org")
	return !isDBpedia && !wiki.IsWikimedia(parsed)
}

var (
	plainNames = regexp.MustCompile(`(?i)[?$:]\w+|<https?://[\w./#-]*>|"[\w ]*"|bif:contains`)
	callsOut   = regexp.MustCompile(`(?i)service|\b(bif|sql)\b|\\u`) // an escape can spell any keyword
)

// where covers a pattern that could make an endpoint with private data pass it on.
func (b *borrowing) where(endpoint string) {
	pattern := b.file.Selection.Where
	if isOwnServer(endpoint) && callsOut.MatchString(plainNames.ReplaceAllString(pattern, " ")) {
		b.requests = append(b.requests, consent.Query(b.file.Path(), endpoint, pattern))
	}
}

// paths covers files whose content is sent or written whatever it is, as the lines of a list are.
func (b *borrowing) paths(paths ...string) {
	b.requests = append(b.requests, b.file.PathRequests(paths...)...)
}

// savedPages covers the file's pages that lie outside its folder, unless they are Wikipedia's and so public.
func (b *borrowing) savedPages(ctx context.Context) {
	for _, path := range b.file.Selection.Pages {
		if address, err := url.Parse(path); err == nil && address.Host != "" { // on a cluster's file system
			b.requests = append(b.requests, consent.Contact(b.file.Path(), path))
		} else if b.gate != nil {
			b.paths(b.privatePages(ctx, path)...)
		}
	}
}

// privatePages gives the path itself for the files in it, and apart from it those to which it only has links.
func (b *borrowing) privatePages(ctx context.Context, path string) (paths []string) {
	folder := filepath.Dir(b.file.Path())
	isAllowed := consent.IsInside(folder, path) || b.gate.Allows(consent.Path(b.file.Path(), folder, path))
	isCovered := func(file string) bool {
		return isAllowed && consent.IsInside(path, file) || consent.IsInside(folder, file)
	}
	for _, file := range source.NotFromWikipedia(ctx, path, func(file string) bool { return !isCovered(file) }) {
		if !consent.IsInside(path, file) {
			paths = append(paths, file)
		} else if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// rememberSelection allows what the user has selected in person, now that the file names it.
func rememberSelection(file *settings.File, gate settings.Consent) {
	own := borrowing{file: file}
	own.where(file.Endpoint)
	own.paths(file.Selection.Resources)
	own.paths(file.Selection.Pages...)
	_ = gate.Remember(own.requests...) // without a record, a later run asks
}
