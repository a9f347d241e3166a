package ontology

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// A stored ontology is an index under one line: this mark, the format's version and the index's CRC-32, parted by tabs.
const (
	storeMark    = "wikitab-ontology"
	storeVersion = "1"
)

// StorePath is the file in a configuration folder that holds an updated ontology.
func StorePath(configDir string) string { return filepath.Join(configDir, "ontology.tsv") }

// Stored is the ontology that Update has put in a configuration folder, or else Default.
func Stored(configDir string) (*Ontology, error) {
	const wayOut = "run `wikitab ontology update` again, or `wikitab ontology update --reset` for the built-in one"
	path := StorePath(configDir)
	data, err := os.ReadFile(path)
	if isAbsent(err) {
		return Default(), nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the updated ontology: %w; %s", err, wayOut)
	}
	first, index, _ := strings.Cut(string(data), "\n")
	switch fields := strings.Split(first, "\t"); {
	case len(fields) > 1 && fields[0] == storeMark && fields[1] != storeVersion:
		return nil, fmt.Errorf("the ontology in %s was stored by another version of wikitab; %s", path, wayOut)
	case first != storeLine(data[len(data)-len(index):]):
		return nil, fmt.Errorf("the ontology in %s is damaged; %s", path, wayOut)
	}
	return withCommon(parseIndex(index)), nil
}

// isAbsent also holds where the folder cannot exist, as under a home that is /dev/null.
func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func storeLine(index []byte) string {
	return fmt.Sprintf("%s\t%s\t%08x", storeMark, storeVersion, crc32.ChecksumIEEE(index))
}

// Update stores the dbo: terms of some triples, whole or not at all, and returns what Stored gives from then on.
// It refuses what is plainly not the whole DBpedia ontology.
func Update(configDir string, triples []Triple) (*Ontology, error) {
	built := Build(slices.DeleteFunc(slices.Clone(triples), func(t rdf.Triple) bool { return !inDBO(rdf.IRI(t.Subject.Value)) }))
	if err := built.checkIsDBpedia(); err != nil {
		return nil, err
	}
	index := built.Index()
	if err := atomicfile.Write(StorePath(configDir), []byte(storeLine([]byte(index))+"\n"+index)); err != nil {
		return nil, err
	}
	return withCommon(built.classes, built.properties), nil
}

// coverage counts how many of the built-in terms of one kind an ontology has.
type coverage struct{ found, wanted int }

func (c *coverage) add(found bool) {
	c.wanted++
	c.found += count.If(found)
}

// isEnough wants three quarters. Releases differ by far less.
func (c coverage) isEnough() bool { return 4*c.found >= 3*c.wanted }

func (o *Ontology) checkIsDBpedia() error {
	var classes, properties, ranges coverage
	for _, class := range Default().classes {
		classes.add(o.classByIRI[class.IRI] != nil)
	}
	for _, known := range Default().properties {
		property := o.propertyByIRI[known.IRI]
		properties.add(property != nil)
		if known.Range != "" {
			ranges.add(property != nil && property.Range != "" && property.Range != anyLiteral)
		}
	}
	switch {
	case classes.found+properties.found == 0:
		return errors.New("this is not the DBpedia ontology: it declares none of its terms; --ontology FILE adds a vocabulary of your own")
	case !classes.isEnough() || !properties.isEnough() || !ranges.isEnough():
		return fmt.Errorf("this is not the whole DBpedia ontology: "+
			"it has %d of the %d built-in classes, %d of %d properties and %d of %d ranges",
			classes.found, classes.wanted, properties.found, properties.wanted, ranges.found, ranges.wanted)
	}
	return nil
}

// Reset removes the stored ontology, and tells whether there was one.
func Reset(configDir string) (bool, error) {
	err := os.Remove(StorePath(configDir))
	if isAbsent(err) {
		return false, nil
	}
	return err == nil, err
}
