package publish

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/outputs"
)

// All of wikitab's Cypher. Data reaches it only as parameters. The Query API takes no line breaks.
const (
	ownRelationships = "MATCH (:" + nodeLabel + " {dataset: $dataset})-[r:" + relationshipType + " {dataset: $dataset}]->() "

	constrainKeys = "CREATE CONSTRAINT wikitab_key IF NOT EXISTS FOR (n:" + nodeLabel + ") REQUIRE n.key IS UNIQUE"
	indexDatasets = "CREATE INDEX wikitab_dataset IF NOT EXISTS FOR (n:" + nodeLabel + ") ON (n.dataset)"
	mergeEdges    = "UNWIND $rows AS row " +
		"MERGE (s:" + nodeLabel + " {key: row.subject.key}) ON CREATE SET s += row.subject " +
		"MERGE (o:" + nodeLabel + " {key: row.object.key}) ON CREATE SET o += row.object " +
		"MERGE (s)-[r:" + relationshipType + " {key: row.relationship.key}]->(o) SET r += row.relationship, r.run = $run " +
		"RETURN count(r)"
	countRun       = ownRelationships + "WHERE r.run = $run RETURN count(r)"
	countDataset   = ownRelationships + "RETURN count(r)"
	deleteOldEdges = ownRelationships + "WHERE r.run <> $run WITH r LIMIT 20000 DELETE r RETURN count(*)"
	// A node that the user has linked to stays.
	deleteLoneNodes = "MATCH (n:" + nodeLabel + " {dataset: $dataset}) WHERE NOT EXISTS { (n)--() } " +
		"WITH n LIMIT 20000 DELETE n RETURN count(*)"
)

const edgesPerRequest = 2000

type neo4j struct {
	*job
	server *server
	run    string // marks what this run wrote
}

type cypherRequest struct {
	Statement  string `json:"statement"`
	Parameters struct {
		Dataset string `json:"dataset"`
		Run     string `json:"run"`
		Rows    []edge `json:"rows,omitempty"`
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
	err := n.eachRecords(ctx, sorted, "Sending", func(batch []record) error { return n.merge(ctx, batch) })
	if err != nil {
		return err
	}
	sent := sorted.Summary.Entities
	written, err := n.query(ctx, countRun, nil)
	err = cmp.Or(err, checkCount("the database", "new relationship", written, sent, sent))
	if err != nil || !n.Replaces() {
		return err
	}
	return n.deleteOld(ctx)
}

func (n *neo4j) merge(ctx context.Context, batch []record) error {
	var edges []edge
	err := n.edges(batch, func(e edge) error {
		edges = append(edges, e)
		return nil
	})
	for rows := range slices.Chunk(edges, edgesPerRequest) {
		if _, err := n.query(ctx, mergeEdges, rows); err != nil {
			return err
		}
	}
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
func (n *neo4j) query(ctx context.Context, statement string, rows []edge) (int, error) {
	query := cypherRequest{Statement: statement}
	query.Parameters.Dataset, query.Parameters.Run, query.Parameters.Rows = n.dataset(), n.run, rows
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
