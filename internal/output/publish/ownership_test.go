package publish

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wikitab/wikitab/internal/model/sink"
)

// project publishes its one file, whose content changes.
type project struct {
	t       *testing.T
	options Options
}

func newProject(t *testing.T) *project {
	return &project{t, Options{Policy: quick.Policy, Dir: t.TempDir()}}
}

func (p *project) publish(target sink.Sink, content string) error {
	path := filepath.Join(p.options.Dir, "out"+filepath.Ext(content))
	must(p.t, os.Rename(content, path))
	_, err := try(p.t, p.options, target, path)
	return err
}

// testOwners lets two projects meet under a default name. A sink of files needs a load afterwards.
func testOwners(t *testing.T, target sink.Sink, data func(size int) string, load func() error) {
	ann, bo := newProject(t), newProject(t)
	for i, c := range []struct {
		who            *project
		size           int
		force, refused bool
	}{
		{who: ann, size: 2},
		{who: ann, size: 3},
		{who: bo, size: 1, refused: true},
		{who: ann, size: 4},
		{who: bo, size: 1, force: true},
		{who: ann, size: 4, refused: true},
		{who: bo, size: 2},
	} {
		c.who.options.Force = c.force
		err := c.who.publish(replacing(target), data(c.size))
		if err == nil && load != nil {
			err = load()
		}
		if c.refused != (err != nil) {
			t.Fatalf("%s, step %d: %v", target.Kind, i, err)
		}
		if c.refused {
			has(t, err.Error(), "not known to have published", "--force")
		}
	}
}

func mockedNeo4j(t *testing.T) sink.Sink {
	mock := &neo4jMock{t: t, edges: map[string]mockEdge{}}
	return withLogin(t, sink.Neo4j, serve(t, mock.ServeHTTP))
}

func TestDefaultNameHasOneOwner(t *testing.T) {
	testOwners(t, mockedNeo4j(t), func(count int) string { return pages(t, "A", count) }, nil)
}

func TestWhatAnotherJobAppendedIsNotReplaced(t *testing.T) {
	target, ann, bo := mockedNeo4j(t), newProject(t), newProject(t)
	must(t, ann.publish(replacing(target), pages(t, "A", 1)))
	must(t, bo.publish(target, pages(t, "B", 1)))
	must(t, ann.publish(target, pages(t, "A", 2)))
	for _, p := range []*project{ann, bo} {
		if p.publish(replacing(target), pages(t, "C", 1)) == nil {
			t.Error("the other's data is replaced")
		}
	}
}

func TestMovedProjectKeepsItsNameAndCopyDoesNot(t *testing.T) {
	target, first, copied := replacing(mockedNeo4j(t)), newProject(t), newProject(t)
	must(t, first.publish(target, pages(t, "A", 1)))
	must(t, os.CopyFS(copied.options.Dir, os.DirFS(first.options.Dir)))
	if copied.publish(target, pages(t, "B", 1)) == nil {
		t.Error("a copy replaces the original's data")
	}
	must(t, os.RemoveAll(first.options.Dir))
	must(t, copied.publish(target, pages(t, "B", 1)))
}
