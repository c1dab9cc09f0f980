package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/report"
)

func newScoreCommand(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score [FILE...]",
		Short: "Measure a rule set against the marks in a PGN",
		Long: `Score compares each label with the mark that the games already carry (!!, !, ?!, ?,
?? and $9 for a miss). It gives precision, recall and calls per 1,000 moves, a
confusion table and the disagreements. "Same family" counts a call as right if the
mark differs in degree only, such as ! for !!.`,
		Example: `  kibitz score annotated.pgn --rules kibitz --rules wintrchess
  kibitz score annotated.pgn --rules wintrchess --sweep criticalGap=0.05:0.3:0.05`,
	}
	p := newPipeline(cmd, shared, "text", "json")
	sweep := cmd.Flags().String("sweep", "", "score a range of values of one threshold: `param=from:to:step`")
	limit := cmd.Flags().Uint16("limit", 100, "the most disagreements to list; 0 for all")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := shared.options()
		if err != nil {
			return err
		}
		var settings []string
		if *sweep != "" {
			if settings, options.Rules, err = sweepRules(shared, *sweep); err != nil {
				return err
			}
		}
		return p.run(cmd.Context(), args, options, func(out *output) (report.Report, error) {
			return report.NewScore(out, out.style, options.Rules, settings, p.format == "json", int(*limit)), nil
		})
	}
	return cmd
}

// sweepRules returns a setting and a rule set for each value of a sweep.
func sweepRules(shared *sharedFlags, sweep string) (settings []string, sets []*engine.Rules, err error) {
	const mostValues = 200
	if len(shared.rules) > 1 {
		return nil, nil, errors.New("--sweep takes one --rules")
	}
	param, bounds, _ := strings.Cut(sweep, "=")
	if strings.Contains(bounds, ",") {
		return nil, nil, fmt.Errorf("--sweep %s has a decimal comma: write a point", sweep)
	}
	var from, to, step float64
	if n, _ := fmt.Sscanf(bounds+"\n", "%g:%g:%g\n", &from, &to, &step); n != 3 || !(step > 0 && to >= from && (to-from)/step < mostValues) {
		return nil, nil, fmt.Errorf("--sweep %s: write param=from:to:step, rising in at most %d steps", sweep, mostValues)
	}
	const precision = 1e9 // hides the rounding errors of adding steps
	for i := range int(math.Floor((to-from)/step+1/precision)) + 1 {
		setting := param + "=" + strconv.FormatFloat(math.Round((from+float64(i)*step)*precision)/precision, 'f', -1, 64)
		set, err := loader.Load(shared.ruleNames()[0], append(slices.Clip(shared.settings), setting)...)
		if err != nil {
			return nil, nil, err
		}
		settings, sets = append(settings, setting), append(sets, set)
	}
	return settings, sets, nil
}
