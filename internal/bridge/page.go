package bridge

import (
	"cmp"
	"context"
	"io"
	"sync"
)

// A page lends its chess engines and its store.
type page struct {
	send func(outgoing)

	mu      sync.Mutex
	last    int // of the IDs
	links   map[int]*link
	waiting map[int]chan string
	// The newest searches are kept here too, so that a live game and a change of rules need no store.
	recent, older map[string]string
	hasStore      bool
}

func newPage(send func(outgoing)) *page {
	return &page{send: send, links: map[int]*link{}, waiting: map[int]chan string{}, recent: map[string]string{}}
}

func (p *page) take(in incoming) {
	p.mu.Lock()
	l, waiting := p.links[in.ID], p.waiting[in.ID]
	delete(p.waiting, in.ID)
	p.hasStore = p.hasStore || in.Kind == "store"
	p.mu.Unlock()
	switch {
	case in.Kind == "found" && waiting != nil:
		waiting <- in.Text
	case in.Kind == "heard" && l != nil:
		_, _ = io.WriteString(l.heard, in.Text+"\n") // it may just have been closed
	case in.Kind == "died" && l != nil:
		l.fate = in.Text
		_ = l.heard.Close()
	}
}

func (p *page) warn(err error) { p.send(outgoing{Kind: "warning", Text: err.Error()}) }

// A link leads to one of the page's chess engines.
type link struct {
	*io.PipeReader
	heard *io.PipeWriter
	page  *page
	id    int
	fate  string
}

func (p *page) connect(context.Context) (io.ReadWriteCloser, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.last++
	l := &link{page: p, id: p.last}
	l.PipeReader, l.heard = io.Pipe()
	p.links[l.id] = l
	p.send(outgoing{ID: l.id, Kind: "link"})
	return l, nil
}

func (l *link) Write(commands []byte) (int, error) {
	l.page.send(outgoing{ID: l.id, Kind: "say", Text: string(commands)})
	return len(commands), nil
}

func (l *link) Close() error {
	l.page.mu.Lock()
	defer l.page.mu.Unlock()
	delete(l.page.links, l.id)
	l.page.send(outgoing{ID: l.id, Kind: "unlink"})
	return l.PipeReader.Close()
}

// Fate is the error that the chess engine's worker has reported.
func (l *link) Fate() string { return l.fate }

// Get implements [kibitz.Store].
func (p *page) Get(ctx context.Context, key string) string {
	p.mu.Lock()
	value := cmp.Or(p.recent[key], p.older[key])
	if value != "" || !p.hasStore {
		p.mu.Unlock()
		return value
	}
	p.last++
	found := make(chan string, 1)
	p.waiting[p.last] = found
	p.send(outgoing{ID: p.last, Kind: "get", Key: key})
	p.mu.Unlock()
	select {
	case value = <-found:
	case <-ctx.Done():
	}
	return value
}

// Put implements [kibitz.Store].
func (p *page) Put(_ context.Context, key, value string) {
	const aGeneration = 5000 // about ten games
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.recent) == aGeneration {
		p.recent, p.older = map[string]string{}, p.recent
	}
	p.recent[key] = value
	if p.hasStore {
		p.send(outgoing{Kind: "set", Key: key, Text: value})
	}
}
