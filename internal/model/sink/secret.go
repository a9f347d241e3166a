package sink

import (
	"fmt"
	"os"
	"strings"
)

const password = "PASSWORD"

// tokens names the secret with which a kind of sink logs in if it has no user, and its scheme in HTTP.
var tokens = map[Kind]struct{ secret, scheme string }{
	Elasticsearch: {"API_KEY", "ApiKey"},
	SPARQL:        {"TOKEN", "Bearer"},
}

// variable names a secret. No setting can choose another name, so a file from someone else cannot read the rest of the environment.
func (s Sink) variable(secret string) string {
	return "WIKITAB_" + strings.ToUpper(string(s.Kind)) + "_" + secret
}

// loginVariable is the variable that holds the sink's password or token, or "" if none is set.
// One that ends in the sink's name comes first, so that two sinks of a kind can differ.
func (s Sink) loginVariable() string {
	secret := password
	if s.User == "" {
		secret = tokens[s.Kind].secret
	}
	if secret == "" {
		return ""
	}
	ending := strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToUpper(s.Name))
	for _, variable := range []string{s.variable(secret) + "_" + ending, s.variable(secret)} {
		if os.Getenv(variable) != "" {
			return variable
		}
	}
	return ""
}

// Password is the user's, from the environment. A sink without a user has none.
func (s Sink) Password() (string, error) {
	if s.User == "" {
		return "", nil
	}
	if variable := s.loginVariable(); variable != "" {
		return os.Getenv(variable), nil
	}
	return "", fmt.Errorf("set %s to the password of %s", s.variable(password), s.User)
}

// Token is the login in place of a user's, with its scheme in HTTP. The token is "" if there is none.
func (s Sink) Token() (scheme, token string) {
	if s.User != "" {
		return "", ""
	}
	return tokens[s.Kind].scheme, strings.TrimSpace(os.Getenv(s.loginVariable()))
}

// LoginAdvice says what to do when the server refuses the login.
func (s Sink) LoginAdvice() string {
	if s.User != "" {
		return "check the user's rights, and " + s.variable(password)
	}
	advice := "name a user, and put the password in " + s.variable(password)
	if token, ok := tokens[s.Kind]; ok {
		advice += ", or put a valid token in " + s.variable(token.secret)
	}
	return advice
}
