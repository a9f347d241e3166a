package tui

import (
	"errors"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/message"
)

// consentDialog asks whether the settings file may do what it asks for, and then goes on with the job.
// It takes one request at a time, so that none is allowed unseen below the screen's edge.
type consentDialog struct {
	*wizard
	requests []consent.Request
	then     func() tea.Cmd
}

// allowKey is not enter, which is pressed out of habit.
var allowKey = key.NewBinding(key.WithKeys("y"), key.WithHelp("y", "allow from now on"))

// errRefused stays on a screen whose question was answered with no. A Refusal's own text advises flags.
var errRefused = fmt.Errorf("%w; press r to be asked again", consent.ErrNotAllowed)

// withConsent calls then at once if the requests are allowed, and else once the user has allowed them.
func (w *wizard) withConsent(requests []consent.Request, then func() tea.Cmd) tea.Cmd {
	err := w.Options.Consent.Check(requests...)
	if refusal, ok := errors.AsType[*consent.Refusal](err); ok {
		return w.open(&consentDialog{w, refusal.Requests, then})
	} else if err != nil {
		w.refuse(err.Error())
		return nil
	}
	return then()
}

func (d *consentDialog) start() tea.Cmd { return nil }
func (d *consentDialog) typing() bool   { return false }

func (d *consentDialog) footer() []key.Binding {
	return []key.Binding{allowKey, as(keys.back, "refuse"), keys.quit}
}

func (d *consentDialog) update(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(tea.KeyPressMsg); !ok || !key.Matches(press, allowKey) {
		return nil
	}
	gate := *d.Options.Consent // a copy, since work in the background may still read the old one
	gate.Granted = slices.Concat(gate.Granted, d.requests[:1])
	d.Options.Consent = &gate
	d.closeDialog()
	next := d.withConsent(d.requests[1:], d.then)
	if err := gate.Remember(d.requests[0]); err != nil {
		d.refuse("It is allowed for now, but not remembered: " + err.Error())
	}
	return next
}

func (d *consentDialog) view(width, height int) []string {
	t := d.theme
	title := "The settings file asks for " + message.Count(len(d.requests), "permission")
	return t.box(width, height, title, "asked once", func(width, _ int) []string {
		lines := []string{"", paint(t.plain, "Allow this only if you trust whoever wrote the file."), ""}
		for _, request := range consent.Lines(d.requests[:1]) {
			lines = append(lines, wrap(t.warn, request, width-4)...)
		}
		return inset(inset(lines...)...)
	})
}
