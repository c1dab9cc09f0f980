package uci

import "strconv"

func chess960Option(on bool) Option { return Option{"UCI_Chess960", strconv.FormatBool(on)} }

// PlaysChess960 reports whether the chess engine can take a [Request] for Chess960.
func (e *Engine) PlaysChess960() bool { return e.Accepts(chess960Option(true)) }

// playGame tells the chess engine which game the next search is of, if the last was of the other.
func (e *Engine) playGame(chess960 bool) error {
	if chess960 == e.chess960 {
		return nil
	}
	command, err := e.setting(chess960Option(chess960))
	if err != nil {
		return err
	}
	e.chess960 = chess960
	return e.send(command)
}
