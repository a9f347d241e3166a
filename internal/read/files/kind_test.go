package files

import "testing"

func TestKnownNames(t *testing.T) {
	for name, want := range map[string]bool{"a.CSV": true, "a.jl.gz": true, "a.xhtml.xz": true, "a.gz": false, "csv": false, "a.json_lines": false} {
		if Knows(name) != want {
			t.Errorf("%s: known is %v", name, !want)
		}
	}
}
