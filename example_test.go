package kibitz_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
)

// A game that carries its own evaluations needs no chess engine.
func Example() {
	const game = `1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Bc4 {[%eval 0.1]} Nc6 {[%eval 0.2]}
		3. Qh5 {[%eval -0.2]} Nf6 {[%eval #1]} 4. Qxf7# 1-0`

	rules, err := kibitz.LoadRules("lichess", "inaccuracyDrop=0.05")
	if err != nil {
		log.Fatal(err)
	}
	reviewer := kibitz.New(kibitz.Config{})
	defer reviewer.Close()

	options := kibitz.Options{Rules: []*engine.Rules{rules}, NoEngine: true}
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
	// Qh5 - inaccuracy - White's score goes from +0.20 to -0.20.
	// Nf6 - blunder - Black's score goes from +0.20 to mated in 1.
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
	// Puts the queen on g8, where it can be taken. Taking it allows mate in 1: Rxg8 Nf7#.
}

// Each move gets its live verdict as it is played. The review at the end leaves
// one badge for the whole combination.
func ExampleReviewer_Follow() {
	ctx := context.Background()
	rules, _ := kibitz.LoadRules("lobbychess")
	reviewer := kibitz.New(kibitz.Config{NoCache: true})
	defer reviewer.Close()

	live, err := reviewer.Follow(ctx, kibitz.Options{Rules: []*engine.Rules{rules}}, "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1")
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
