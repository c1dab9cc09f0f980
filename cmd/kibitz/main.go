// Kibitz reviews chess games by rules that you can read and change.
//
// Run "kibitz help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/base/text"
)

// The exit statuses.
const (
	exitDone        = 0
	exitIncomplete  = 1 // finished, but a game was skipped or a check failed
	exitFailed      = 2 // nothing could be done
	exitInterrupted = 130
)

// An exitStatus is an error whose cause has been reported already.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// version is set by make dist. Other builds take theirs from the module.
var version string

func main() {
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	interrupts := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		interrupts = append(interrupts, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), interrupts...)
	defer stop()
	// With SIGPIPE caught, a closed pipe is an error and the chess engines get stopped.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	// A command that is blocked on its input or output cannot see the interrupt.
	defer context.AfterFunc(ctx, func() {
		time.Sleep(3 * time.Second)
		outfile.DiscardAll()
		os.Exit(exitInterrupted)
	})()

	root := newRootCommand()
	root.SetArgs(withBareEngine(args))
	root.SetOut(stdout)
	err := root.ExecuteContext(ctx)
	if unwritten := stdout.err(); unwritten != nil && !isClosedPipe(unwritten) {
		err = unwritten
	}
	status, reported := errors.AsType[exitStatus](err)
	switch {
	case err == nil, isClosedPipe(err):
		return exitDone
	case ctx.Err() != nil:
		return exitInterrupted
	case reported:
		return int(status)
	default:
		complain(err)
		return exitFailed
	}
}

func isClosedPipe(err error) bool {
	const windowsNoData = syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, windowsNoData)
}

// complain prints a problem. Faults start with their place, as a compiler's do.
func complain(err error) {
	message := "kibitz: " + err.Error()
	if _, ok := err.(engine.Faults); ok { //nolint:errorlint // wrapped, they come with other words
		message = err.Error()
	}
	fmt.Fprintln(os.Stderr, text.PlainLines(message))
}

func notify(message string) { complain(errors.New(message)) }

func notifyAll(messages []string) {
	for _, message := range messages {
		notify(message)
	}
}

// withBareEngine lets "kibitz test --engine" go without a command line, which
// the flag parser cannot combine with "--engine COMMAND".
func withBareEngine(args []string) []string {
	at := slices.Index(args, "--engine")
	if at > 0 && args[0] == "test" && (at == len(args)-1 || strings.HasPrefix(args[at+1], "-")) {
		args = slices.Clone(args)
		args[at] = "--engine="
	}
	return args
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	if version == "" {
		return "dev"
	}
	return version
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "kibitz",
		Short: "Review chess games by rules that you can read and change",
		Long: `kibitz reviews chess games. It grades each move, awards badges and says why.
Its opinions live in YAML rule files, which you can switch, tune and test.`,
		Example: `  kibitz review games.pgn
  kibitz review games.pgn -o report.html
  kibitz fetch lichess DrNykterstein --max 5 | kibitz review
  kibitz explain games.pgn --move 17b
  kibitz serve`,
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for the flags", err, cmd.CommandPath())
	})
	shared := &sharedFlags{}
	shared.register(root)
	root.AddCommand(
		newReviewCommand(shared), newClassifyCommand(shared), newExplainCommand(shared), newEvalCommand(shared),
		newDiffCommand(shared), newTestCommand(shared), newScoreCommand(shared), newRulesCommand(shared),
		newStatsCommand(shared), newCacheCommand(shared), newFetchCommand(), newServeCommand(shared),
		newLibraryCommand(), newOpeningsCommand(shared), newPuzzlesCommand(shared), newPracticeCommand(shared),
	)
	return root
}

// group makes a command that only holds others, and refuses an unknown one.
func group(cmd *cobra.Command, children ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(children...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		var names []string
		for _, child := range children {
			names = append(names, child.Name())
		}
		return fmt.Errorf("unknown command %q for %q%s", args[0], cmd.CommandPath(), text.Suggest(args[0], names))
	}
	return cmd
}
