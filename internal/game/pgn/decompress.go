//go:build !js

package pgn

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"
)

// Decompress undoes gzip, bzip2 or Zstandard, told by the first bytes and not
// by a file's name, so that standard input works too.
func Decompress(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	magic, err := buffered.Peek(4)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		return gzip.NewReader(buffered)
	case bytes.HasPrefix(magic, []byte("BZh")):
		return bzip2.NewReader(buffered), nil
	case bytes.Equal(magic, []byte("\x28\xb5\x2f\xfd")), bytes.Equal(magic, []byte("\x50\x2a\x4d\x18")):
		// A decoder with a concurrency of 1 starts no goroutine and needs no Close.
		return zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1))
	case bytes.Equal(magic, []byte("PK\x03\x04")):
		return nil, errors.New("no game found: this is a zip archive, so unpack it first")
	default:
		return buffered, nil
	}
}
