package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/forpage"
	"github.com/kibitz/kibitz/internal/search/analysis"
	"github.com/kibitz/kibitz/predicates"
)

// A request is what a call says besides its text.
type request struct {
	Packs    map[string]string `json:"packs"`
	Settings []string          `json:"settings"`

	Engines int           `json:"engines"`
	Effort  kibitz.Effort `json:"effort"`
	Depth   int           `json:"depth"`
	Live    bool          `json:"live"`
	Explain bool          `json:"explain"`
	// MaySkip lets the other games go on after one that cannot be reviewed.
	MaySkip bool `json:"maySkip"`
}

type call struct {
	incoming
	rules    *engine.Rules
	reviewer *kibitz.Reviewer
	send     func(outgoing)

	mu          sync.Mutex
	done, total int // moves
	told        time.Time
}

var calls = map[string]func(*call, context.Context) (json.RawMessage, error){
	"review": (*call).review, "classify": (*call).classify, "play": (*call).play,
}

func (c *call) options() kibitz.Options {
	return kibitz.Options{
		Rules: []*engine.Rules{c.rules}, Effort: c.Effort, Depth: c.Depth, NoEngine: c.Engines == 0, Live: c.Live, Explainable: c.Explain,
	}
}

// A reviewed game has its record as text, which the page reads only to show it.
type reviewed struct {
	Report *asjson.Game `json:"report"`
	Record string       `json:"record"`
}

// review posts each game as it is finished, so that memory does not grow with their number.
func (c *call) review(ctx context.Context) (json.RawMessage, error) {
	var games []*kibitz.Game
	for game, err := range kibitz.Games(kibitz.TextInput(c.Text)) {
		if err != nil {
			return nil, err
		} else if game.Err != nil && !c.MaySkip {
			return nil, game.Err
		}
		games, c.total = append(games, game), c.total+len(game.Moves)
	}
	options := c.options()
	options.Progress = c.step
	for i, game := range games {
		games[i] = nil
		err := c.reviewOne(ctx, options, game)
		if err != nil && (!c.MaySkip || ctx.Err() != nil || errors.Is(err, analysis.ErrEngine)) {
			return nil, err
		} else if err != nil {
			c.send(outgoing{ID: c.ID, Kind: "skipped", Text: err.Error()})
		}
	}
	return nil, nil
}

func (c *call) reviewOne(ctx context.Context, options kibitz.Options, game *kibitz.Game) error {
	if game.Err != nil {
		return game.Err
	}
	if err := c.reviewer.ReviewGame(ctx, options, game); err != nil {
		return fmt.Errorf("%s: game %d: %w", game.File, game.Index, err)
	}
	written, err := game.AsRecord()
	if err != nil {
		return err
	}
	shown, err := json.Marshal(forpage.Of(&written.Game))
	if err != nil {
		return err
	}
	value, err := json.Marshal(reviewed{asjson.GameOf(&written.Game, &written.Reviews[0]), string(shown)})
	if err == nil {
		c.send(outgoing{ID: c.ID, Kind: "game", Value: value})
	}
	return err
}

// step tells of the progress now and then. It also pauses, since a worker hears of a cancellation only while it is idle.
func (c *call) step() {
	const interval = 100 * time.Millisecond
	c.mu.Lock()
	defer c.mu.Unlock()
	c.done++
	if c.done < c.total && time.Since(c.told) < interval {
		return
	}
	c.send(outgoing{ID: c.ID, Kind: "progress", Value: fmt.Appendf(nil, `{"done":%d,"total":%d}`, c.done, c.total)})
	time.Sleep(time.Millisecond)
	c.told = time.Now()
}

// classify judges a row of a batch by its lines, and one that has none by the chess engine.
func (c *call) classify(ctx context.Context) (json.RawMessage, error) {
	row, err := batch.ReadMove([]byte(c.Text))
	if err != nil {
		return nil, err
	}
	if row.Lines != nil || c.Engines == 0 {
		row.FEN = cmp.Or(row.FEN, predicates.Start().FEN())
		return marshalled(row.Judge(ctx, c.rules, engine.Options{}))
	}
	game, err := row.Game()
	if err != nil || strings.TrimSpace(row.Move) == "" {
		return nil, cmp.Or(err, errors.New(`name the "move" to judge`))
	}
	verdicts, err := c.reviewer.ClassifyLast(ctx, c.options(), game)
	if err != nil {
		return nil, err
	}
	return json.Marshal(verdicts[0])
}

// play gives the live verdict on the last move of a game.
func (c *call) play(ctx context.Context) (json.RawMessage, error) {
	for game, err := range kibitz.Games(kibitz.Input{Name: "the live game", Format: "json", Reader: strings.NewReader(c.Text)}) {
		if err != nil || game.Err != nil {
			return nil, cmp.Or(err, errors.Unwrap(cmp.Or(game, &kibitz.Game{}).Err))
		}
		options := c.options()
		options.Live = true
		_, evidence, err := c.reviewer.EvidenceOf(ctx, options, game)
		if err != nil {
			return nil, err
		}
		var judging engine.Options
		if !options.NoEngine {
			judging.Concurrent = true
			judging.Depths, _ = analysis.Ladder(string(c.Effort), c.Depth) // it has given the evidence
		}
		return marshalled(c.rules.Judge(ctx, game.Game, len(game.Moves)-1, evidence, judging))
	}
	return nil, nil
}

func marshalled(v *engine.Verdict, err error) (json.RawMessage, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(v)
}
