package web

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

// ParseURL reads the address of a server.
func ParseURL(text string) (*url.URL, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" {
		const advice = "it must start with http:// or https:// and name a host"
		return nil, fmt.Errorf("%q is not a web address; %s", withoutPossibleSecrets(text), advice)
	}
	address.Host = strings.ToLower(address.Host)
	address.Fragment = ""
	return address, nil
}

// IsLoopback tells whether an address is on this machine.
func IsLoopback(address *url.URL) bool {
	ip, err := netip.ParseAddr(address.Hostname())
	return address.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}
