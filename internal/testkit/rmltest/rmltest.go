// Package rmltest fills the test MongoDB with the documents that mappings read.
package rmltest

import (
	"path"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

// Insert adds JSON documents to a collection of the database at a URI.
func Insert(t testing.TB, uri, collection string, documents ...string) {
	t.Helper()
	client, err := mongo.Connect(options.Client().ApplyURI(uri))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = client.Disconnect(t.Context()) }()
	for _, text := range documents {
		var document bson.D
		if err := bson.UnmarshalExtJSON([]byte(text), false, &document); err != nil {
			t.Fatal(err)
		}
		if _, err := client.Database(path.Base(uri)).Collection(collection).InsertOne(t.Context(), document); err != nil {
			t.Fatal(err)
		}
	}
}
