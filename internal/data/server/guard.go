package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

const contentPolicy = "default-src 'none'; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard keeps other sites, which a user's browser may be visiting, and strangers away.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		reads := r.Method == http.MethodGet || r.Method == http.MethodHead
		switch {
		case !s.isOwnHost(r.Host):
			http.Error(w, "This server does not go by that name. `wikitab serve --host NAME` adds one.", http.StatusForbidden)
		case !isOwnOrigin(r):
			http.Error(w, "Requests from other sites are refused.", http.StatusForbidden)
		case reads && !s.Public:
			next.ServeHTTP(w, r)
		case s.Password == "":
			http.Error(w, "This needs a password: set "+PasswordVariable+", and start `wikitab serve` again.", http.StatusForbidden)
		case !s.hasPassword(r):
			header.Set("WWW-Authenticate", `Basic realm="wikitab", charset="UTF-8"`)
			http.Error(w, "The password is missing or wrong. Any user name will do.", http.StatusUnauthorized)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost refuses a name that a stranger may have pointed at this machine. An address cannot be pointed elsewhere.
func (s *Server) isOwnHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if address, err := netip.ParseAddr(name); err == nil && (s.Public || address.IsLoopback()) {
		return true
	}
	isName := func(own string) bool { return strings.EqualFold(own, name) }
	return isName("localhost") || slices.ContainsFunc(s.Hosts, isName)
}

func isOwnOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "http://"+r.Host) || strings.EqualFold(origin, "https://"+r.Host)
}

// hasPassword compares digests, so the time tells nothing of the password, not even its length.
func (s *Server) hasPassword(r *http.Request) bool {
	_, password, _ := r.BasicAuth()
	given, wanted := sha256.Sum256([]byte(password)), sha256.Sum256([]byte(s.Password))
	return subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
}
