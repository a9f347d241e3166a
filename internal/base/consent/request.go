package consent

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
)

// Kind is a group of requests that one flag allows.
type Kind string

// The kinds of requests.
const (
	Hosts    Kind = "hosts"
	Paths    Kind = "paths"
	Programs Kind = "programs"
)

// Flag is the command line's way to allow a kind.
func (k Kind) Flag() string { return "--allow-" + string(k) }

// Request is one thing that a settings file wants done.
type Request struct {
	Kind   Kind
	Place  string // the file that asks, with the line if it is known
	Action string // for the user to read; it holds no secret

	key string // all that the consent covers
}

func (r Request) same(other Request) bool { return r.Kind == other.Kind && r.key == other.key }

// Contact asks to read from a server. It covers the address's scheme, host and port.
func Contact(place, address string) Request {
	origin, _ := splitAddress(address)
	return Request{Kind: Hosts, Place: place, Action: "contact " + origin, key: "contact " + origin}
}

// Publish asks to write to a server. It covers the whole address, since one host may serve many people's stores.
func Publish(place, address string) Request {
	origin, rest := splitAddress(address)
	path, _, _ := strings.Cut(rest, "?")
	return Request{Kind: Hosts, Place: place, Action: "publish to " + origin + web.HidePathKeys(path), key: "publish " + origin + rest}
}

// Secret asks to send a server the password or key of an environment variable. It covers scheme, host and port.
func Secret(place, address, variable string) Request {
	origin, _ := splitAddress(address)
	action := "send " + variable + " to " + origin
	return Request{Kind: Hosts, Place: place, Action: action, key: action}
}

// Query asks to send a server a query that can make it contact others.
func Query(place, address, query string) Request {
	origin, _ := splitAddress(address)
	action := "have " + origin + " call other services in " + strings.Join(strings.Fields(query), " ")
	return Request{Kind: Hosts, Place: place, Action: action, key: "query " + origin + " " + query}
}

// Program asks to run a command in a folder. The fingerprint stands for the code that it may run.
func Program(place, folder string, command []string, fingerprint string) Request {
	folder = Resolve(folder)
	return Request{
		Kind: Programs, Place: place, Action: message.Command(command...) + " (a program, to run in " + folder + ")",
		key: fmt.Sprintf("%q %q %s", folder, command, fingerprint),
	}
}

// splitAddress drops the login. It does without url.Parse, which refuses MongoDB's lists of hosts.
func splitAddress(address string) (origin, rest string) {
	scheme, authority, _ := strings.Cut(strings.TrimSpace(address), "://")
	if end := strings.IndexAny(authority, "/?#"); end >= 0 {
		authority, rest = authority[:end], authority[end:]
	}
	host := authority[strings.LastIndex(authority, "@")+1:]
	return strings.ToLower(scheme + "://" + host), strings.TrimSuffix(rest, "/")
}

// Path asks to use a file or folder outside a settings file's folder. It covers that path for that folder.
func Path(place, folder, path string) Request {
	path = Resolve(path)
	return Request{Kind: Paths, Place: place, Action: "use " + path, key: Resolve(folder) + "\x00" + path}
}

// IsInside tells whether a path leads to a folder or into it, once all links are followed.
func IsInside(folder, path string) bool {
	relative, err := filepath.Rel(Resolve(folder), Resolve(path))
	return err == nil && filepath.IsLocal(relative)
}

// Resolve makes a path absolute and follows its links, as far as it exists.
func Resolve(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		if parent := filepath.Dir(path); parent != path {
			return filepath.Join(Resolve(parent), filepath.Base(path))
		}
		return path
	}
	if filepath.IsAbs(target) {
		return target
	}
	// filepath.Abs would apply ".." to the working folder as the shell spells it, which may pass through a link.
	working, _ := filepath.Abs(".")
	if real, err := filepath.EvalSymlinks(working); err == nil {
		working = real
	}
	return filepath.Join(working, target)
}
