package extractor

import (
	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/settings"
)

type mapper struct{}

func (p *project) addMapper(settings.StepEntry) error { return nil }

func (w *pageWriter) mapped(Step, *step.Input, document.Result) error { return nil }

func (m *mapper) digest() string { return "" }
