// Strength makes the weights of package strength from rated games. `make human` runs it.
//
//	strength GAMES.pgn WEIGHTS
package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"

	"github.com/kibitz/kibitz/internal/dev/corpus"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: strength GAMES.pgn WEIGHTS")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "strength:", err)
		os.Exit(1)
	}
}

func run(gamesPath, weightsPath string) error {
	games, err := corpus.Read(gamesPath)
	if err != nil {
		return err
	} else if len(games[corpus.Validation]) == 0 {
		return errors.New(gamesPath + " has too few rated games to learn from")
	}
	model := learn(games[corpus.Training])
	calibrate(model, games[corpus.Validation])
	fmt.Printf("mean %.0f, spread %.0f, scales %.3f\n", model.Mean, model.Spread, model.Scales)
	file, err := binary.Append(nil, binary.LittleEndian, model)
	if err != nil {
		return err
	}
	return os.WriteFile(weightsPath, file, 0o644)
}
