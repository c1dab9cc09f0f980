package workbench

import (
	"cmp"
	"encoding/json"
	"net/http"
	"sync"
)

// A stream answers with lines of JSON, each sent at once. Goroutines may share one.
type stream[Line any] struct {
	mu sync.Mutex
	w  http.ResponseWriter
}

func streamTo[Line any](w http.ResponseWriter) *stream[Line] {
	w.Header().Set("Content-Type", contentTypes["json"])
	return &stream[Line]{w: w}
}

// send reports no failure, since a lost client cancels the request's context.
func (s *stream[Line]) send(line Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = cmp.Or(json.NewEncoder(s.w).Encode(line), http.NewResponseController(s.w).Flush())
}
