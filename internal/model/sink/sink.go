// Package sink describes a place to publish to, as flags and the settings file name it.
package sink

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
)

// Kind is a sort of sink. It is also the flag, and the key, that gives the sink's address.
type Kind string

// The kinds.
const (
	SPARQL        Kind = "sparql"
	VirtuosoFiles Kind = "virtuoso-files"
	Mongo         Kind = "mongo"
	Neo4j         Kind = "neo4j"
	Neo4jCSV      Kind = "neo4j-csv"
	Elasticsearch Kind = "elasticsearch"
	OpenSearch    Kind = "opensearch"
)

// Kinds lists them all.
var Kinds = []Kind{SPARQL, VirtuosoFiles, Mongo, Neo4j, Neo4jCSV, Elasticsearch, OpenSearch}

// IsFolder tells whether the kind's address is a folder, not a server.
func (k Kind) IsFolder() bool { return k == VirtuosoFiles || k == Neo4jCSV }

// NeedsRDF tells whether the kind takes triples, not records.
func (k Kind) NeedsRDF() bool { return k == SPARQL || k == VirtuosoFiles }

// The modes. Append is the default, since it removes no other document or triple.
const (
	Append  = "append"
	Replace = "replace"
)

// What a graph does with a name that has no link. Apart is the default, since two documents may mean namesakes.
const (
	Apart  = "apart"
	Joined = "joined"
)

// DefaultName names the database, collection, index or dataset that is not named otherwise.
const DefaultName = "wikitab"

// Sink is a place to publish to. It holds no secret.
type Sink struct {
	Name    string // in the settings file; "" for a flag's
	Kind    Kind
	Address string

	Mode, User, CAFile                   string
	Graph, QueryURL, UpdateURL           string
	Database, Collection, Index, Dataset string
	UnlinkedNames                        string
}

// Option is a setting that some kinds of sink have. Its name is a flag and a key.
type Option struct {
	Name, Help string
	Kinds      []Kind
	Of         func(*Sink) *string
	check      func(string) error
}

// Options lists them all.
var Options = []Option{
	{"mode", "`append|replace` (default append)", Kinds, func(s *Sink) *string { return &s.Mode }, checkEither(Append, Replace)},
	{"user", "the `NAME` to log in with; the password comes from the environment",
		[]Kind{SPARQL, Mongo, Neo4j, Elasticsearch, OpenSearch}, func(s *Sink) *string { return &s.User }, nil},
	{"ca-file", "a PEM `FILE` with the authority that signed the server's certificate",
		[]Kind{SPARQL, Neo4j, Elasticsearch, OpenSearch}, func(s *Sink) *string { return &s.CAFile }, nil},
	{"graph", "the `IRI` for triples that name no graph (default the file's void:Dataset)",
		[]Kind{SPARQL, VirtuosoFiles}, func(s *Sink) *string { return &s.Graph }, rdf.ValidIRI},
	{"query-url", "the `URL` of the store's SPARQL queries (default by the store's address)",
		[]Kind{SPARQL}, func(s *Sink) *string { return &s.QueryURL }, checkURL},
	{"update-url", "the `URL` of the store's SPARQL updates (default by the store's address)",
		[]Kind{SPARQL}, func(s *Sink) *string { return &s.UpdateURL }, checkURL},
	{"database", "the `NAME` of Neo4j's database (default neo4j)",
		[]Kind{Neo4j}, func(s *Sink) *string { return &s.Database }, checkName},
	{"neo4j-name", "the `NAME` that marks these nodes in Neo4j (default wikitab)",
		[]Kind{Neo4j, Neo4jCSV}, func(s *Sink) *string { return &s.Dataset }, nil},
	{"unlinked-names", "keep the names without a link of different documents `apart|joined` (default apart)",
		[]Kind{Mongo, Neo4j, Neo4jCSV}, func(s *Sink) *string { return &s.UnlinkedNames }, checkEither(Apart, Joined)},
	{"collection", "the `NAME` of MongoDB's collection (default wikitab)",
		[]Kind{Mongo}, func(s *Sink) *string { return &s.Collection }, checkName},
	{"search-index", "the `NAME` of the search index (default wikitab)",
		[]Kind{Elasticsearch, OpenSearch}, func(s *Sink) *string { return &s.Index }, checkIndex},
}

// Set gives the sink's option a value, if the value is sound and the sink's kind has the option.
func (o Option) Set(s *Sink, value string) error {
	if !slices.Contains(o.Kinds, s.Kind) {
		return fmt.Errorf("a sink of the kind %s has no %s", s.Kind, o.Name)
	}
	if o.check != nil {
		if err := o.check(value); err != nil {
			return fmt.Errorf("%s: %w", o.Name, err)
		}
	}
	*o.Of(s) = value
	return nil
}

