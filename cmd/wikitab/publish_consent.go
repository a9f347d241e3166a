package main

import (
	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/model/sink"
)

// checkConsent lets the settings file's sinks have only what the user has allowed. An address in a flag needs no
// more, and is allowed from now on.
func (f *publishFlags) checkConsent(gate consent.Gate, sinks []sink.Sink) error {
	var requests []consent.Request
	for _, s := range sinks {
		if s.Name == "" {
			_ = gate.Remember(s.Requests("")...) // without a record, a settings file has to ask
			continue
		}
		if f.set.Changed("query-url") {
			s.QueryURL = ""
		}
		if f.set.Changed("update-url") {
			s.UpdateURL = ""
		}
		if f.set.Changed("ca-file") {
			s.CAFile = ""
		}
		requests = append(requests, f.file.SinkRequests(s)...)
	}
	return gate.Check(requests...)
}
