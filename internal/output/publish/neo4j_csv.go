package publish

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/message"
)

const (
	nodesHeader         = "key:ID,:LABEL,dataset,name,type,iri,datatype,lang,kind,kind_rank:int,number:double\n"
	relationshipsHeader = ":START_ID,:END_ID,:TYPE,key,run,dataset,relation,iri," +
		"doc_name,wiki_url,graph,stance,section,sentence,by_name,confidence:double\n"
)

func (j *job) toNeo4jCSV(ctx context.Context) (string, error) {
	sorted, err := j.input.sortedRecords(ctx)
	if err != nil {
		return "", err
	}
	nodes, err := createCSV(filepath.Join(j.Address, "wikitab-nodes.csv"), nodesHeader)
	if err != nil {
		return "", err
	}
	defer nodes.file.Discard()
	relationships, err := createCSV(filepath.Join(j.Address, "wikitab-relationships.csv"), relationshipsHeader)
	if err != nil {
		return "", err
	}
	defer relationships.file.Discard()

	var line []byte
	count := 0
	edges, err := j.walkGraph(ctx, sorted, j.dataset(), func(e edge) error {
		// With a run of their own, these are old to a later replace through the server.
		line = appendCSV(line[:0], e.Confidence, e.From.Key, e.To.Key, e.Type, e.Key, "import",
			e.Dataset, e.Relation, e.IRI, e.Document, e.URL, e.Graph, e.Stance, e.Section, e.Sentence, e.ByName)
		_, err := relationships.Write(line)
		return err
	}, func(n node) error {
		count++
		line = appendCSV(line[:0], n.Number, n.Key, nodeLabel+";"+string(n.Kind), n.Dataset, n.Name, n.Type, n.IRI, n.Datatype, n.Language,
			string(n.Kind), strconv.Itoa(int(n.Rank)))
		_, err := nodes.Write(line)
		return err
	})
	if err := cmp.Or(err, nodes.Flush(), relationships.Flush()); err != nil {
		return "", err
	}
	for _, file := range []*atomicfile.File{nodes.file, relationships.file} {
		if err := file.Commit(); err != nil {
			return "", err
		}
	}
	// With the legacy quoting, a text that ends in a backslash would run into the next field.
	command := message.Command("neo4j-admin", "database", "import", "full", "neo4j", "--multiline-fields=true",
		"--legacy-style-quoting=false", "--nodes="+nodes.path, "--relationships="+relationships.path)
	return fmt.Sprintf("%s and %s, for neo4j-admin only, not a spreadsheet; load them into a new database with: %s",
		message.Count(count, "node"), message.Count(edges, "relationship"), command), nil
}

type csvFile struct {
	*bufio.Writer
	file *atomicfile.File
	path string
}

func createCSV(path, header string) (csvFile, error) {
	file, err := atomicfile.Create(path)
	if err != nil {
		return csvFile{}, err
	}
	out := bufio.NewWriterSize(file, 256<<10)
	_, _ = out.WriteString(header) // a failure shows at the flush
	return csvFile{out, file, path}, nil
}

// appendCSV adds a line that ends in a number. It quotes all text, so that spaces stay; a field left empty is no property to the importer.
func appendCSV(line []byte, number *cypherNumber, texts ...string) []byte {
	for _, text := range texts {
		if text != "" {
			line = append(append(append(line, '"'), strings.ReplaceAll(text, `"`, `""`)...), '"')
		}
		line = append(line, ',')
	}
	if number != nil {
		line = strconv.AppendFloat(line, float64(*number), 'g', -1, 64)
	}
	return append(line, '\n')
}
