package pgn

import "io"

// Decompress has nothing to undo in a page, which hands over text.
func Decompress(r io.Reader) (io.Reader, error) { return r, nil }
