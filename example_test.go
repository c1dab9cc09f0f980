package kibitz_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/rules"
)

// A game that carries its own evaluations needs no chess engine.
func Example() {
	const game = `1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Bc4 {[%eval 0.1]} Nc6 {[%eval 0.2]}
		3. Qh5 {[%eval -0.2]} Nf6 {[%eval #1]} 4. Qxf7# 1-0`

	set, err := kibitz.LoadRules("lichess", "inaccuracyDrop=0.05")
	if err != nil {
		log.Fatal(err)
	}
	reviewer := kibitz.New(kibitz.Config{})
	defer reviewer.Close()

	options := kibitz.Options{Rules: []*engine.Rules{set}, NoEngine: true}
	for game, err := range reviewer.Review(context.Background(), options, kibitz.Input{Name: "game", Reader: strings.NewReader(game)}) {
		if err != nil || game.Err != nil {
			fmt.Println("not reviewed")
			continue
		}
		for _, v := range game.Reviews[0].Verdicts {
			if v.Grade != "" {
				fmt.Println(v.SAN, "-", v.Grade, "-", v.Reason)
			}
		}
	}
	// Output:
	// Qh5 - inaccuracy - White loses ground, and is still level.
	// Nf6 - blunder - Black goes from level to losing.
}

func ExampleReviewer_Classify() {
	reviewer := kibitz.New(kibitz.Config{NoCache: true})
	defer reviewer.Close()

	v, err := reviewer.Classify(context.Background(), kibitz.Options{}, "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1", "Qg8+")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(v.Badge, v.Motifs)
	fmt.Println(v.Reason)
	// Output:
	// brilliant [sacrifice]
	// Puts the queen on g8, where it can be taken. Taking the queen allows mate in 1: 1...Rxg8 2.Nf7#.
}

// Each move gets its live verdict as it is played. The review at the end leaves
// one badge for the whole combination.
func ExampleReviewer_Follow() {
	ctx := context.Background()
	set, _ := kibitz.LoadRules("lobbychess")
	reviewer := kibitz.New(kibitz.Config{NoCache: true})
	defer reviewer.Close()

	live, err := reviewer.Follow(ctx, kibitz.Options{Rules: []*engine.Rules{set}}, "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1")
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, move := range []string{"Qg8+", "Rxg8", "Nf7#"} {
		if v, err := live.Play(ctx, move); err == nil {
			fmt.Println("live:", v.SAN, v.Label())
		}
	}
	if game, err := live.Review(ctx); err == nil {
		for _, v := range game.Reviews[0].Verdicts {
			fmt.Println("reviewed:", v.SAN, v.Label())
		}
	}
	// Output:
	// live: Qg8+ brilliant
	// live: Rxg8 best
	// live: Nf7# great
	// reviewed: Qg8+ brilliant
	// reviewed: Rxg8 best
	// reviewed: Nf7# best
}

func ExampleReviewer_ReviewGame() {
	ctx := context.Background()
	reviewer := kibitz.New(kibitz.Config{NoCache: true})
	defer reviewer.Close()

	game, err := kibitz.NewGame("", "f3", "e5", "g2g4", "Qh4#")
	if err != nil {
		log.Fatal(err)
	}
	game.Tags["White"], game.WhiteRating = "Ana", 900
	if err := reviewer.ReviewGame(ctx, kibitz.Options{Effort: kibitz.Quick}, game); err != nil {
		log.Fatal(err)
	}
	v := game.Reviews[0].Verdicts[2]
	fmt.Println(game.Result, v.SAN, v.Grade)
	// Output: 0-1 g4 blunder
}

