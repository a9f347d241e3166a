package tui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/settings"
)

// contactDialog asks for the contact that Wikimedia wants, and then starts the job again.
type contactDialog struct {
	*wizard
	address *field
	retry   func() tea.Cmd
}

func newContactDialog(w *wizard, retry func() tea.Cmd) *contactDialog {
	return &contactDialog{w, newField("", "an e-mail address, a URL, or your wiki user page"), retry}
}

func (d *contactDialog) start() tea.Cmd { return nil }
func (d *contactDialog) typing() bool   { return true }

func (d *contactDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "remember it and go on"), keys.back}
}

func (d *contactDialog) update(msg tea.Msg) tea.Cmd {
	if press, ok := command(msg); !ok || !key.Matches(press, keys.enter) {
		d.address.update(msg)
		return nil
	}
	contact, dir := d.address.text(), d.ConfigDir
	if _, err := wiki.ParseContact(contact); err != nil {
		d.refuse(err.Error())
		return nil
	}
	d.Options.Contact, d.dialog, d.notice = contact, nil, notice{}
	if dir == "" {
		return d.retry()
	}
	return tea.Batch(d.retry(), background(d.root, d.wizard, func() (settings.Config, error) {
		config, err := settings.LoadConfig(dir)
		if err != nil {
			return config, err
		}
		config.Contact = contact
		return config, config.Save(dir)
	}, func(_ settings.Config, err error) tea.Cmd {
		if err != nil {
			d.refuse("The contact holds for now, but is not remembered: " + err.Error())
		}
		return nil
	}))
}

func (d *contactDialog) view(width, height int) []string {
	t := d.theme
	return t.box(width, height, "Your contact for Wikimedia", "asked once", func(width, _ int) []string {
		const why = "Wikimedia asks everyone who downloads more than ten pages to say how they can be reached. " +
			"It goes into the User-Agent header of wikitab's requests."
		lines := append([]string{""}, wrap(t.plain, why, width-4)...)
		lines = append(lines, "", paint(t.accent.Bold(true), "Contact  ")+d.address.view(t, width-13, true), "")
		return inset(inset(append(lines, paint(t.dim, "`wikitab config contact` changes it later."))...)...)
	})
}
