// Package mongodb connects to a database, for reading and for publishing alike.
package mongodb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/auth"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"
)

// Login is where a database is, and who uses it. The URI's own user and database count first.
type Login struct{ URI, User, Password, Database, App string }

// IsRefusal tells whether the server refused the login, or the user lacks a right.
func IsRefusal(err error) bool {
	const unauthorized = 13
	_, isWrongLogin := errors.AsType[*auth.Error](err)
	answer, isAnswer := errors.AsType[mongo.ServerError](err)
	return isWrongLogin || isAnswer && answer.HasErrorCode(unauthorized)
}

// Use connects for as long as use runs. Structs go by their JSON tags.
func Use(ctx context.Context, login Login, use func(*mongo.Database) error) error {
	uri, err := connstring.ParseAndValidate(login.URI)
	if err != nil {
		return err
	}
	settings := options.Client().SetServerSelectionTimeout(10 * time.Second).SetAppName(login.App).
		SetBSONOptions(&options.BSONOptions{UseJSONStructTags: true}).ApplyURI(login.URI)
	if user := cmp.Or(uri.Username, login.User); user != "" {
		settings.SetAuth(options.Credential{
			AuthMechanism: uri.AuthMechanism, AuthSource: cmp.Or(uri.AuthSource, uri.Database), Username: user, Password: login.Password,
		})
	}
	client, err := mongo.Connect(settings)
	if err != nil {
		return err
	}
	defer func() {
		ctx, cancel := context.WithTimeout(ctx, time.Second) // the server may be gone
		defer cancel()
		_ = client.Disconnect(ctx)
	}()
	if err := client.Ping(ctx, nil); mongo.IsTimeout(err) {
		return fmt.Errorf("no MongoDB answers at %s", strings.Join(uri.Hosts, ", "))
	} else if err != nil {
		return err
	}
	return use(client.Database(cmp.Or(uri.Database, login.Database)))
}
