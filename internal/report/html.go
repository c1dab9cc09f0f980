package report

import (
	"io"

	"github.com/kibitz/kibitz"
)

type htmlReport struct{ w io.Writer }

func (r *htmlReport) Add(g *kibitz.Game) error { return nil }
func (r *htmlReport) Finish() error            { return nil }
