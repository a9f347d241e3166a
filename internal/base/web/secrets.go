package web

import (
	"net/url"
	"regexp"
	"strings"
)

// Hidden stands for a secret in what is saved or shown.
const Hidden = "HIDDEN"

var (
	secretName = regexp.MustCompile(`(?i)(key|token|secret|pass(word|wd|phrase)?|pwd|auth|authorization|credentials?|` +
		`signature|sess(ion)?[_-]?id|session|jwt|bearer)$|^(sig|sid|pw)$`)
	// publicParameter is one of SPARQL's protocol, or a switch or small number.
	publicParameter = regexp.MustCompile(`(?i)^((default|named)-graph-uri=.*|timeout=\d+|` +
		`.+=(\d{1,3}|true|false|on|off))$`)

	// A password that was not escaped may hold @, so the last one ends it.
	loginInText     = regexp.MustCompile(`://[^\s/?#"]*@|://[^\s/?#":@[]*:\d*[^\s/?#"\d][^\s"]*@`)
	pathInText      = regexp.MustCompile(`[^:/]/`)
	parameterInText = regexp.MustCompile(`[?&;][\w.-]+=[^\s&;#"<>]+`)
)

// WithoutLogin is a server's address as it may be saved or shown: without user and password, and with Hidden for
// each parameter's value, since a key can have any name, and for each part of its path that may be a key.
// One that has a login or parameters and cannot be read is left out whole.
func WithoutLogin(address string) string {
	parsed, err := url.Parse(strings.TrimSpace(address))
	isReadable := err == nil && parsed.Host != ""
	if !isReadable && strings.ContainsAny(address, "@?#") {
		return ""
	}
	if !isReadable {
		return HidePathKeys(address)
	}
	parsed.RawPath = HidePathKeys(parsed.EscapedPath())
	parsed.Path, _ = url.PathUnescape(parsed.RawPath) // it was escaped just now
	var shown []string
	for parameter := range strings.SplitSeq(parsed.RawQuery, "&") {
		name, value, _ := strings.Cut(parameter, "=")
		switch {
		case parameter == "":
		case isPublic(parameter):
			shown = append(shown, parameter)
		case strings.Trim(value, "=") == "": // the name may be the key
			shown = append(shown, Hidden)
		default:
			shown = append(shown, name+"="+Hidden)
		}
	}
	parsed.User, parsed.RawQuery, parsed.Fragment = nil, strings.Join(shown, "&"), ""
	return parsed.String()
}

func isPublic(parameter string) bool {
	name, _, _ := strings.Cut(parameter, "=")
	return publicParameter.MatchString(parameter) && !secretName.MatchString(name)
}

// LacksKey tells whether an address has lost a part to WithoutLogin.
func LacksKey(address *url.URL) bool {
	return strings.Contains(address.RawQuery, Hidden) || strings.Contains(address.Path+"/", "/"+Hidden+"/")
}

// HideSecrets takes logins, and the values of parameters that are named like keys, out of the addresses in a text.
// It suits a page's address, whose other parameters say which page it is.
func HideSecrets(text string) string {
	if !strings.Contains(text, "://") {
		return text
	}
	text = loginInText.ReplaceAllString(text, "://")
	return parameterInText.ReplaceAllStringFunc(text, func(parameter string) string {
		name, _, _ := strings.Cut(parameter, "=")
		if secretName.MatchString(name[1:]) {
			return name + "=" + Hidden
		}
		return parameter
	})
}

// hideSecretsOf takes an address's secrets out of a server's words, which may repeat the request.
func hideSecretsOf(address *url.URL, text string) string {
	const shortest, longest = 4, 2000 // a shorter value is part of ordinary words, and a longer one is no key
	password, _ := address.User.Password()
	secrets := append(pathKeys(address.EscapedPath()), password)
	for parameter := range strings.SplitSeq(address.RawQuery, "&") {
		name, value, _ := strings.Cut(parameter, "=")
		if secretName.MatchString(name) {
			plain, _ := url.QueryUnescape(value)
			secrets = append(secrets, value, plain)
		}
	}
	if address.RawQuery != "" {
		secrets = append([]string{address.RawQuery}, secrets...)
	}
	for _, secret := range secrets {
		if len(secret) >= shortest && len(secret) <= longest {
			text = strings.ReplaceAll(text, secret, Hidden)
		}
	}
	return text
}

// withoutPossibleSecrets shows what was meant to be an address. Where its parts end is not known.
func withoutPossibleSecrets(text string) string {
	if at := strings.LastIndex(text, "@"); at >= 0 {
		text = Hidden + text[at:]
	}
	text, _, hasQuery := strings.Cut(text, "?")
	if start := pathInText.FindStringIndex(text); start != nil {
		text = text[:start[1]] + HidePathKeys(text[start[1]:])
	}
	if hasQuery {
		text += "?" + Hidden
	}
	return text
}
