package find

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/wikitab/wikitab/internal/base/mongodb"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// Server is a database on a MongoDB server. The zero Server is none.
type Server struct {
	URI      string // mongodb://[USER@]HOST/DATABASE
	Password string
}

// Check says what is wrong with the URI, without showing it: it might hold a password.
func (s Server) Check() error {
	_, err := s.database()
	return err
}

func (s Server) database() (string, error) {
	scheme, rest, _ := strings.Cut(s.URI, "://")
	if at := strings.LastIndexByte(rest, '@'); at >= 0 && strings.Contains(rest[:at], ":") {
		return "", errors.New("the address of MongoDB must not hold a password")
	}
	rest, _, _ = strings.Cut(rest, "?")
	_, name, _ := strings.Cut(rest, "/")
	if scheme != "mongodb" && scheme != "mongodb+srv" || name == "" {
		return "", errors.New("the address of MongoDB must have the form mongodb://[USER@]HOST[:PORT]/DATABASE")
	}
	return name, nil
}

// Find calls each for the query's documents in the order of their _id, in the form in which mongoexport writes them.
func (s Server) Find(ctx context.Context, query Query, each func(pick.Value) error) error {
	name, err := s.database()
	if err != nil {
		return err
	}
	var filter bson.D
	if err := bson.UnmarshalExtJSON([]byte(query.Filter), false, &filter); err != nil {
		return fmt.Errorf("the filter %s: %w", query.Filter, err)
	}
	var inside error // is not the connection's
	err = mongodb.Use(ctx, mongodb.Login{URI: s.URI, Password: s.Password, Database: name}, func(database *mongo.Database) error {
		inside = read(ctx, database.Collection(query.Collection), filter, each)
		return nil
	})
	return cmp.Or(failure(err), inside)
}

func read(ctx context.Context, collection *mongo.Collection, filter bson.D, each func(pick.Value) error) error {
	cursor, err := collection.Find(ctx, filter, options.Find().SetSort(bson.D{{Key: "_id", Value: 1}}))
	if err != nil {
		return failure(err)
	}
	defer func() { _ = cursor.Close(ctx) }()
	for cursor.Next(ctx) {
		text, err := bson.MarshalExtJSON(cursor.Current, false, false)
		if err != nil {
			return failure(err)
		}
		document, err := pick.Decode(text)
		if err != nil {
			return failure(err)
		}
		if err := each(document); err != nil {
			return err
		}
	}
	return failure(cursor.Err())
}

func failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("MongoDB: %w", err)
}

// Unwrap gives the text of an id, a date or a number that MongoDB's JSON writes as an object, and any other value as it is.
func Unwrap(value pick.Value) pick.Value {
	if wrapper, ok := value.(object); ok && len(wrapper) == 1 {
		for _, key := range []string{"$oid", "$date", "$numberLong", "$numberInt", "$numberDouble", "$numberDecimal"} {
			if text, ok := wrapper[key].(string); ok {
				return text
			}
		}
		early, _ := wrapper["$date"].(object) // before 1970
		if text, ok := early["$numberLong"].(string); ok {
			if milliseconds, err := strconv.ParseInt(text, 10, 64); err == nil {
				return time.UnixMilli(milliseconds).UTC().Format(time.RFC3339Nano)
			}
		}
	}
	return value
}
