package module

import (
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

func TestRunawayMemoryIsCancelled(t *testing.T) {
	const source = "kept = []\nfor i in range(1000000):\n  kept.append(str(i) * 100)\n" // 600 MB
	thread := &starlark.Thread{}
	defer watchMemory(thread, 8<<20).stop()
	_, err := starlark.ExecFileOptions(&syntax.FileOptions{TopLevelControl: true}, thread, "em_x.star", source, nil)
	wantError(t, err, "MB of memory")
}
