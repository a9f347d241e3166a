package publish

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// nodeLabel marks wikitab's nodes, whatever their kind.
const nodeLabel = "Wikitab"

// All of wikitab's Cypher. Data reaches it only as parameters, and as the letters of a typeName. The Query API takes no line breaks.
const (
	ownRelationships = "MATCH (:" + nodeLabel + " {dataset: $dataset})-[r {dataset: $dataset}]->() WHERE r.run IS NOT NULL "

	constrainKeys  = "CREATE CONSTRAINT wikitab_key IF NOT EXISTS FOR (n:" + nodeLabel + ") REQUIRE n.key IS UNIQUE"
	indexDatasets  = "CREATE INDEX wikitab_dataset IF NOT EXISTS FOR (n:" + nodeLabel + ") ON (n.dataset)"
	countRun       = ownRelationships + "AND r.run = $run RETURN count(r)"
	countDataset   = ownRelationships + "RETURN count(r)"
	deleteOldEdges = ownRelationships + "AND r.run <> $run WITH r LIMIT 20000 DELETE r RETURN count(*)"
	// A node that the user has linked to stays.
	deleteLoneNodes = "MATCH (n:" + nodeLabel + " {dataset: $dataset}) WHERE NOT EXISTS { (n)--() } " +
		"WITH n LIMIT 20000 DELETE n RETURN count(*)"
)

// mergeNodes lets a node keep its kind where an earlier run had a better reason for it, unless the run replaces that one.
func mergeNodes(label kind) string {
	var labels string
	for _, other := range allKinds {
		labels += ":" + string(other)
	}
	return "UNWIND $rows AS row MERGE (n:" + nodeLabel + " {key: row.key}) SET n.iri = coalesce(row.iri, n.iri) " +
		"WITH n, row WHERE $replaces OR coalesce(n.kind_rank, 0) <= row.kind_rank " +
		"REMOVE n" + labels + " SET n += row, n:" + string(label) + " RETURN count(n)"
}

func mergeEdges(edgeType string) string {
	return "UNWIND $rows AS row MATCH (s:" + nodeLabel + " {key: row.subject}) MATCH (o:" + nodeLabel + " {key: row.object}) " +
		"MERGE (s)-[r:`" + edgeType + "` {key: row.relationship.key}]->(o) SET r += row.relationship, r.run = $run RETURN count(r)"
}

// edgeRow is a parameter of mergeEdges.
type edgeRow struct {
	From         string       `json:"subject"`
	To           string       `json:"object"`
	Relationship relationship `json:"relationship"`
}

const rowsPerRequest = 2000

func (j *job) dataset() string { return cmp.Or(j.Dataset, sink.DefaultName) }

type neo4j struct {
	*job
	server *server
	run    string // marks what this run wrote
}

type cypherRequest struct {
	Statement  string `json:"statement"`
	Parameters struct {
		Dataset  string            `json:"dataset"`
		Run      string            `json:"run"`
		Replaces bool              `json:"replaces"`
		Rows     []json.RawMessage `json:"rows,omitempty"`
	} `json:"parameters"`
}

type cypherReply struct {
	Data   *struct{ Values [][]int }
	Errors []struct{ Code, Message string }
}

func (j *job) toNeo4j(ctx context.Context) (string, error) {
	sorted, err := j.input.sortedRecords(ctx)
	if err != nil {
		return "", err
	}
	server, err := j.newServer()
	if err != nil {
		return "", err
	}
	n := &neo4j{j, server, rand.Text()}
	for _, statement := range []string{constrainKeys, indexDatasets} {
		if _, err := n.query(ctx, statement, nil); err != nil {
			return "", err
		}
	}
	targets := j.recordTarget("neo4j-name", j.Dataset, target{
		name: "the dataset " + j.dataset() + " of the database " + n.database(),
		noun: "relationship",
		content: func() (outputs.Content, error) {
			count, err := n.query(ctx, countDataset, nil)
			return outputs.Content{Count: count}, err
		},
	})
	if err := j.asOwner(targets, func() error { return n.write(ctx, sorted) }); err != nil {
		return "", err
	}
	held, err := n.query(ctx, countDataset, nil)
	return fmt.Sprintf("%s; the dataset %s holds %s", sorted.Summary, j.dataset(), message.Count(held, "relationship")), err
}

func (n *neo4j) database() string { return cmp.Or(n.Database, "neo4j") }

func (n *neo4j) write(ctx context.Context, sorted *recordFile) error {
	sent, err := n.merge(ctx, sorted)
	if err != nil {
		return err
	}
	written, err := n.query(ctx, countRun, nil)
	err = cmp.Or(err, checkCount("the database", "new relationship", written, sent, sent))
	if err != nil || !n.Replaces() {
		return err
	}
	return n.deleteOld(ctx)
}

