package workbench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
)

// An httpError is an error with the status that it deserves. Any other error is
// the server's own.
type httpError struct {
	status int
	error
}

func (e httpError) Unwrap() error { return e.error }

func statusError(status int, format string, args ...any) error {
	return httpError{status, fmt.Errorf(format, args...)}
}

func badRequest(format string, args ...any) error {
	return statusError(http.StatusBadRequest, format, args...)
}

type problem struct {
	Error  string        `json:"error"`
	Faults engine.Faults `json:"faults,omitempty"`
}

func statusOf(err error) int {
	if known, ok := errors.AsType[httpError](err); ok {
		return known.status
	}
	if _, isFaulty := errors.AsType[engine.Faults](err); isFaulty {
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

func refuse(w http.ResponseWriter, err error) {
	faults, _ := errors.AsType[engine.Faults](err)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(statusOf(err))
	_ = answer(w, problem{err.Error(), faults}) // the client has gone
}

func answer[T any](w http.ResponseWriter, value T) error {
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(value)
}

func get[T any](list func() T) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _ = answer(w, list()) } // the client has gone
}

// post reads a bounded JSON request, and does its work in one of a few slots.
func post[T any](s *server, work func(context.Context, http.ResponseWriter, T) error) http.HandlerFunc {
	return s.postBytes(func(ctx context.Context, w http.ResponseWriter, body []byte) error {
		request, err := decode[T](body)
		if err != nil {
			return err
		}
		return work(ctx, w, request)
	})
}

func (s *server) postBytes(work func(context.Context, http.ResponseWriter, []byte) error) http.HandlerFunc {
	return s.postUpTo(maxRequestBytes, work)
}

func (s *server) postUpTo(limit int64, work func(context.Context, http.ResponseWriter, []byte) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.working.Add(1)
		defer s.working.Done()
		// Reading the body to its end is what lets the server notice a closed connection.
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			refuse(w, overLimit(limit))
			return
		} else if err != nil {
			refuse(w, badRequest("the request could not be read: %w", err))
			return
		}
		select {
		case s.slots <- struct{}{}:
			defer func() { <-s.slots }()
		default:
			w.Header().Set("Retry-After", "5")
			refuse(w, statusError(http.StatusTooManyRequests, "%d requests are in progress already: try again shortly", maxInProgress))
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), maxDuration)
		defer cancel()
		if err := work(ctx, w, body); err != nil && r.Context().Err() == nil {
			refuse(w, err)
		}
	}
}

func overLimit(limit int64) error {
	return statusError(http.StatusRequestEntityTooLarge, "the request is over the limit of %d MB", limit>>20)
}

func decode[T any](body []byte) (request T, err error) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return request, badRequest("the request is not the JSON expected: %w", batch.PlainJSONError(err))
	}
	return request, nil
}

// withJSONErrors has a mux's own refusals, 404 and 405, look like any other.
func withJSONErrors(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		refusal, pattern := mux.Handler(r)
		if pattern != "" {
			mux.ServeHTTP(w, r)
			return
		}
		status := &statusOnly{ResponseWriter: w}
		refusal.ServeHTTP(status, r)
		if allowed := w.Header().Get("Allow"); allowed != "" {
			refuse(w, statusError(status.code, "%.80s takes %s, not %s", r.URL.Path, allowed, r.Method))
		} else {
			refuse(w, statusError(http.StatusNotFound, "there is no route %.80s", r.URL.Path))
		}
	})
}

// statusOnly keeps a handler's headers and status, and drops its body.
type statusOnly struct {
	http.ResponseWriter
	code int
}

func (s *statusOnly) WriteHeader(code int)        { s.code = code }
func (s *statusOnly) Write(p []byte) (int, error) { return len(p), nil }
