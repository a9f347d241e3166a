package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/settings"
)

var consentHelp = map[consent.Kind]string{
	consent.Hosts:    "let the settings file use the servers that it names, from now on",
	consent.Paths:    "let the settings file use the paths outside its folder that it names, from now on",
	consent.Programs: "let the settings file run the programs that it names, from now on",
}

// registerConsent adds a flag such as --allow-hosts for each kind. gate reads them.
func registerConsent(command *cobra.Command, kinds ...consent.Kind) {
	for _, kind := range kinds {
		command.Flags().Bool(consentFlag(kind), false, consentHelp[kind])
	}
}

func consentFlag(kind consent.Kind) string { return strings.TrimPrefix(kind.Flag(), "--") }

// gate decides what a settings file may do: by the user's records, the command's flags, or a question on a terminal.
func (a *app) gate(command *cobra.Command) consent.Gate {
	var gate consent.Gate
	gate.ConfigDir, _ = settings.DefaultDir() // "" without a home, where nothing is remembered
	for kind := range consentHelp {
		if given, _ := command.Flags().GetBool(consentFlag(kind)); given { // false for a flag that the command lacks
			gate.Allowed = append(gate.Allowed, kind)
		}
	}
	if isTerminal(os.Stdin) && isTerminal(a.status.file) {
		gate.Ask = func(requests []consent.Request) (bool, error) { return a.askConsent(command.Context(), requests) }
	}
	return gate
}

func (a *app) askConsent(ctx context.Context, requests []consent.Request) (bool, error) {
	a.say("The settings file asks for what you have not allowed yet:")
	a.say(consent.Lines(requests)...)
	_, _ = fmt.Fprint(a.status.file, "Allow this from now on? [y/N] ")
	answers := make(chan string, 1)
	go func() { // a read cannot be interrupted
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // the end of input is a no
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		return answer == "y" || answer == "yes", nil
	case <-ctx.Done():
		a.say("")
		return false, ctx.Err()
	}
}

// rememberServers lets settings files use the servers that the user has named.
func rememberServers(configDir string, addresses ...string) {
	for _, address := range addresses {
		if address != "" {
			// This run needs no record. Without one, a later run asks.
			_ = consent.Gate{ConfigDir: configDir}.Remember(consent.Contact("", address))
		}
	}
}
