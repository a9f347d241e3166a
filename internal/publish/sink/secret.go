package sink

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

const (
	password = "PASSWORD"
	apiKey   = "API_KEY"
)

// variable names a secret. No setting can choose another name, so a file from someone else cannot read the rest of the environment.
func (s Sink) variable(secret string) string {
	return "WIKITAB_" + strings.ToUpper(string(s.Kind)) + "_" + secret
}

// secret prefers the variable that ends in the sink's name, so that two sinks of a kind can differ.
func (s Sink) secret(which string) string {
	ending := strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToUpper(s.Name))
	return cmp.Or(os.Getenv(s.variable(which)+"_"+ending), os.Getenv(s.variable(which)))
}

// Password is the user's, from the environment. A sink without a user has none.
func (s Sink) Password() (string, error) {
	if s.User == "" {
		return "", nil
	}
	if found := s.secret(password); found != "" {
		return found, nil
	}
	return "", fmt.Errorf("set %s to the password of %s", s.variable(password), s.User)
}

// APIKey is Elasticsearch's login in place of a user's, or "".
func (s Sink) APIKey() string {
	if s.Kind != Elasticsearch || s.User != "" {
		return ""
	}
	return s.secret(apiKey)
}

// LoginAdvice says what to do when the server refuses the login.
func (s Sink) LoginAdvice() string {
	if s.User == "" {
		return "name a user, and put the password in " + s.variable(password)
	}
	return "check the user's rights, and " + s.variable(password)
}
