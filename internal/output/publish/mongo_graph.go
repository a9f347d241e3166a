package publish

import (
	"cmp"
	"context"
	"fmt"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Beside a collection of records stand two that hold its graph, for $lookup and $graphLookup. A value is no node there.

// mongoNode has the properties of Neo4j's.
type mongoNode struct {
	ID   string `json:"_id"`
	Node node   `bson:",inline"`
}

type mongoEdge struct {
	ID           string        `json:"_id"`
	Type         string        `json:"type"`
	From         string        `json:"from,omitempty"`
	To           string        `json:"to,omitempty"`
	Subject      string        `json:"subject"`
	Object       string        `json:"object"`
	Number       *cypherNumber `json:"number,omitempty"`
	Relationship relationship  `bson:",inline"`
}

func newMongoEdge(e edge) mongoEdge {
	made := mongoEdge{ID: e.Key, Type: e.Type, Subject: e.From.Name, Object: e.To.Name, Number: e.To.Number, Relationship: e.relationship}
	if e.From.isEntity() {
		made.From = e.From.Key
	}
	if e.To.isEntity() {
		made.To = e.To.Key
	}
	return made
}

// graphCollections gives those of the nodes and of the edges.
func graphCollections(records *mongo.Collection) (nodes, edges *mongo.Collection) {
	return records.Database().Collection(records.Name() + ".nodes"), records.Database().Collection(records.Name() + ".edges")
}

// checkGraphIsOwn refuses to replace a collection that only has the name of one of the graph's.
func checkGraphIsOwn(ctx context.Context, records *mongo.Collection) error {
	nodes, edges := graphCollections(records)
	for _, c := range []*mongo.Collection{nodes, edges} {
		foreign, err := c.CountDocuments(ctx, bson.M{"dataset": bson.M{"$ne": records.Name()}})
		if err != nil {
			return err
		}
		if foreign > 0 {
			return fmt.Errorf("%s would be replaced by the graph, and holds %s that wikitab did not write; nothing was sent. "+
				"Choose another --collection", fullName(c), message.Count(int(foreign), "document"))
		}
	}
	return nil
}

// renewGraph makes the graph of all that the collection holds. After an append, that is more than the input.
func (j *job) renewGraph(ctx context.Context, sorted *recordFile, records *mongo.Collection, held int) (summary string, err error) {
	if held != sorted.Summary.Parts {
		all := &Input{options: j.input.options}
		defer all.Close()
		ownRecords := bson.M{"done": true, "record": bson.M{"$type": "string"}}
		if err := all.sortRecords(ctx, func(add gather) error { return readCollection(ctx, records, ownRecords, add) }); err != nil {
			return "", err
		}
		sorted = all.records
	}
	nodeTarget, edgeTarget := graphCollections(records)
	nodes, edges := &inserter{to: stagingOf(nodeTarget)}, &inserter{to: stagingOf(edgeTarget)}
	if err := cmp.Or(nodes.start(ctx, "iri", "name", "kind"), edges.start(ctx, "from", "to", "type")); err != nil {
		return "", err
	}
	_, err = j.walkGraph(ctx, sorted, records.Name(), func(e edge) error {
		return edges.add(ctx, newMongoEdge(e), len(e.From.Name)+len(e.To.Name)+len(e.Sentence))
	}, func(n node) error {
		if !n.isEntity() {
			return nil
		}
		return nodes.add(ctx, mongoNode{n.Key, n}, len(n.Name)+len(n.IRI))
	})
	if err == nil {
		err = nodes.replace(ctx, nodeTarget)
	}
	if err == nil {
		err = edges.replace(ctx, edgeTarget)
	}
	return message.Count(nodes.count, "node") + " and " + message.Count(edges.count, "edge"), err
}

// inserter fills a staging collection in batches.
type inserter struct {
	to          *mongo.Collection
	batch       []any
	size, count int
}

// start empties the collection, and indexes some fields.
func (i *inserter) start(ctx context.Context, indexed ...string) error {
	if err := i.to.Drop(ctx); err != nil {
		return err
	}
	var indexes []mongo.IndexModel
	for _, field := range indexed {
		indexes = append(indexes, mongo.IndexModel{Keys: bson.M{field: 1}})
	}
	_, err := i.to.Indexes().CreateMany(ctx, indexes)
	return err
}

func (i *inserter) add(ctx context.Context, document any, textBytes int) error {
	const otherBytes = 500 // about, of its keys and short values
	i.batch = append(i.batch, document)
	i.size += textBytes + otherBytes
	i.count++
	if i.size < batchBytes {
		return nil
	}
	return i.flush(ctx)
}

func (i *inserter) flush(ctx context.Context) error {
	if len(i.batch) == 0 {
		return nil
	}
	_, err := i.to.InsertMany(ctx, i.batch)
	i.batch, i.size = nil, 0
	return err
}

func (i *inserter) replace(ctx context.Context, target *mongo.Collection) error {
	if err := i.flush(ctx); err != nil {
		return err
	}
	return swapIn(ctx, i.to, target, i.count)
}
