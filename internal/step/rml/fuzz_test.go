package rml

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// FuzzMapping wants a mapping to be refused with an Error, or else to give valid RDF.
func FuzzMapping(f *testing.F) {
	const inJSON = `:source "a.json" ; :referenceFormulation :JSONPath ; :iterator "$.a[*]"`
	for _, mapping := range []string{
		simple(`:source "a.csv"`, `:reference "name" ; :language "en"`),
		simple(`:source "a.csv"`, `:parentTriplesMap x:M ; :joinCondition [ :child "id" ; :parent "name" ]`),
		simple(inJSON, `:template "\\{{$.t[?@ > 1]}/{name}" ; :termType :BlankNode`),
		simple(inJSON, `:reference "$..id" ; :datatype xsd:integer ] ; :graphMap [ :constant x:g`),
	} {
		f.Add(false, strings.TrimPrefix(mapping, coreHead))
	}
	f.Add(true, `x:M rml:logicalSource [ rml:source "a.csv" ] ; :subjectMap [ :template "{name}" ; :class x:C ] ; :predicateObjectMap [ :predicate x:p ; :object 1 ] .`)
	f.Add(true, `x:M xrr:logicalSource [ xrr:query "db.a.find({id: {$gt: 0}})" ] ; :subjectMap [ :template "x:sha1({$.id})" ] ;
		:predicateObjectMap [ :predicate x:p ; :objectMap [ xrr:reference "$.t.*" ; :termType xrr:RdfList ] ] .`)
	dir := f.TempDir()
	path := filepath.Join(dir, "m.ttl")
	f.Fuzz(func(t *testing.T, older bool, text string) {
		write(t, path, map[bool]string{false: coreHead, true: olderHead}[older]+text)
		m, err := Load(path, Settings{Base: "http://example.org/"})
		if _, ok := errors.AsType[*Error](err); ok {
			return
		} else if err != nil {
			t.Fatalf("%v does not say where the fault is", err)
		}
		// Whatever the mapping names, only these files are read.
		settings := Settings{Base: "http://example.org/", Files: map[string]string{}}
		for _, name := range m.sourceNames() {
			file, content := "a.json", `{"id": 1, "t": [1], "a": [{"id": 1, "name": "A <b>", "t": [1, 2.5, null]}, {"id": "x"}]}`
			if strings.HasSuffix(name, ".csv") {
				file, content = "a.csv", "id,name\n1,\"A \"\"b\"\"\"\n2,1\n"
			}
			settings.Files[name] = filepath.Join(dir, file)
			if _, err := os.Stat(settings.Files[name]); err != nil {
				write(t, settings.Files[name], content)
			}
		}
		var out strings.Builder
		if m, err = Load(path, settings); err == nil {
			_, err = m.Write(t.Context(), &out, rdf.NQuads)
		}
		if _, invalid := rdf.ReadAll(strings.NewReader(out.String()), rdf.NQuads, ""); err == nil && invalid != nil {
			t.Fatalf("%v in\n%s", invalid, &out)
		}
	})
}
