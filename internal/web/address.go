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
		return nil, fmt.Errorf("%q is not a web address; it must start with http:// or https:// and name a host", text)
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

// WithoutLogin keeps a password out of what is saved or shown. An address that has one and cannot be read is left out whole.
func WithoutLogin(address string) string {
	if !strings.Contains(address, "@") {
		return address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return ""
	}
	parsed.User = nil
	return parsed.String()
}
