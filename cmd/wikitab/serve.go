package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/internal/data/server"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/step/module"
)

func (a *app) serve() *cobra.Command {
	var storeAt storeFlag
	var address, maxUpload string
	var port uint16
	var hosts []string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve a search page, and take uploads",
		Long: `Serves a search page for the store, and takes uploads at POST /mydig/projects/NAME/data.
Uploads need the password in ` + server.PasswordVariable + `, and so does everything on an address other than loopback.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			most, err := humanize.ParseBytes(maxUpload)
			if err != nil || int64(most) <= 0 {
				return usagef("--max-upload is a size, such as 200MB; not %q", maxUpload)
			}
			at, err := net.ResolveTCPAddr("tcp", net.JoinHostPort(address, strconv.Itoa(int(port))))
			if err != nil {
				return usagef("--address: %w", err)
			}
			s := &server.Server{
				Glossaries: filepath.Join(filepath.Dir(storeAt.settings), module.GlossariesFolder),
				Password:   os.Getenv(server.PasswordVariable), Public: !at.IP.IsLoopback(), Hosts: append(hosts, address),
				MaxUpload: int64(most), Log: a.notify,
			}
			if s.Public && s.Password == "" {
				return usagef("other machines can reach %s, so set a password in %s", at, server.PasswordVariable)
			}
			listener, err := net.ListenTCP("tcp", at)
			if err != nil {
				return fmt.Errorf("%w; --port chooses another port", err)
			}
			defer func() { _ = listener.Close() }()
			if s.Store, err = store.Create(command.Context(), storeAt.path()); err != nil {
				return err
			}
			defer func() { _ = s.Store.Close() }()
			s.Refresh = func(ctx context.Context) error { return a.refreshIndex(ctx, storeAt, s.Store) }
			a.say(fmt.Sprintf("Serving %s at http://%s/ until Ctrl-C.", storeAt.path(), listener.Addr()))
			if s.Password == "" {
				a.say("Uploads are off; a password in " + server.PasswordVariable + " turns them on.")
			} else if s.Public {
				a.say("The password travels unencrypted. Outside a network that you trust, put a proxy with TLS in front.")
			}
			a.noteUnsearched()
			s.Store.Indexing = a.status.indexing
			if err := s.Refresh(command.Context()); err != nil { // now, since a browser might not wait for a large output
				a.notify("The search is not up to date: " + err.Error())
			}
			s.Store.Indexing = nil // an upload would leave its line of progress standing
			return s.Serve(command.Context(), listener)
		},
	}
	flags := command.Flags()
	flags.Uint16Var(&port, "port", 12497, "the `PORT`, or 0 for any free one")
	flags.StringVar(&address, "address", "127.0.0.1", "the `ADDRESS` to listen on")
	flags.StringArrayVar(&hosts, "host", nil, "a further `NAME` by which clients reach the server")
	flags.StringVar(&maxUpload, "max-upload", humanize.IBytes(server.DefaultMaxUpload),
		"the largest `SIZE` of an upload, packed or unpacked")
	storeAt.register(command)
	return command
}
