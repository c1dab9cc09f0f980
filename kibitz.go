// Package kibitz reviews chess games: it grades each move, awards badges and
// says why, by rules that anyone can read and change.
//
// A [Reviewer] holds the chess engines and the evidence cache. With it you can
// review PGN ([Reviewer.Review]) or a game of your own ([Reviewer.ReviewGame]), judge
// one move ([Reviewer.Classify]) or follow a game as it is played ([Reviewer.Follow]).
// [LoadRules] picks the philosophy.
package kibitz

import (
	"context"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/search/analysis"
	"github.com/kibitz/kibitz/rules"
)

// LoadRules reads a built-in rule set by name, or else a rule file. Each setting
// has the form param=value. A faulty file gives an [engine.Faults] error.
func LoadRules(nameOrPath string, settings ...string) (*engine.Rules, error) {
	return ruleset.Loader.Load(nameOrPath, settings...)
}

// Config says where evidence comes from. The zero value finds Stockfish, runs
// one process a core and keeps a cache in the user's cache folder.
type Config struct {
	// Engine is the command line that starts a UCI chess engine.
	Engine string
	// Connect, if set, is called in place of that for each link to a chess engine that is needed, up to Jobs at a time.
	Connect func(context.Context) (io.ReadWriteCloser, error)
	// EngineOptions are UCI options of the form name=value.
	EngineOptions []string
	// Nodes, if not 0, bounds the deepest search, and shallower ones in proportion. It suits a
	// chess engine such as Lc0, whose depth grows slowly.
	Nodes int64
	// StartupTimeout, if not 0, is how long the chess engine may take to start, and to load its
	// network. The defaults are 10 and 30 seconds.
	StartupTimeout time.Duration
	// Jobs is the number of chess engine processes. It never changes a verdict.
	Jobs int
	// Cache is the cache's file, or ":memory:".
	Cache   string
	NoCache bool
	// Store, if set, keeps the searches in place of the cache.
	Store Store
	// Warn is told of a problem that a review can do without, such as a damaged
	// cache.
	Warn func(error)
	// Evidence, if set, is asked before the chess engine, which is started only for a query
	// that it answers with [engine.ErrUnknown]. It must be safe for concurrent use.
	Evidence engine.Evidence
}

// A Store keeps searches as short texts: Get(ctx, key) string, which gives "" for none, and Put(ctx, key, value).
type Store = analysis.Store

// An Effort says how deeply the chess engine searches.
type Effort string

// The efforts. Their deepest searches have depth 12, 16 and 22.
const (
	Quick    Effort = "quick"
	Standard Effort = "standard"
	Deep     Effort = "deep"
)

// Options say how to judge. The zero value is the default rule set at standard
// effort.
type Options struct {
	// Rules are the rule sets to judge by, all from one analysis. Whatever judges
	// a single move uses the first.
	Rules  []*engine.Rules
	Effort Effort
	// Depth, if not 0, replaces the effort's deepest search.
	Depth int
	// Exhaustive searches every position at full depth, with two lines.
	Exhaustive bool
	// NoEngine judges from the scores in a game's comments alone, such as [%eval], or from the lines that it came with.
	NoEngine bool
	// Live leaves out the whole-game pass.
	Live bool
	// Trace records in each verdict how it was reached.
	Trace bool
	// Explainable does so in a tenth of the memory, for [engine.Verdict.Explain].
	Explainable bool
	// Select, if set, picks the games to review. It is shown every game that is read, in order.
	Select func(*Game) bool
	// Last, if not 0, is the index of the last game to read.
	Last int
	// Progress, if set, is called for each move judged by each rule set, from any
	// goroutine.
	Progress func()
	// Text, if set, is given the PGN of the text after an input's last game where [Game.WritePGN]
	// does not write it: a game on a pipe is reviewed without waiting for what follows.
	// It is called in input order, between the games that are yielded.
	Text func(pgn []byte)
}

// A plan is a set of options that has been checked and completed.
type plan struct {
	Options
	judging engine.Options
}

func (o Options) plan() (plan, error) {
	if len(o.Rules) == 0 {
		set, err := ruleset.Builtin(rules.Default)
		if err != nil {
			return plan{}, err
		}
		o.Rules = []*engine.Rules{set}
	}
	depths, err := analysis.Ladder(string(o.Effort), o.Depth)
	if o.NoEngine {
		depths = nil
	}
	return plan{o, engine.Options{
		Depths: depths, Exhaustive: o.Exhaustive, Concurrent: !o.NoEngine, Live: o.Live,
		Trace: o.Trace, Explainable: o.Explainable, Progress: o.Progress,
	}}, err
}

// atFullDepth is the plan for what has no game to spend its effort on.
func (p plan) atFullDepth() plan {
	p.judging.Depths = p.judging.Depths[max(len(p.judging.Depths)-1, 0):]
	return p
}

// A Reviewer judges games and moves. Goroutines may share one.
type Reviewer struct {
	config Config

	mu      sync.Mutex
	analyst *analysis.Analyst
}

// New returns a Reviewer. The chess engine is looked for when it is first needed.
func New(config Config) *Reviewer {
	if config.Jobs <= 0 {
		config.Jobs = runtime.GOMAXPROCS(0)
	}
	return &Reviewer{config: config}
}

// Close ends the chess engine processes and closes the cache. No review may be
// under way.
func (r *Reviewer) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.analyst != nil {
		r.analyst.Close()
		r.analyst = nil
	}
}

// Evidence returns the chess engine's name and fresh evidence from it, for use
// with the rules engine directly.
func (r *Reviewer) Evidence(ctx context.Context) (name string, evidence engine.Evidence, err error) {
	session, err := r.newSession(ctx, 0)
	if err != nil {
		return "", nil, err
	}
	return session.EngineName(), session, nil
}

// EngineID returns a text that changes with the chess engine, its version and its settings. Keep it
// beside stored verdicts to know when they are out of date.
func (r *Reviewer) EngineID(ctx context.Context) (string, error) {
	session, err := r.newSession(ctx, 0)
	if err != nil {
		return "", err
	}
	return session.EngineID(), nil
}

// EvidenceOf is [Reviewer.Evidence] with the hindsight that a review of a game has.
func (r *Reviewer) EvidenceOf(ctx context.Context, options Options, game *Game) (name string, evidence engine.Evidence, err error) {
	p, err := options.plan()
	if err != nil {
		return "", nil, err
	}
	s := r.newSource(p, game)
	err = s.ready(ctx)
	return s.name(), s, err
}

func (r *Reviewer) newSession(ctx context.Context, deepest int) (*analysis.Session, error) {
	analyst, err := r.openAnalyst()
	if err != nil {
		return nil, err
	}
	session, err := analyst.NewSession(ctx)
	if err == nil {
		session.Deepest = deepest
	}
	return session, err
}

func (r *Reviewer) openAnalyst() (_ *analysis.Analyst, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.analyst != nil {
		return r.analyst, nil
	}
	c := r.config
	if c.NoCache || c.Store != nil {
		c.Cache = ""
	} else if c.Cache == "" {
		c.Cache, err = analysis.DefaultCache()
		if err != nil && c.Warn != nil {
			c.Warn(err)
		}
	}
	r.analyst, err = analysis.New(analysis.Config{
		Command: c.Engine, Options: c.EngineOptions, Nodes: c.Nodes, StartupTimeout: c.StartupTimeout, Jobs: c.Jobs, Cache: c.Cache,
		Warn: c.Warn, Connect: c.Connect, Store: c.Store,
	})
	return r.analyst, err
}
