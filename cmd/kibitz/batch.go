package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// A batchRow is a move with its own evidence.
type batchRow struct {
	FEN   string        `json:"fen"`
	Move  string        `json:"move"`
	Lines []batchLine   `json:"lines"`
	After *engine.Score `json:"after"`
}

type batchLine engine.Record

func (l *batchLine) UnmarshalJSON(data []byte) error {
	var first struct{ Move string }
	err := errors.Join(json.Unmarshal(data, &first), json.Unmarshal(data, &l.Score))
	l.Moves = strings.Fields(first.Move)
	return err
}

// classifyBatch writes one line for each line read. A row that cannot be judged
// gives an object with the error, so that the two files stay in step.
func classifyBatch(ctx context.Context, rules *engine.Rules, path string) error {
	const longestRow = 1 << 20
	input, err := openOne(path)
	if err != nil {
		return err
	}
	defer input.Close()
	rows, out := bufio.NewScanner(text.FromUTF16(input)), dataOut()
	rows.Buffer(nil, longestRow)
	line, judged, failed := 0, 0, 0
	for rows.Scan() && ctx.Err() == nil {
		line++
		row := strings.TrimSpace(strings.TrimPrefix(rows.Text(), "\ufeff"))
		if row == "" {
			continue
		}
		verdict, err := judgeRow(ctx, rules, row)
		if err == nil {
			judged++
			err = report.WriteJSON(out, verdict)
		} else {
			failed++
			complain(fmt.Errorf("%s: line %d: %w", path, line, err))
			err = report.WriteJSON(out, struct {
				Line  int    `json:"line"`
				Error string `json:"error"`
			}{line, err.Error()})
		}
		if err != nil {
			return err
		}
	}
	switch err := errors.Join(rows.Err(), ctx.Err()); {
	case err != nil:
		return fmt.Errorf("%s: line %d: %w", path, line+1, err)
	case judged == 0:
		return fmt.Errorf("%s: no move could be judged", path)
	case failed > 0:
		return exitStatus(exitIncomplete)
	default:
		return nil
	}
}

func judgeRow(ctx context.Context, rules *engine.Rules, source string) (*engine.Verdict, error) {
	var row batchRow
	if err := json.Unmarshal([]byte(source), &row); err != nil {
		return nil, fmt.Errorf("not a JSON row: %w", err)
	}
	if row.FEN == "" || row.Move == "" || len(row.Lines) == 0 {
		return nil, errors.New(`a row needs "fen", "move" and "lines"`)
	}
	line, err := predicates.ParseLine(row.FEN, row.Move)
	if err != nil {
		return nil, err
	}
	evidence := engine.Recorded{engine.ProbeTop: (*engine.Record)(&row.Lines[0]), engine.ProbeSecond: nil}
	if len(row.Lines) > 1 {
		evidence[engine.ProbeSecond] = (*engine.Record)(&row.Lines[1])
	}
	if row.After != nil {
		evidence[engine.ProbeAfter] = &engine.Record{Score: *row.After}
	}
	return rules.Judge(ctx, engine.Game{Line: line}, 0, evidence, engine.Options{})
}
