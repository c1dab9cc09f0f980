package workbench

import (
	"bytes"
	"net"
	"net/http"
)

// A boundedBuffer holds an answer until it is known to be whole. It keeps it in pieces, so
// that it never needs twice the memory.
type boundedBuffer struct {
	pieces net.Buffers
	room   int
	full   error // what a write gets once there is no room
}

func newAnswerBuffer() *boundedBuffer {
	return &boundedBuffer{room: maxAnswerBytes, full: statusError(http.StatusRequestEntityTooLarge,
		"the answer would be over the limit of %d MB: ask for fewer games or rule sets, or use kibitz review", maxAnswerBytes>>20)}
}

func (b *boundedBuffer) Write(p []byte) (int, error) {
	b.room -= len(p)
	if b.room < 0 {
		return 0, b.full
	}
	b.pieces = append(b.pieces, bytes.Clone(p))
	return len(p), nil
}

func (b *boundedBuffer) bytes() []byte { return bytes.Join(b.pieces, nil) }

func (b *boundedBuffer) send(w http.ResponseWriter, contentType string) error {
	w.Header().Set("Content-Type", contentType+"; charset=utf-8")
	_, err := b.pieces.WriteTo(w)
	return err
}