// A program adds a fact and a predicate of its own, which its rule files can then use.
func Example_vocabulary() {
	pupils := map[string]bool{"Ana": true}
	vocabulary, err := engine.Vocabulary{}.With(
		engine.Fact("club.isPupil", "the mover is a pupil", func(s engine.Subject) (bool, error) {
			return pupils[s.Game().Tags[s.Board().Turn().Name()]], nil
		}),
		engine.Predicate1("isOnRim", "Whether a square is on the a-file or the h-file.", func(s chess.Square) (bool, error) {
			return s.File() == chess.FileA || s.File() == chess.FileH, nil
		}),
	)
	if err != nil {
		log.Fatal(err)
	}
	set, err := engine.Loader{Builtins: rules.FS, Vocabulary: vocabulary}.Parse("club.yaml", []byte(`
extends: lichess
badges:
  - label: dim-knight
    when: [club.isPupil, 'move.piece == "knight"', isOnRim(move.to)]
    reason: A knight on the rim is dim.
`))
	if err != nil {
		log.Fatal(err)
	}

	reviewer := kibitz.New(kibitz.Config{NoCache: true})
	defer reviewer.Close()
	game, _ := kibitz.NewGame("", "Nh3", "Na6")
	game.Tags["White"], game.Tags["Black"] = "Ana", "Ben"
	if err := reviewer.ReviewGame(context.Background(), kibitz.Options{Rules: []*engine.Rules{set}, Depth: 6}, game); err != nil {
		log.Fatal(err)
	}
	for _, v := range game.Reviews[0].Verdicts {
		fmt.Printf("%s %q\n", v.SAN, v.Badge)
	}
	// Output:
	// Nh3 "dim-knight"
	// Na6 ""
}

// scoreStore holds a score for the side to move, by FEN.
type scoreStore map[string]engine.Score

func (s scoreStore) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	if score, ok := s[q.Board.FEN()]; ok {
		return engine.Reading{Score: score}, nil
	}
	return engine.Reading{}, engine.ErrUnknown
}

// The store has the score after 1.f3, and the chess engine supplies the rest.
func Example_storedEvidence() {
	store := scoreStore{"rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1": engine.Centipawns(64)}
	reviewer := kibitz.New(kibitz.Config{Evidence: store, NoCache: true})
	defer reviewer.Close()

	game, _ := kibitz.NewGame("", "f3", "e5", "g4")
	if err := reviewer.ReviewGame(context.Background(), kibitz.Options{Depth: 6}, game); err != nil {
		log.Fatal(err)
	}
	verdicts := game.Reviews[0].Verdicts
	fmt.Println(verdicts[0].Eval, verdicts[2].Eval)
	// Output: -0.64 #-1
}

func ExampleLive_PlayTimed() {
	ctx := context.Background()
	set, _ := engine.Loader{Builtins: rules.FS}.Parse("blitz.yaml", []byte(`
extends: lichess
badges:
  - {label: hasty, when: ['grade == "blunder"', clock.spent < 2], reason: "Played in {{ clock.spent }} s."}
`))
	reviewer := kibitz.New(kibitz.Config{NoCache: true})
	defer reviewer.Close()

	live, err := reviewer.Follow(ctx, kibitz.Options{Rules: []*engine.Rules{set}, Effort: kibitz.Quick}, "")
	if err != nil {
		log.Fatal(err)
	}
	live.Tags["TimeControl"] = "180+2"
	play := func(move string, left time.Duration) {
		v, err := live.PlayTimed(ctx, move, left)
		if err != nil {
			log.Fatal(err)
		}
		if v.Grade == "blunder" {
			fmt.Println(v.SAN, v.Label())
		}
	}
	play("f3", 180*time.Second)
	play("e5", 180*time.Second)
	play("g4", 181*time.Second)
	live.TakeBack()
	play("g4", 150*time.Second)
	// Output:
	// g4 hasty
	// g4 blunder
}

// A stored review is written out later, with no rules and no chess engine.
func ExampleGame_AsRecord() {
	set, _ := kibitz.LoadRules("lichess")
	reviewer := kibitz.New(kibitz.Config{})
	defer reviewer.Close()
	var game *kibitz.Game
	input := kibitz.Input{Reader: strings.NewReader(`[White "Ana"] 1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} *`)}
	for reviewed, err := range reviewer.Review(context.Background(), kibitz.Options{Rules: []*engine.Rules{set}, NoEngine: true}, input) {
		if game = reviewed; err != nil {
			log.Fatal(err)
		}
	}

	record, err := game.AsRecord()
	if err != nil {
		log.Fatal(err)
	}
	data, err := json.Marshal(record)
	if err != nil {
		log.Fatal(err)
	}

	var stored kibitz.Record
	if err := json.Unmarshal(data, &stored); err != nil {
		log.Fatal(err)
	}
	fmt.Println(stored.Moves[1].SAN, stored.Reviews[0].Verdicts[1].Eval)
	if err := stored.WritePGN(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// e5 +0.20
	// [White "Ana"]
	//
	// 1. e4 {[%eval 0.2]} 1... e5 {[%eval 0.2]} *
}
