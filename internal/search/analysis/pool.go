package analysis

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/internal/search/uci"
)

// A pool runs searches on chess engine processes, which it starts on demand and
// replaces when they fail.
type pool struct {
	command  []string
	connect  func(context.Context) (io.ReadWriteCloser, error) // nil if the command is run
	options  []uci.Option
	jobs     int
	greeting uci.Patience
	pace     *pace
	files    atomic.Pointer[string] // what the options' files hold
	heeds    atomic.Pointer[bool]   // whether searchmoves works, once that is known

	places        lender
	reserveOnce   sync.Once
	cancelReserve context.CancelFunc // nil unless there is a reserved place
}

// A process is a chess engine that is ready to search.
type process struct {
	*uci.Engine
	identity identity
}

// An identity is everything about a chess engine that bears on its answers.
type identity struct {
	name string
	// settings is a digest of its options, their values and the files that they name. The
	// defaults name the neural network.
	settings string
	files    string // that last part alone
}

// repeatable are the options that make a search depend on its question alone.
var repeatable = []uci.Option{
	{Name: "Threads", Value: "1"}, {Name: "Hash", Value: "16"}, {Name: "MultiPV", Value: "1"}, {Name: "OwnBook", Value: "false"},
}

func newPool(command []string, options []uci.Option, config Config) *pool {
	// Any chess engine can say its name at once, but a network or tablebases take time to load.
	const silence, greeting, loading = 10 * time.Second, 15 * time.Second, 30 * time.Second
	p := &pool{
		command: command, connect: config.Connect, options: options, jobs: config.Jobs,
		greeting: uci.Patience{Silence: cmp.Or(config.StartupTimeout, silence), Total: cmp.Or(config.StartupTimeout, greeting)},
		pace:     &pace{chosenNodes: config.Nodes > 0, loading: cmp.Or(config.StartupTimeout, loading), warn: config.Warn},
	}
	p.files.Store(new(""))
	for range p.jobs {
		p.places.add(&place{})
	}
	return p
}

// close waits for every place to come back.
func (p *pool) close() {
	places := p.jobs
	if p.cancelReserve != nil {
		p.cancelReserve()
		places++
	}
	for range places {
		last, _ := p.places.borrow(context.Background(), claim{}) // only its context can fail it
		last.vacate()
	}
}

func (p *place) vacate() {
	if p.process != nil {
		p.process.Close()
		p.process = nil
	}
}

// reserve starts the process that work in the background leaves to others, before they need it.
func (p *pool) reserve() {
	ctx, cancel := context.WithCancel(context.Background())
	p.cancelReserve = cancel
	go func() {
		started, _ := p.start(ctx) // it is started again if a search needs it
		p.places.add(&place{process: started, reserved: true})
	}()
}

func (p *pool) start(ctx context.Context) (*process, error) {
	files := *p.files.Load()
	started, err := p.open(ctx)
	if err == nil {
		if err = p.prepare(ctx, started); err == nil {
			return &process{started, p.identityOf(started, files)}, nil
		}
		started.Close()
	}
	if _, late := errors.AsType[uci.TimeoutError](err); late && p.connect == nil {
		err = fmt.Errorf("%w. If it needs longer, raise --startup-timeout", err)
	}
	return nil, err
}

func (p *pool) open(ctx context.Context) (*uci.Engine, error) {
	if p.connect == nil {
		return uci.Start(ctx, p.command, p.greeting)
	}
	link, err := p.connect(ctx)
	if err != nil {
		return nil, err
	}
	return uci.Greet(ctx, link, p.greeting)
}

func (p *pool) prepare(ctx context.Context, started *uci.Engine) error {
	loading := uci.Patience{Silence: p.pace.loading, Total: p.pace.loading}
	offered := slices.DeleteFunc(slices.Clone(repeatable), func(o uci.Option) bool { return !started.Accepts(o) })
	if err := started.Configure(ctx, loading, append(offered, p.options...)...); err != nil {
		return err
	}
	if err := started.Clear(ctx, loading); err != nil {
		return fmt.Errorf("failed to start: %w", err)
	}
	return nil
}

// identityOf takes in the chess engine's own report of tablebases, which is all that is known
// of those on another machine.
func (p *pool) identityOf(started *uci.Engine, files string) identity {
	settings := fmt.Sprintf("%q %q %q%s%s", started.Options, repeatable, p.options, files, started.Tablebases)
	return identity{cmp.Or(started.Name, filepath.Base(p.command[0])), digestOf(settings), files}
}

func digestOf(s string) string {
	digest := sha256.Sum256([]byte(s))
	return fmt.Sprintf("%x", digest[:8])
}

// greet starts a process to learn its identity. A second one starts alongside,
// since a review that follows will want it.
func (p *pool) greet(ctx context.Context) (identity, error) {
	var spare errgroup.Group
	if p.jobs > 1 {
		spare.Go(func() error { return p.use(ctx, claim{}, func(*process) error { return nil }) })
	}
	var id identity
	err := p.use(ctx, claim{}, func(process *process) error { id = process.identity; return nil })
	_ = spare.Wait() // it is started again if a search needs it
	return id, err
}

// use lends a running process to work. After a failure it tries again with a
// new process, up to three times, but not for longer than a person would wait
// to hear that something is wrong.
func (p *pool) use(ctx context.Context, c claim, work func(*process) error) error {
	if isBackground(ctx) {
		p.reserveOnce.Do(p.reserve)
	}
	lent, err := p.places.borrow(ctx, c)
	if err != nil {
		return err
	}
	defer p.places.add(lent)
	if lent.process != nil && lent.process.identity.files != *p.files.Load() {
		lent.vacate()
	}

	const attempts, longEnough = 3, 10 * time.Second
	began := time.Now()
	for attempt := 1; ctx.Err() == nil; attempt++ {
		var err error
		if lent.process == nil {
			lent.process, err = p.start(ctx)
		}
		started := err == nil
		if started {
			if err = work(lent.process); err == nil {
				return nil
			}
			lent.vacate()
		}
		_, late := errors.AsType[uci.TimeoutError](err)
		slow := late && !started || time.Since(began) >= longEnough && (attempt > 1 || !started)
		if ctx.Err() == nil && (attempt == attempts || slow) {
			return p.blame(err)
		}
	}
	return context.Cause(ctx)
}

func (p *pool) blame(err error) error {
	if p.connect != nil {
		return fmt.Errorf("%w %w", ErrEngine, err)
	}
	return fmt.Errorf("%w %q %w", ErrEngine, strings.Join(p.command, " "), err)
}

var errChanged = errors.New("has changed since its identity was noted")

// programStamp identifies the chess engine's program file, options and their files.
// It is "" for a script or a command with arguments, which could run anything.
func (p *pool) programStamp(files string) string {
	if len(p.command) > 1 || p.connect != nil {
		return ""
	}
	file, err := os.Open(p.command[0])
	if err != nil {
		return ""
	}
	defer file.Close()
	head := make([]byte, 4)
	info, err := file.Stat()
	if _, readErr := io.ReadFull(file, head); err != nil || readErr != nil {
		return ""
	}
	native := slices.ContainsFunc([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ"}, func(magic string) bool {
		return bytes.HasPrefix(head, []byte(magic))
	})
	if !native {
		return ""
	}
	return fmt.Sprintf("%q %d %d %q %q%s", p.command[0], info.Size(), info.ModTime().UnixNano(), repeatable, p.options, files)
}
