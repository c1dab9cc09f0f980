package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/output/asjson"
)

// A batchError is not one row's fault, and ends the batch.
type batchError struct{ error }

// answerBatch writes one line of JSON for each row of a file. A row with no answer gives
// an object with the error, so that the two files stay in step.
func answerBatch[T any](ctx context.Context, path string, answer func(row []byte) (T, error)) error {
	if outfile.IsOpenAs(path, os.Stdout) {
		return errors.New("standard output is also the input")
	}
	input, err := openOne(path)
	if err != nil {
		return err
	}
	defer input.Close()
	out, answered, failed := dataOut(), 0, 0
	for row, err := range batch.Rows(input) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return fmt.Errorf("%s: line %d: %w", path, row.Line, err)
		}
		value, err := answer(row.JSON)
		if fatal, ok := errors.AsType[batchError](err); ok {
			return fatal.error
		}
		if err == nil {
			answered++
			err = asjson.Line(out, value)
		} else {
			failed++
			complain(fmt.Errorf("%s: line %d: %w", path, row.Line, err))
			err = asjson.Line(out, row.Failure(err))
		}
		if err != nil {
			return err
		}
	}
	switch {
	case answered == 0:
		return fmt.Errorf("%s: no row could be answered", path)
	case failed > 0:
		return exitStatus(exitIncomplete)
	default:
		return nil
	}
}
