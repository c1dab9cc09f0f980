// Package bridge serves a page from inside a worker. All that passes between them is messages of JSON: calls and their answers,
// the lines of the page's chess engines, and the searches in its store. internal/ui/src/package is the other end.
package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// An incoming message is a call, or else news for one that is under way.
type incoming struct {
	ID   int    `json:"id"` // of the call, the link or the question to the store
	Kind string `json:"kind"`
	Text string `json:"text"`
	request
}

// An outgoing message has the ID of the call, the link or the question that it is about.
type outgoing struct {
	ID     int             `json:"id"`
	Kind   string          `json:"kind"`
	Text   string          `json:"text,omitempty"`
	Key    string          `json:"key,omitempty"`
	Value  json.RawMessage `json:"value,omitempty"`
	Faults engine.Faults   `json:"faults,omitempty"`
}

// A Bridge is one reviewer of a page.
type Bridge struct {
	post func(message []byte)
	page *page

	mu      sync.Mutex
	cancels map[int]context.CancelFunc
	rules   *engine.Rules
	crew    *crew
}

// New returns a bridge that posts its messages by a function.
func New(post func(message []byte)) *Bridge {
	b := &Bridge{post: post, cancels: map[int]context.CancelFunc{}}
	b.page = newPage(b.send)
	return b
}

func (b *Bridge) send(message outgoing) {
	data, _ := json.Marshal(message) //nolint:errchkjson // its value has been marshalled
	b.post(data)
}

// Take handles the next message, and returns without waiting for a call to end.
func (b *Bridge) Take(message []byte) {
	var in incoming
	err := batch.PlainJSONError(json.Unmarshal(message, &in))
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case err != nil:
		b.answer(in.ID, nil, err)
	case in.Kind == "cancel" && b.cancels[in.ID] != nil:
		b.cancels[in.ID]()
	case in.Kind == "rules": // at once, so that the next call has them
		b.answer(in.ID, nil, b.load(in))
	case calls[in.Kind] != nil:
		b.start(in)
	default:
		b.page.take(in)
	}
}

func (b *Bridge) start(in incoming) {
	ctx, cancel := context.WithCancel(context.Background())
	b.cancels[in.ID], b.crew = cancel, b.crew.fitFor(in.Engines, b.page)
	c := &call{incoming: in, rules: b.rules, reviewer: b.crew.reviewer, send: b.send}
	leave := b.crew.join()
	go func() {
		value, err := calls[in.Kind](c, ctx)
		b.mu.Lock()
		defer b.mu.Unlock()
		cancel()
		delete(b.cancels, in.ID)
		leave()
		b.answer(in.ID, value, err)
	}()
}

func (b *Bridge) answer(id int, value json.RawMessage, err error) {
	if err != nil {
		faults, _ := errors.AsType[engine.Faults](err)
		b.send(outgoing{ID: id, Kind: "failed", Text: err.Error(), Faults: faults})
		return
	}
	b.send(outgoing{ID: id, Kind: "done", Value: value})
}

// load takes the name of a built-in rule set, or the text of a rule file. After a fault the rules stay as they were.
func (b *Bridge) load(in incoming) (err error) {
	loader, rules := ruleset.Loader, (*engine.Rules)(nil)
	loader.Beside = in.Packs
	if strings.ContainsAny(in.Text, ":\n") {
		rules, err = loader.Parse("rules.yaml", []byte(in.Text), in.Settings...)
	} else if rules, err = ruleset.Builtin(in.Text); err == nil && len(in.Settings) > 0 {
		rules, err = rules.With(in.Settings...)
	}
	if err == nil {
		b.rules = rules
	}
	return err
}

// A crew is a reviewer for some number of chess engines. The page has fewer once one has died, and then gets another crew.
type crew struct {
	reviewer *kibitz.Reviewer
	engines  int
	calls    sync.WaitGroup
}

func (c *crew) fitFor(engines int, p *page) *crew {
	if c != nil && c.engines == engines {
		return c
	} else if c != nil {
		go func() {
			c.calls.Wait()
			c.reviewer.Close()
		}()
	}
	return &crew{engines: engines, reviewer: kibitz.New(kibitz.Config{Connect: p.connect, Store: p, Jobs: max(engines, 1), Warn: p.warn})}
}

func (c *crew) join() (leave func()) {
	c.calls.Add(1)
	return c.calls.Done
}
