package publish

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/mongodb"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// mongoDocument is a record, or a part of one, as it is stored.
type mongoDocument struct {
	Key    string `json:"_id"`
	Done   bool   `json:"done"`
	Record record `bson:",inline"`
}

// withCollection connects for as long as use runs.
func (j *job) withCollection(ctx context.Context, use func(*mongo.Collection) error) error {
	login := mongodb.Login{URI: j.Address, User: j.User, Password: j.password, Database: sink.DefaultName, App: j.UserAgent}
	err := mongodb.Use(ctx, login, func(database *mongo.Database) error {
		return use(database.Collection(cmp.Or(j.Collection, sink.DefaultName)))
	})
	if mongodb.IsRefusal(err) {
		return fmt.Errorf("%w; %s", err, j.LoginAdvice())
	}
	return err
}

func (j *job) toMongo(ctx context.Context) (summary string, err error) {
	sorted, err := j.input.sortedRecords(ctx)
	if err != nil {
		return "", err
	}
	publish := j.appendToCollection
	if j.Replaces() {
		publish = j.replaceCollection
	}
	err = j.withCollection(ctx, func(c *mongo.Collection) error {
		targets := j.recordTarget("collection", j.Collection, target{
			name: fullName(c), noun: "document",
			content: func() (outputs.Content, error) { return collectionContent(ctx, c) },
		})
		if err := checkGraphIsOwn(ctx, c); err != nil {
			return err
		}
		if err := j.asOwner(targets, func() error { return publish(ctx, sorted, c) }); err != nil {
			return err
		}
		held, err := c.CountDocuments(ctx, bson.D{})
		if err != nil {
			return err
		}
		graph, err := j.renewGraph(ctx, sorted, c, int(held))
		summary = fmt.Sprintf("%s; %s holds %s, and its graph %s", sorted.Summary, fullName(c), message.Count(int(held), "document"), graph)
		return err
	})
	return summary, err
}

// collectionContent is marked by the first key.
func collectionContent(ctx context.Context, c *mongo.Collection) (outputs.Content, error) {
	count, err := c.CountDocuments(ctx, bson.D{})
	if err != nil || count == 0 {
		return outputs.Content{}, err
	}
	byKey := bson.M{"_id": 1}
	first, err := c.FindOne(ctx, bson.D{}, options.FindOne().SetSort(byKey).SetProjection(byKey)).Raw()
	return outputs.Content{Count: int(count), Mark: digest(string(first))}, err
}

func fullName(c *mongo.Collection) string { return c.Database().Name() + "." + c.Name() }

// upsert checks each batch by the server's own count of the documents that it wrote.
func (j *job) upsert(ctx context.Context, sorted *recordFile, target *mongo.Collection) error {
	return j.eachRecords(ctx, sorted, "Sending", func(batch []record) error {
		writes := make([]mongo.WriteModel, len(batch))
		for i, r := range batch {
			writes[i] = mongo.NewReplaceOneModel().SetUpsert(true).
				SetFilter(bson.M{"_id": r.key()}).SetReplacement(mongoDocument{r.key(), true, r})
		}
		result, err := target.BulkWrite(ctx, writes, options.BulkWrite().SetOrdered(false))
		if err != nil {
			return err
		}
		return checkCount("a batch", "document", int(result.MatchedCount+result.UpsertedCount), len(batch), len(batch))
	})
}

func (j *job) appendToCollection(ctx context.Context, sorted *recordFile, target *mongo.Collection) error {
	if err := j.upsert(ctx, sorted, target); err != nil {
		return err
	}
	cursor, err := target.Find(ctx, bson.M{"part": bson.M{"$gt": 1}, "record": bson.M{"$type": "string"}},
		options.Find().SetProjection(bson.M{"record": 1, "part": 1}))
	if err != nil {
		return err
	}
	var later []Header
	if err := cursor.All(ctx, &later); err != nil {
		return err
	}
	surplus, err := j.surplusParts(ctx, sorted, later)
	for _, part := range surplus {
		if _, err := target.DeleteOne(ctx, bson.M{"_id": part.key()}); err != nil {
			return err
		}
	}
	return err
}

func stagingOf(target *mongo.Collection) *mongo.Collection {
	return target.Database().Collection(target.Name() + ".wikitab-staging")
}

func (j *job) replaceCollection(ctx context.Context, sorted *recordFile, target *mongo.Collection) error {
	staging := stagingOf(target)
	err := staging.Drop(ctx)
	if err == nil {
		err = j.upsert(ctx, sorted, staging)
	}
	if err != nil {
		return fmt.Errorf("%w (nothing was replaced)", err)
	}
	return swapIn(ctx, staging, target, sorted.Summary.Parts)
}

// swapIn renames a collection over another, if it has all its documents.
func swapIn(ctx context.Context, staging, target *mongo.Collection, want int) error {
	staged, err := staging.CountDocuments(ctx, bson.D{})
	err = cmp.Or(err, checkCount(fullName(staging), "document", int(staged), want, want))
	if err == nil {
		err = copyIndexes(ctx, target, staging)
	}
	if err != nil {
		return fmt.Errorf("%w (%s was not replaced)", err, fullName(target))
	}
	return target.Database().Client().Database("admin").RunCommand(ctx, bson.D{
		{Key: "renameCollection", Value: fullName(staging)}, {Key: "to", Value: fullName(target)}, {Key: "dropTarget", Value: true},
	}).Err()
}

// copyIndexes keeps the indexes that the user made, which a rename would drop with their collection.
func copyIndexes(ctx context.Context, from, to *mongo.Collection) error {
	cursor, err := from.Indexes().List(ctx)
	if err != nil {
		return err
	}
	var indexes []bson.Raw
	if err := cursor.All(ctx, &indexes); err != nil {
		return err
	}
	indexes = slices.DeleteFunc(indexes, func(index bson.Raw) bool { return index.Lookup("name").StringValue() == "_id_" })
	if len(indexes) == 0 {
		return nil
	}
	return to.Database().RunCommand(ctx, bson.D{{Key: "createIndexes", Value: to.Name()}, {Key: "indexes", Value: indexes}}).Err()
}

// OpenMongo reads the records of a collection.
func OpenMongo(ctx context.Context, source sink.Sink, options Options) (*Input, error) {
	j, err := newJob(source, options)
	if err != nil {
		return nil, err
	}
	origin := "collection " + source.Place() + " " + source.Collection
	in := &Input{options: options, project: options.Dir, runs: []outputs.Run{{Origins: []string{origin}}}}
	err = j.withCollection(ctx, func(c *mongo.Collection) error {
		return in.sortRecords(ctx, func(add gather) error { return readCollection(ctx, c, bson.M{}, add) })
	})
	if err != nil {
		return nil, j.explain(ctx, err)
	} else if in.records.Summary.Entities == 0 {
		in.Close()
		return nil, ErrEmpty
	}
	return in, nil
}

func readCollection(ctx context.Context, c *mongo.Collection, filter bson.M, add gather) error {
	cursor, err := c.Find(ctx, filter)
	if err != nil {
		return err
	}
	defer func() { _ = cursor.Close(ctx) }()
	for cursor.Next(ctx) {
		var r record
		if err := cursor.Decode(&r); err != nil || !r.isSound() {
			return fmt.Errorf("the document %s of %s is no record with doc_name and entity_list", cursor.Current.Lookup("_id"), fullName(c))
		}
		if err := add(r); err != nil {
			return err
		}
	}
	return cursor.Err()
}
