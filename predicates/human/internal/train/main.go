// Train makes the weights of package human from rated games. `make human` runs it.
//
//	train [flags] GAMES.pgn WEIGHTS
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/predicates/human/internal/network"
)

func main() {
	var c course
	flag.Uint64Var(&c.seed, "seed", 1, "the seed of every random choice")
	flag.IntVar(&c.epochs, "epochs", 1, "how often to go through the games")
	flag.Float64Var(&c.share, "share", 0.33, "the share of a game's moves to learn from each time, picked at random")
	flag.IntVar(&c.batch, "batch", 512, "the positions for each step")
	flag.Float64Var(&c.rate, "rate", 0.004, "the highest learning rate")
	flag.Parse()
	if flag.NArg() != 2 || c.epochs < 1 || c.batch < 1 || !(c.share > 0 && c.share <= 1) || !(c.rate > 0) {
		fmt.Fprintln(os.Stderr, "usage: train [flags] GAMES.pgn WEIGHTS")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := run(c, flag.Arg(0), flag.Arg(1), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(c course, gamesPath, weightsPath string, progress io.Writer) error {
	games, err := corpus.Read(gamesPath)
	if err != nil {
		return err
	}
	if len(games[corpus.Training]) == 0 {
		return errors.New(gamesPath + " has no rated games to learn from")
	}
	w := c.train(games[corpus.Training], progress)
	file, err := network.Encode(w.rows, &w.Layers)
	if err != nil {
		return err
	}
	rounded, err := network.Decode(file)
	if err != nil {
		return err
	}
	fmt.Fprintln(progress, "validation:", examine(rounded, games[corpus.Validation]))
	return os.WriteFile(weightsPath, file, 0o644)
}
