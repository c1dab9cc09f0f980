package workbench_test

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// A relay stands between a page and its server, so that a test can hold an answer back or lose it.
type relay struct {
	*httptest.Server
	mu     sync.Mutex
	gates  map[string]chan struct{} // by route: an open one holds its requests, and a nil one loses them
	stalls map[string]string        // by route: the text whose line ends the next answer
}

func newRelay(t *testing.T, address string) *relay {
	t.Helper()
	target, err := url.Parse(address)
	require.NoError(t, err)
	proxy, r := httputil.NewSingleHostReverseProxy(target), &relay{gates: map[string]chan struct{}{}, stalls: map[string]string{}}
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		// Once an answer starts, a server closes the request's body. A proxy that is still reading it then cuts the answer short.
		body, err := io.ReadAll(request.Body)
		if err != nil {
			return // the page has gone
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		r.mu.Lock()
		gate, isGated := r.gates[request.URL.Path]
		last := r.stalls[request.URL.Path]
		delete(r.stalls, request.URL.Path)
		r.mu.Unlock()
		if isGated && gate == nil {
			panic(http.ErrAbortHandler)
		} else if isGated {
			select {
			case <-gate:
			case <-t.Context().Done():
			}
		}
		if last != "" {
			w = &staller{ResponseWriter: w, last: last, done: request.Context().Done()}
		}
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(func() { r.CloseClientConnections(); r.Close() })
	return r
}

func (r *relay) gate(route string, gate chan struct{}) (release func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.gates["/workbench/"+route] = gate
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if delete(r.gates, "/workbench/"+route); gate != nil {
			close(gate)
		}
	}
}

// hold keeps the requests to a route of the workbench waiting.
func (r *relay) hold(route string) (release func()) { return r.gate(route, make(chan struct{})) }

// lose ends each connection that asks for a route, as a server that has stopped would.
func (r *relay) lose(route string) (mend func()) { return r.gate(route, nil) }

// stallAfter lets a route's next answer go no further than the line that holds a text.
func (r *relay) stallAfter(route, text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stalls["/workbench/"+route] = text
}

type staller struct {
	http.ResponseWriter
	last string
	done <-chan struct{}
	line []byte
}

func (s *staller) Write(p []byte) (int, error) {
	for part := range bytes.Lines(p) {
		if s.line = append(s.line, part...); !bytes.HasSuffix(part, []byte("\n")) {
			break
		}
		_, _ = s.ResponseWriter.Write(s.line)
		_ = http.NewResponseController(s.ResponseWriter).Flush()
		if bytes.Contains(s.line, []byte(s.last)) {
			<-s.done
			return 0, io.ErrClosedPipe
		}
		s.line = nil
	}
	return len(p), nil
}
