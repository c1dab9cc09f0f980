package bench

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// BenchmarkCauses measures how often an error gets a cause, and how often that is right. Tune on
// BenchmarkCauses/tuning alone.
func BenchmarkCauses(b *testing.B) {
	config := kibitz.Config{Engine: testenv.Program(b, "stockfish")}
	online := corpus(b, "lichess.pgn")
	for _, half := range []struct {
		name    string
		games   []*kibitz.Game
		puzzles []puzzle
	}{{"tuning", every(online, 1, 12), puzzles(b, false)}, {"held-back", every(online, 6, 8), puzzles(b, true)}} {
		b.Run(half.name+"/games", func(b *testing.B) { measureCauses(b, config, half.games) })
		b.Run(half.name+"/harmless", func(b *testing.B) { measureHarmless(b, config, half.games) })
		b.Run(half.name+"/puzzles", func(b *testing.B) { measureBlunders(b, config, half.puzzles) })
	}
}

func isGrave(v *engine.Verdict) bool { return v.Grade == "mistake" || v.Grade == "blunder" }

func hasKind(v *engine.Verdict, kinds ...string) bool {
	return slices.ContainsFunc(v.Causes, func(c engine.Cause) bool { return slices.Contains(kinds, c.Kind) })
}

// A tally is shares by name, which goroutines may add to.
type tally struct {
	mu     sync.Mutex
	shares map[string]*share
}

func (t *tally) add(name string, holds bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.shares[name] == nil {
		t.shares[name] = &share{}
	}
	t.shares[name].add(holds)
}

func (t *tally) report(b *testing.B) {
	b.Helper()
	for name, s := range t.shares {
		b.ReportMetric(100*s.value(), fmt.Sprintf("%%%s/%.0f", name, s.of))
	}
}

func measureCauses(b *testing.B, config kibitz.Config, games []*kibitz.Game) {
	b.Helper()
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	_, evidence, err := reviewer.Evidence(b.Context())
	require.NoError(b, err)
	o, t := oracle{b, evidence}, tally{shares: map[string]*share{}}
	var errors errgroup.Group
	errors.SetLimit(runtime.GOMAXPROCS(0))
	for _, game := range review(b, config, kibitz.Options{}, "kibitz", games) {
		for ply := range game.Moves {
			v := &game.Reviews[0].Verdicts[ply]
			if v.Grade == "inaccuracy" {
				t.add("inaccuracies-explained", len(v.Causes) > 0)
			} else if isGrave(v) {
				errors.Go(func() error { o.check(v, &t); return nil })
			}
		}
	}
	require.NoError(b, errors.Wait())
	t.report(b)
}

func (o oracle) check(v *engine.Verdict, t *tally) {
	t.add("errors-explained", len(v.Causes) > 0)
	gaps := o.gaps(v)
	throughout := slices.Min(gaps)
	if throughout > 0 {
		t.add("material-found", hasKind(v, "material", "mate"))
	}
	if throughout > 1 {
		t.add("two-pawns-found", hasKind(v, "material", "mate"))
	}
	if slices.Max(gaps) <= 0 {
		t.add("material-where-never-behind", hasKind(v, "material"))
	}
	if gaps[len(gaps)-1] <= 0 {
		t.add("material-where-level-at-the-end", hasKind(v, "material"))
	}
	for _, c := range v.Causes {
		holds := o.holds(v, c)
		t.add("hold", holds)
		t.add("hold-"+c.Kind+"-"+c.Proof.Test, holds)
	}
}

// deepLosses returns the expected points that each move of a game loses by Lichess's scores, or NaN.
func deepLosses(b *testing.B, games []*kibitz.Game) (losses [][]float64) {
	b.Helper()
	byScores := ruleFile(b, "use: points\ngrades: [{label: any}]\naccuracy: {move: pointsBefore - pointsAfter}")
	for _, game := range review(b, kibitz.Config{}, kibitz.Options{NoEngine: true}, byScores, games) {
		losses = append(losses, lists.Map(game.Reviews[0].Verdicts, func(v engine.Verdict) float64 {
			return *cmp.Or(v.Accuracy, new(math.NaN()))
		}))
	}
	return losses
}

// measureHarmless has some moves that lose nothing, but are not the first choice, judged as mistakes.
func measureHarmless(b *testing.B, config kibitz.Config, games []*kibitz.Game) {
	b.Helper()
	const harmless, first, step = 0.02, 15, 7
	accuser, err := kibitz.LoadRules(ruleFile(b, "use: [labels, causes]\ngrades: [{label: mistake, when: not move.isTop}]"))
	require.NoError(b, err)
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	t := tally{shares: map[string]*share{}}
	for i, losses := range deepLosses(b, games) {
		for ply := first; ply < len(losses); ply += step {
			if losses[ply] <= harmless {
				options := kibitz.Options{Rules: []*engine.Rules{accuser}, Depth: 13}
				verdicts, err := reviewer.ClassifyLast(b.Context(), options, engine.Game{Line: games[i].First(ply + 1)})
				require.NoError(b, err)
				if isGrave(verdicts[0]) {
					t.add("given-a-cause", len(verdicts[0].Causes) > 0)
				}
			}
		}
	}
	t.report(b)
}

// BenchmarkAccusations sets the grave errors against Lichess's much deeper scores.
func BenchmarkAccusations(b *testing.B) {
	const slight, grave = 0.05, 0.15
	online := corpus(b, "lichess.pgn")
	for name, games := range map[string][]*kibitz.Game{"tuning": every(online, 1, 6), "held-back": every(online, 6, 8)} {
		b.Run(name, func(b *testing.B) {
			t, losses := tally{shares: map[string]*share{}}, deepLosses(b, games)
			for i, game := range review(b, kibitz.Config{}, kibitz.Options{}, "kibitz", games) {
				for ply, loss := range losses[i] {
					v := &game.Reviews[0].Verdicts[ply]
					if isGrave(v) && !math.IsNaN(loss) {
						t.add("accused-wrongly", loss < slight)
					}
					if loss >= grave {
						t.add("let-off", !isGrave(v))
					}
				}
			}
			t.report(b)
		})
	}
}

// measureBlunders judges the move that opens a puzzle, for some puzzles of each common tactic.
func measureBlunders(b *testing.B, config kibitz.Config, half []puzzle) {
	b.Helper()
	const each = 20
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	t := tally{shares: map[string]*share{}}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, name := range []tactics.Name{
		"fork", "pin", "skewer", "discovered-attack", "hanging-piece", "trapped-piece", "deflection", "attraction", "back-rank",
		"removes-defender",
	} {
		isOther := func(p puzzle) bool { return !slices.Contains(p.themes, name.Theme()) }
		for _, p := range slices.DeleteFunc(slices.Clone(half), isOther)[:each] {
			group.Go(func() error {
				v, err := reviewer.Classify(b.Context(), kibitz.Options{}, p.blunder.Start.FEN(), p.blunder.String())
				if err != nil {
					return err
				}
				hit := slices.ContainsFunc(v.Causes, func(c engine.Cause) bool {
					return c.Tactic != "mate" && slices.Contains(p.themes, tactics.Name(c.Tactic).Theme())
				})
				t.add("named-of-all", hit)
				if v.IsError { // the others are forced, or made where the game is lost
					t.add("named", hit)
					t.add(string(name), hit)
				}
				if v.IsError && !hit {
					b.Logf("%s: %s | %s | %s: %s", name, p.blunder.Start.FEN(), p.blunder, p.solution, v.Reason)
				}
				return nil
			})
		}
	}
	require.NoError(b, group.Wait())
	t.report(b)
}
