package registry

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/settings"
)

func TestSettingsKnowEachBuiltInStep(t *testing.T) {
	var names settings.Steps
	for _, b := range builtIns {
		names = append(names, b.name)
	}
	if !slices.Equal(names, settings.PageSteps()) {
		t.Errorf("the registry has %v, and the settings %v", names, settings.PageSteps())
	}
}
