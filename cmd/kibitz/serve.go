package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/search/analysis"
	"github.com/kibitz/kibitz/internal/workbench"
)

// A serving is one run of the command.
type serving struct {
	*sharedFlags
	address string
	hosts   []string
	noOpen  bool
	// wantsLibrary counts only if namesLibrary: the default depends on who can reach the server.
	wantsLibrary, namesLibrary bool
}

func newServeCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the workbench in a browser",
		Long: `Serve runs the workbench: review games, see your weaknesses, solve puzzles, tune a
philosophy, try the gallery and play with live commentary. A JSON API stands behind it.

--effort is the most that a request may ask for. The server has no log-in, so it
listens on loopback unless --addr says otherwise. Where others can reach it, by --addr
or --allow-host, your library is off unless you give --library.`,
		Example: `  kibitz serve
  kibitz serve --rules club.yaml --effort deep
  kibitz serve --no-open --addr 0.0.0.0:8080 --allow-host chess.example.org`,
		Args: cobra.NoArgs,
	}
	s := &serving{sharedFlags: shared}
	cmd.Flags().StringVar(&s.address, "addr", "127.0.0.1:8064", "the `ADDRESS` to listen on; without a host, loopback")
	cmd.Flags().StringArrayVar(&s.hosts, "allow-host", nil, "a further host `NAME` to answer to (repeatable)")
	cmd.Flags().BoolVar(&s.noOpen, "no-open", false, "do not open a browser")
	cmd.Flags().BoolVar(&s.wantsLibrary, "library", false,
		"let the pages read and change the library (default on loopback; --library=false turns it off)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s.namesLibrary = cmd.Flags().Changed("library")
		return s.run(cmd.Context())
	}
	return cmd
}

func (s *serving) run(ctx context.Context) error {
	options, err := s.options()
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(s.address)
	if err != nil {
		return fmt.Errorf("--addr %s: write HOST:PORT, such as 127.0.0.1:8064", s.address)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	defer listener.Close()
	bound, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return err
	}
	shelved, err := s.library(ctx, bound.Addr())
	if err != nil {
		return err
	} else if shelved != nil {
		defer shelved.Close()
	}
	if s.config.NoCache { // tuning lives on evidence that is kept
		s.config.NoCache, s.config.Cache = false, analysis.InMemory
	}
	if _, err := analysis.Find(s.config.Engine); err != nil && !s.noEngine {
		complain(fmt.Errorf("warning: %w", err))
	}
	reviewer := s.reviewer()
	defer reviewer.Close()
	say("The workbench is at http://%s/ (Ctrl-C stops it)", bound)
	if !s.noOpen {
		go openBrowser(pageOf(bound)) // some systems wait for the browser to close
	}
	return workbench.Serve(ctx, listener, workbench.Config{
		Reviewer: reviewer, Engine: s.config.Engine, Sites: newSitesClient(), Options: options, Hosts: append(s.hosts, host),
		Library:     shelved,
		PuzzleRules: sync.OnceValues(func() (*engine.Rules, error) { return s.withPuzzles(options.Rules[0]) }),
	})
}

// withPuzzles loads the first rule set again with the pack, and with those settings that are its own.
func (s *serving) withPuzzles(first *engine.Rules) (*engine.Rules, error) {
	settings := slices.DeleteFunc(slices.Clone(s.settings), func(setting string) bool {
		param, _, _ := text.CutSetting(setting)
		return !first.HasParam(param)
	})
	return ruleset.Loader.LoadUsing(puzzle.Pack, s.ruleNames()[0], settings...)
}

// usesLibrary reports whether a server at some address is to have the library. A further host
// name means a proxy in front, through which others reach even loopback.
func (s *serving) usesLibrary(address netip.Addr) bool {
	if s.namesLibrary {
		return s.wantsLibrary
	}
	return address.IsLoopback() && len(s.hosts) == 0
}

// library returns nil where it is off. One that nobody asked for by name stops nothing by failing.
func (s *serving) library(ctx context.Context, address netip.Addr) (*library.Library, error) {
	if !s.usesLibrary(address) {
		return nil, nil //nolint:nilnil // off is no fault
	}
	l, err := openLibrary(ctx, library.Create, true)
	switch {
	case err == nil:
		return l, nil
	case s.namesLibrary:
		return nil, err
	}
	complain(fmt.Errorf("warning: the workbench runs without a library: %w", err))
	return nil, nil //nolint:nilnil // likewise
}

// pageOf is where this machine's browser finds a server.
func pageOf(bound netip.AddrPort) string {
	if bound.Addr().IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", bound.Port())
	}
	return fmt.Sprintf("http://%s/", bound)
}

func openBrowser(page string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	_ = browser.OpenURL(page) // where there is none, the address has been printed
}
