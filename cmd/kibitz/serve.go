package main

import (
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/analysis"
	"github.com/kibitz/kibitz/internal/web"
)

func newServeCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the workbench in a browser",
		Long: `Serve runs the workbench: review games, tune a philosophy, try the gallery and play
with live commentary. A JSON API stands behind it.

--effort is the most that a request may ask for. The server has no log-in, so it
listens on loopback unless --addr says otherwise.`,
		Example: `  kibitz serve
  kibitz serve --rules club.yaml --effort deep
  kibitz serve --addr 0.0.0.0:8080 --allow-host chess.example.org`,
		Args: cobra.NoArgs,
	}
	address := cmd.Flags().String("addr", "127.0.0.1:8064", "the `ADDRESS` to listen on; without a host, loopback")
	hosts := cmd.Flags().StringArray("allow-host", nil, "a further host `NAME` to answer to (repeatable)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options, err := shared.options()
		if err != nil {
			return err
		}
		host, port, err := net.SplitHostPort(*address)
		if err != nil {
			return fmt.Errorf("--addr %s: write HOST:PORT, such as 127.0.0.1:8064", *address)
		}
		if host == "" {
			host = "127.0.0.1"
		}
		listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", net.JoinHostPort(host, port))
		if err != nil {
			return err
		}
		defer listener.Close()
		if shared.config.NoCache { // tuning lives on evidence that is kept
			shared.config.NoCache, shared.config.Cache = false, analysis.InMemory
		}
		if _, err := analysis.Find(shared.config.Engine); err != nil && !shared.noEngine {
			complain(fmt.Errorf("warning: %w", err))
		}
		reviewer := shared.reviewer()
		defer reviewer.Close()
		say("The workbench is at http://%s/ (Ctrl-C stops it)", listener.Addr())
		return web.Serve(cmd.Context(), listener, web.Config{Reviewer: reviewer, Sites: newSitesClient(), Options: options, Hosts: append(*hosts, host)})
	}
	return cmd
}
