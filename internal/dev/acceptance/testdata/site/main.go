// Site is a program of another module that embeds kibitz. Its argument is the chess engine.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/rules"
)

const house = `
name: house
extends: lichess
badges:
  - label: early-queen
    when: [site.lessons < 3, 'move.piece == "queen"', isOnRim(move.to)]
    reason: "After {{ site.lessons }} lessons the queen goes to the rim."
`

// A store holds a score for the side to move, by the placement of the pieces.
type store map[string]engine.Score

func (s store) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	if score, ok := s[strings.Fields(q.Board.FEN())[0]]; ok {
		return engine.Reading{Score: score}, nil
	}
	return engine.Reading{}, engine.ErrUnknown
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	lessons := map[string]int{"Ana": 2}
	vocabulary := must(engine.Vocabulary{}.With(
		engine.Fact("site.lessons", "the lessons that the mover has taken", func(s engine.Subject) (int, error) {
			if n, ok := lessons[s.Game().Tags[s.Board().Turn().Name()]]; ok {
				return n, nil
			}
			return 0, fmt.Errorf("a guest's lessons are %w", engine.ErrUnknown)
		}),
		engine.Predicate1("isOnRim", "Whether a square is on the a-file or the h-file.", func(s chess.Square) (bool, error) {
			return s.File() == chess.FileA || s.File() == chess.FileH, nil
		}),
	))
	loader := engine.Loader{Builtins: rules.FS, Vocabulary: vocabulary}
	_, err := loader.Parse("typo.yaml", []byte(`badges: [{label: x, when: 'site.lessons == "two"'}]`))
	fmt.Println("type-checked:", err != nil)

	game := must(kibitz.NewGame("", "e4", "e5", "Bc4", "Nc6", "Qh5", "g8f6", "Qxf7#"))
	game.Tags["White"], game.Tags["Black"] = "Ana", "Ben"
	afterQh5 := strings.Fields(predicates.Line{Moves: game.Moves[:5]}.End().FEN())[0]
	reviewer := kibitz.New(kibitz.Config{Engine: os.Args[1], NoCache: true, Evidence: store{afterQh5: engine.Centipawns(77)}})
	defer reviewer.Close()
	options := kibitz.Options{Rules: []*engine.Rules{must(loader.Parse("house.yaml", []byte(house)))}, Depth: 6}
	if err := reviewer.ReviewGame(context.Background(), options, game); err != nil {
		log.Fatal(err)
	}

	var stored kibitz.Record
	if err := json.Unmarshal(must(json.Marshal(must(game.AsRecord()))), &stored); err != nil {
		log.Fatal(err)
	}
	verdicts := stored.Reviews[0].Verdicts
	fmt.Println("from the store:", stored.Moves[4].SAN, verdicts[4].Eval)
	fmt.Println("from the chess engine:", stored.Moves[5].SAN, verdicts[5].Eval, verdicts[5].Grade, stored.Nodes > 0)
	fmt.Println(verdicts[4].Badge+":", verdicts[4].Reason)
	fmt.Println(stored.Reviews[0].Gaps)
}
