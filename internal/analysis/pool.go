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
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/internal/uci"
)

// A pool runs searches on chess engine processes, which it starts on demand and
// replaces when they fail.
type pool struct {
	command []string
	options []uci.Option
	idle    chan *uci.Engine // holds nil for a process that is not running
}

// An identity is everything about a chess engine that bears on its answers.
type identity struct {
	name string
	// settings is a digest of its options and their values. The defaults name the
	// neural network.
	settings string
}

// repeatable are the options that make a search depend on its question alone.
var repeatable = []uci.Option{{Name: "Threads", Value: "1"}, {Name: "Hash", Value: "16"}, {Name: "MultiPV", Value: "1"}, {Name: "OwnBook", Value: "false"}}

var greetingPatience = uci.Patience{Silence: 10 * time.Second, Total: 15 * time.Second}

func newPool(command []string, options []uci.Option, jobs int) *pool {
	p := &pool{command, options, make(chan *uci.Engine, jobs)}
	for range jobs {
		p.idle <- nil
	}
	return p
}

func (p *pool) close() {
	for range cap(p.idle) {
		if process := <-p.idle; process != nil {
			process.Close()
		}
	}
}

func (p *pool) start(ctx context.Context) (*uci.Engine, error) {
	process, err := uci.Start(ctx, p.command, greetingPatience)
	if err != nil {
		return nil, err
	}
	offered := slices.DeleteFunc(slices.Clone(repeatable), func(o uci.Option) bool { return !process.Accepts(o) })
	if err := process.Configure(ctx, greetingPatience, append(offered, p.options...)...); err != nil {
		process.Close()
		return nil, err
	}
	return process, nil
}

func (p *pool) identityOf(process *uci.Engine) identity {
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", process.Options, repeatable, p.options))
	return identity{cmp.Or(process.Name, filepath.Base(p.command[0])), fmt.Sprintf("%x", digest[:8])}
}

// greet starts a process to learn its identity. A second one starts alongside,
// since a review that follows will want it.
func (p *pool) greet(ctx context.Context) (identity, error) {
	var spare errgroup.Group
	if cap(p.idle) > 1 {
		spare.Go(func() error { return p.use(ctx, func(*uci.Engine) error { return nil }) })
	}
	var id identity
	err := p.use(ctx, func(process *uci.Engine) error { id = p.identityOf(process); return nil })
	_ = spare.Wait() // it is started again if a search needs it
	return id, err
}

// use lends a running process to work. After a failure it tries again with a
// new process, up to three times, but not for longer than a person would wait
// to hear that something is wrong.
func (p *pool) use(ctx context.Context, work func(*uci.Engine) error) error {
	var process *uci.Engine
	select {
	case process = <-p.idle:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	defer func() { p.idle <- process }()

	const attempts, longEnough = 3, 10 * time.Second
	began := time.Now()
	for attempt := 1; ctx.Err() == nil; attempt++ {
		var err error
		if process == nil {
			process, err = p.start(ctx)
		}
		started := err == nil
		if started {
			if err = work(process); err == nil {
				return nil
			}
			process.Close()
			process = nil
		}
		slow := time.Since(began) >= longEnough && (attempt > 1 || !started)
		if ctx.Err() == nil && (attempt == attempts || slow) {
			return fmt.Errorf("%w %q %w", ErrEngine, strings.Join(p.command, " "), err)
		}
	}
	return context.Cause(ctx)
}

var errChanged = errors.New("has changed since its identity was noted")

// programStamp identifies the chess engine's program file and options. It is ""
// for a script or a command with arguments, which could run anything.
func (p *pool) programStamp() string {
	if len(p.command) > 1 {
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
	return fmt.Sprintf("%q %d %d %q %q", p.command[0], info.Size(), info.ModTime().UnixNano(), repeatable, p.options)
}
