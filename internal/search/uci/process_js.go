package uci

import (
	"context"
	"errors"
)

// Start has no way to run a command in a page, which links its chess engines by [Greet].
func Start(context.Context, []string, Patience) (*Engine, error) { return nil, errors.ErrUnsupported }
