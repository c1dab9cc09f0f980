package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/astext"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// textOrJSON adds the --format flag of a command with those two formats.
func textOrJSON(cmd *cobra.Command) func() (asJSON bool, err error) {
	format := cmd.Flags().String("format", "text", "text or json")
	completeWith(cmd, "format", "text", "json")
	return func() (bool, error) { return *format == "json", report.CheckFormat(*format, "text", "json") }
}

// An explainer is one run of the explain command.
type explainer struct {
	*sharedFlags
	at              position
	live, trace     bool
	only            []string
	whyNot, gallery string
}

func newExplainCommand(shared *sharedFlags) *cobra.Command {
	e := &explainer{sharedFlags: shared}
	cmd := &cobra.Command{
		Use:   "explain [FILE] --move MOVE",
		Short: "Show why a move got its verdict, or why not another",
		Long: `Explain says why in words, and shows the board and the lines behind the verdict: the
refutation of an error, the better line, the exchange behind a sacrifice. With
--trace it goes on to every rule that was tried, and each condition with its values.

--why-not names all that stands between the move and a grade, badge, motif or cause.
Where params would do it, it gives the smallest change, and what else that moves in
the gallery.

A move of a FILE is judged with its whole game, so the verdict is the one that
review gives.`,
		Example: `  kibitz explain games.pgn --move 17b
  kibitz explain games.pgn --move 17b --why-not brilliant
  kibitz explain games.pgn --game 3 --move 24w --rules lobbychess --rule great
  kibitz explain --fen "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1" --move Qg8+`,
		Args: cobra.MaximumNArgs(1),
	}
	e.at.registerWithFile(cmd)
	format, flags := textOrJSON(cmd), cmd.Flags()
	flags.BoolVar(&e.live, "live", false, liveUsage)
	flags.BoolVar(&e.trace, "trace", false, "show every rule that was tried; JSON always does")
	flags.StringSliceVar(&e.only, "rule", nil, "trace only the rules with this id, label or section as their `NAME` (repeatable)")
	flags.StringVar(&e.whyNot, "why-not", "", "say what keeps the move from this `LABEL`")
	flags.StringVar(&e.gallery, "gallery", "", "the `DIR` on which --why-not tries its change (default the built-in gallery)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		asJSON, err := format()
		if err != nil {
			return err
		}
		return e.run(cmd.Context(), args, asJSON)
	}
	return cmd
}

func (e *explainer) run(ctx context.Context, files []string, asJSON bool) error {
	options, err := e.soleOptions("explain")
	if err == nil {
		err = e.checkNames(options.Rules[0])
	}
	if err != nil {
		return err
	}
	options.Trace, options.Live = true, e.live
	reviewer := e.reviewer()
	defer reviewer.Close()
	seen, _, err := e.at.see(ctx, reviewer, options, files, 1)
	if err != nil {
		return err
	}
	judged := options.Rules[0].Judged(&seen.Verdicts[0][0])
	if len(e.only) > 0 {
		judged.Trace = judged.Trace.Only(e.only...)
	}
	var whyNot *suite.WhyNot
	if e.whyNot != "" {
		s, err := suite.Open(e.gallery)
		if err == nil {
			whyNot, err = seen.WhyNot(ctx, e.whyNot, s.Gallery)
		}
		if err != nil {
			return err
		}
	}
	if !asJSON {
		return e.write(judged, whyNot)
	}
	return asjson.Line(dataOut(), struct {
		asjson.Explanation
		WhyNot *suite.WhyNot `json:"whyNot,omitempty"`
	}{asjson.ExplanationOf(judged), whyNot})
}

// checkNames finds a slip before anything is searched.
func (e *explainer) checkNames(rules *engine.Rules) (err error) {
	var names []string
	for _, section := range traces.Sections {
		names = slices.Concat(names, []string{string(section)}, rules.IDs(section), rules.Given(section))
	}
	for _, name := range e.only {
		if !slices.Contains(names, name) {
			return fmt.Errorf("--rule: %s has no rule %.40q%s", rules.Name(), name, text.Suggest(name, names))
		}
	}
	e.whyNot = strings.ToLower(strings.TrimSpace(e.whyNot))
	if e.whyNot != "" {
		_, err = suite.Wanting(rules, e.whyNot)
	}
	return err
}

func (e *explainer) write(judged record.Judged, whyNot *suite.WhyNot) error {
	err := astext.Explain(stdout, terminalStyle(), judged)
	if err == nil && (e.trace || len(e.only) > 0) {
		err = astext.Trace(stdout, terminalStyle(), judged.Trace)
	}
	if len(e.only) > 0 && len(judged.Trace.Rules) == 0 {
		say("No such rule was tried on this move. --why-not says what came first.")
	}
	if err == nil && whyNot != nil {
		err = suite.WriteWhyNot(stdout, terminalStyle(), whyNot)
	}
	return err
}