// merge sends the nodes, and then the edges. Those are sorted by type, since each type needs a statement of its own.
func (n *neo4j) merge(ctx context.Context, sorted *recordFile) (sent int, err error) {
	edges := rowBatch{neo4j: n}
	var lastType, statement string
	err = sortLong(ctx, func(add addLine) error { return n.sendNodes(ctx, sorted, add) }, func(line []byte) error {
		edgeType, row, _ := bytes.Cut(line, []byte{0})
		sent++
		if sent%rowsPerRequest == 0 {
			n.progress("Sending", sent, sorted.Summary.Entities)
		}
		if string(edgeType) != lastType { // which is never empty
			lastType = string(edgeType)
			statement = mergeEdges(lastType)
		}
		return edges.add(ctx, statement, bytes.Clone(row))
	})
	if err != nil {
		return 0, err
	}
	return sent, edges.flush(ctx)
}

// sendNodes also hands on each edge, as its type, a zero and its row.
func (n *neo4j) sendNodes(ctx context.Context, sorted *recordFile, addEdge addLine) error {
	batches := map[kind]*rowBatch{}
	for _, label := range allKinds {
		batches[label] = &rowBatch{neo4j: n, statement: mergeNodes(label)}
	}
	_, err := n.walkGraph(ctx, sorted, n.dataset(), func(e edge) error {
		row, err := json.Marshal(edgeRow{e.From.Key, e.To.Key, e.relationship})
		addEdge(append([]byte(e.Type+"\x00"), row...), len(e.Type))
		return err
	}, func(found node) error {
		row, err := json.Marshal(found)
		if err != nil {
			return err
		}
		batch := batches[found.Kind]
		return batch.add(ctx, batch.statement, row)
	})
	for i := 0; i < len(allKinds) && err == nil; i++ {
		err = batches[allKinds[i]].flush(ctx)
	}
	return err
}

// rowBatch is the rows that wait for one statement.
type rowBatch struct {
	*neo4j
	statement string
	rows      []json.RawMessage
	size      int
}

func (b *rowBatch) add(ctx context.Context, statement string, row json.RawMessage) error {
	if statement != b.statement || len(b.rows) == rowsPerRequest || b.size >= batchBytes {
		if err := b.flush(ctx); err != nil {
			return err
		}
	}
	b.statement, b.rows, b.size = statement, append(b.rows, row), b.size+len(row)
	return nil
}

func (b *rowBatch) flush(ctx context.Context) error {
	if len(b.rows) == 0 {
		return nil
	}
	_, err := b.query(ctx, b.statement, b.rows)
	b.rows, b.size = nil, 0
	return err
}

func (n *neo4j) deleteOld(ctx context.Context) error {
	total := 0
	for _, statement := range []string{deleteOldEdges, deleteLoneNodes} {
		for {
			deleted, err := n.query(ctx, statement, nil)
			if err != nil {
				return err
			} else if deleted == 0 {
				break
			}
			total += deleted
			n.progress("Removing the old data", total, 0)
		}
	}
	return nil
}

// query runs a statement, and gives the count that it returns, if any. A failure may come with any status, 202 too.
func (n *neo4j) query(ctx context.Context, statement string, rows []json.RawMessage) (int, error) {
	query := cypherRequest{Statement: statement}
	query.Parameters.Dataset, query.Parameters.Run, query.Parameters.Rows = n.dataset(), n.run, rows
	query.Parameters.Replaces = n.Replaces()
	body, err := json.Marshal(query)
	if err != nil {
		return 0, err
	}
	address := n.server.address.JoinPath("/db", n.database(), "query/v2")
	request := n.server.request(http.MethodPost, address, "application/json", body)
	request.Header.Set("Accept", "application/json")
	for tries := 1; ; tries++ {
		reply, err := n.server.Do(ctx, request)
		if err != nil {
			return 0, err
		}
		var answer cypherReply
		unreadable := json.Unmarshal(reply.Body, &answer) != nil
		switch {
		case len(answer.Errors) > 0 && reply.Status != http.StatusUnauthorized:
			fault := answer.Errors[0]
			err = errors.New(message.Shorten(fault.Code+": "+fault.Message, longestRefusal))
			if strings.HasPrefix(fault.Code, "Neo.TransientError.") { // such as a deadlock
				err = n.server.Again(ctx, request, tries, err)
			}
			if err != nil {
				return 0, err
			}
		case reply.Status/100 != 2:
			return 0, reply.Err()
		case unreadable || answer.Data == nil:
			return 0, n.server.foreign()
		case len(answer.Data.Values) == 0 || len(answer.Data.Values[0]) == 0:
			return 0, nil
		default:
			return answer.Data.Values[0][0], nil
		}
	}
}
