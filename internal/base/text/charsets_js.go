package text

import "golang.org/x/text/encoding"

// A page hands over text and never bytes, so it is spared the tables of the character sets.

func guessAt([]byte) Encoding { return latin1 }

func codecOf(Encoding) encoding.Encoding { return nil }

// Fit leaves a text as it is, since all is UTF-8.
func (Encoding) Fit(s string) string { return s }
