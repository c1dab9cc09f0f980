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
	out := dataOut()
	return eachRow(ctx, path, func(row batch.Row) error {
		value, err := answer(row.JSON)
		var unwritten error
		if _, isFatal := errors.AsType[batchError](err); err == nil {
			unwritten = asjson.Line(out, value)
		} else if !isFatal {
			unwritten = asjson.Line(out, row.Failure(err))
		}
		if unwritten != nil {
			return batchError{unwritten}
		}
		return err
	})
}

// eachRow reports a row that fails, and goes on.
func eachRow(ctx context.Context, path string, take func(batch.Row) error) error {
	input, err := openOne(path)
	if err != nil {
		return err
	}
	defer input.Close()
	answered, failed := 0, 0
	for row, err := range batch.Rows(input) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return fmt.Errorf("%s: line %d: %w", path, row.Line, err)
		}
		err := take(row)
		if fatal, ok := errors.AsType[batchError](err); ok {
			return fatal.error
		} else if err != nil {
			failed++
			complain(fmt.Errorf("%s: line %d: %w", path, row.Line, err))
		} else {
			answered++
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