// New makes a sink with no options but the user of a MongoDB address.
// An error never repeats the address, which may hold a password.
func New(name string, kind Kind, address string) (Sink, error) {
	s := Sink{Name: name, Kind: kind, Address: strings.TrimSpace(address)}
	var err error
	switch {
	case s.Address == "":
		err = errors.New("the address is empty")
	case kind == Mongo:
		s.Address, s.User = cutMongoUser(s.Address)
		err = checkMongo(s.Address)
	case !kind.IsFolder():
		err = checkURL(s.Address)
	}
	if errors.Is(err, errPassword) {
		err = fmt.Errorf("%w; name the user apart, and put the password in %s", err, s.variable(password))
	}
	if err != nil {
		return Sink{}, fmt.Errorf("%s: %w", kind, err)
	}
	return s, nil
}

// Replaces tells whether what the target held before is removed.
func (s Sink) Replaces() bool { return s.Mode == Replace }

// Title is the sink's name, or else its kind.
func (s Sink) Title() string {
	if s.Name != "" {
		return s.Name
	}
	return string(s.Kind)
}

// Identity tells sinks' addresses apart, whatever their queries. Its path may hold a key, so it is not for showing.
func (s Sink) Identity() string {
	identity, _, _ := strings.Cut(s.Address, "?")
	return identity
}

// Place is the address for messages: without its query, and without the keys in a web address's path.
func (s Sink) Place() string {
	if s.Kind.IsFolder() || s.Kind == Mongo {
		return s.Identity()
	}
	return web.WithoutLogin(s.Identity())
}

// Plan says what publishing does, and where.
func (s Sink) Plan() string {
	verb := "appending to "
	if s.Kind.IsFolder() {
		verb = "writing to "
	} else if s.Replaces() {
		verb = "replacing in "
	}
	return s.Title() + ": " + verb + s.Place()
}

var errPassword = errors.New("the address must hold no login")

func checkEither(one, other string) func(string) error {
	return func(value string) error {
		if value != one && value != other {
			return fmt.Errorf("%q is neither %s nor %s", value, one, other)
		}
		return nil
	}
}

func checkURL(text string) error {
	if strings.Contains(text, "@") {
		return errPassword
	}
	if _, err := web.ParseURL(text); err != nil {
		return errors.New("the address must start with http:// or https:// and name a host")
	}
	return nil
}

// cutMongoUser takes a user without a password out of an address.
func cutMongoUser(uri string) (rest, user string) {
	scheme, rest, _ := strings.Cut(uri, "://")
	login, hosts, found := strings.Cut(rest, "@")
	user, err := url.PathUnescape(login)
	if !found || err != nil || strings.ContainsAny(login, ":/?") {
		return uri, ""
	}
	return scheme + "://" + hosts, user
}

// checkMongo allows only the ways to log in that take the sink's own user. The others make the driver
// send a cloud's credentials from the environment.
func checkMongo(uri string) error {
	if strings.Contains(uri, "@") {
		return errPassword
	}
	if !strings.HasPrefix(uri, "mongodb://") && !strings.HasPrefix(uri, "mongodb+srv://") {
		return errors.New("the address must start with mongodb:// or mongodb+srv://")
	}
	options, err := mongoOptions(uri)
	if err != nil {
		return errors.New("the options after the ? cannot be read")
	}
	for name, values := range options {
		name = strings.ToLower(name)
		if strings.Contains(name, "password") || name == "authmechanismproperties" {
			return errPassword
		}
		if name == "authmechanism" && slices.ContainsFunc(values, func(value string) bool {
			return !slices.Contains([]string{"SCRAM-SHA-1", "SCRAM-SHA-256", "PLAIN", "MONGODB-X509"}, strings.ToUpper(value))
		}) {
			return errors.New("authMechanism must be SCRAM-SHA-256, SCRAM-SHA-1, PLAIN or MONGODB-X509")
		}
	}
	return nil
}

func mongoOptions(uri string) (url.Values, error) {
	_, query, _ := strings.Cut(uri, "?")
	return url.ParseQuery(strings.ReplaceAll(query, ";", "&"))
}

func checkName(name string) error {
	if plain, _ := regexp.MatchString(`^[\pL\pN][\pL\pN_.-]{0,99}$`, name); !plain {
		return fmt.Errorf("%q must start with a letter or digit, and have up to 100 of these, dots, hyphens and underscores", name)
	}
	return nil
}

func checkIndex(name string) error {
	if name != strings.ToLower(name) {
		return fmt.Errorf("%q must be in lower case", name)
	}
	return checkName(name)
}
