package analysis

import "errors"

// A page has neither files nor programs. It hands over a store and links in their place.

func fileKeeper(Config) keeper { return storeKeeper{} }

// Find finds nothing.
func Find(string) ([]string, error) { return nil, errors.ErrUnsupported }
