package web_test

import (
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
	mu    sync.Mutex
	gates map[string]chan struct{} // by route: an open one holds its requests, and a nil one loses them
}

func newRelay(t *testing.T, address string) *relay {
	t.Helper()
	target, err := url.Parse(address)
	require.NoError(t, err)
	proxy, r := httputil.NewSingleHostReverseProxy(target), &relay{gates: map[string]chan struct{}{}}
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		gate, isGated := r.gates[request.URL.Path]
		r.mu.Unlock()
		if isGated && gate == nil {
			panic(http.ErrAbortHandler)
		} else if isGated {
			select {
			case <-gate:
			case <-t.Context().Done():
			}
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
