package sink

import (
	"net/url"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/web"
)

// Paths lists the folders and files that the sink uses.
func (s Sink) Paths() []string {
	if s.Kind.IsFolder() {
		return []string{s.Address}
	}
	if s.CAFile != "" {
		return []string{s.CAFile}
	}
	return nil
}

// Requests is what the user must allow of a sink that a settings file names: data that leaves this machine, and a
// secret that goes anywhere. The place is the file's.
func (s Sink) Requests(place string) []consent.Request {
	var requests []consent.Request
	for _, address := range s.addresses() {
		if !isLoopback(address) {
			requests = append(requests, consent.Publish(place, address))
		}
		for _, secret := range s.secretNames() {
			requests = append(requests, consent.Secret(place, address, secret))
		}
	}
	return requests
}

func (s Sink) addresses() []string {
	if s.Kind.IsFolder() {
		return nil
	}
	all := []string{s.Address, s.QueryURL, s.UpdateURL}
	return slices.DeleteFunc(all, func(address string) bool { return address == "" })
}

// secretNames lists the variables and key files with which the sink would log in.
func (s Sink) secretNames() []string {
	var names []string
	if variable := s.loginVariable(); variable != "" {
		names = append(names, variable)
	}
	if s.Kind != Mongo {
		return names
	}
	options, _ := mongoOptions(s.Address) // New has checked them
	for name, paths := range options {
		if strings.HasSuffix(strings.ToLower(name), "keyfile") {
			names = append(names, "a login with the key "+strings.Join(paths, ", "))
		}
	}
	slices.Sort(names)
	return names
}

// isLoopback also reads MongoDB's list of hosts. Its mongodb+srv names no host, but a record in the DNS.
func isLoopback(address string) bool {
	rest, isMongo := strings.CutPrefix(address, "mongodb://")
	if !isMongo {
		parsed, err := web.ParseURL(address)
		return err == nil && web.IsLoopback(parsed)
	}
	hosts := rest[:strings.IndexAny(rest+"/", "/?")]
	return !slices.ContainsFunc(strings.Split(hosts, ","), func(host string) bool {
		return !web.IsLoopback(&url.URL{Host: strings.ToLower(host)})
	})
}
