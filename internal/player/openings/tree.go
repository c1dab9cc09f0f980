package openings

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

// A Tree finds a player's games by any position in them, however it was reached. It does not change once made.
type Tree struct {
	Career

	seed   maphash.Seed
	visits []visit // by key, and then by game
	book   []int   // for each game, the plies before it left theory
}

// A visit is a game's first time in a position.
type visit struct {
	key       uint64
	game, ply int32
}

// NewTree takes time in proportion to all the moves. After that a position takes only that of the games which reached it.
func NewTree(career Career) *Tree {
	t := &Tree{Career: career, seed: maphash.MakeSeed()}
	for i, g := range t.Games {
		ply := int32(0)
		for board := range g.Line.Plies() {
			t.visits, ply = append(t.visits, visit{t.keyOf(g.Color, board), int32(i), ply}), ply+1
		}
		t.visits = append(t.visits, visit{t.keyOf(g.Color, g.Line.End()), int32(i), ply})
		t.book = append(t.book, predicates.BookPlies(g.Line))
	}
	slices.SortFunc(t.visits, func(a, b visit) int { return cmp.Or(cmp.Compare(a.key, b.key), int(a.game-b.game), int(a.ply-b.ply)) })
	t.visits = slices.CompactFunc(t.visits, func(a, b visit) bool { return a.key == b.key && a.game == b.game })
	return t
}

func (t *Tree) keyOf(color string, board *predicates.Board) uint64 {
	return maphash.String(t.seed, color) ^ maphash.Comparable(t.seed, board.Position())
}

func (t *Tree) visitsTo(color string, board *predicates.Board) []visit {
	key := t.keyOf(color, board)
	from, _ := slices.BinarySearchFunc(t.visits, key, func(v visit, key uint64) int { return cmp.Compare(v.key, key) })
	to := from
	for to < len(t.visits) && t.visits[to].key == key {
		to++
	}
	return t.visits[from:to]
}

// Figures say how some games went, for the player.
type Figures struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Score is the share of the points in those that are over, from 0 to 1.
	Score *float64 `json:"score"`
	// AfterTheory is the median score once a game has left the book. With too few games nothing is usual, and it is nil.
	AfterTheory    *scores.Score `json:"afterTheory"`
	LeftByPlayer   int           `json:"leftByPlayer"`
	LeftByOpponent int           `json:"leftByOpponent"`
	Unjudged       int           `json:"unjudged"`
}

func (t *Tree) figuresOf(visits []visit) Figures {
	f := Figures{Games: len(visits)}
	var standings []scores.Score
	for _, v := range visits {
		g := &t.Games[v.game]
		switch {
		case g.Result == "1/2-1/2":
			f.Draws++
		case g.Result != "1-0" && g.Result != "0-1":
		case (g.Result == "1-0") == (g.Color == "white"):
			f.Wins++
		default:
			f.Losses++
		}
		if !g.isJudged {
			f.Unjudged++
		}
		switch left := t.book[v.game]; {
		case left == len(g.Line.Moves), left == 0 && !g.Line.Start.Repeats(predicates.Start()): // it never left, or was never in it
			continue
		case g.isOwn(left):
			f.LeftByPlayer++
		default:
			f.LeftByOpponent++
		}
		if g.afterTheory != nil {
			standings = append(standings, *g.afterTheory)
		}
	}
	if over := f.Wins + f.Draws + f.Losses; over > 0 {
		f.Score = new((float64(f.Wins) + float64(f.Draws)/2) / float64(over))
	}
	if slices.Sort(standings); len(standings) > 0 && float64(len(standings)) >= t.Rules.Thresholds.BranchGames {
		f.AfterTheory = &standings[(len(standings)-1)/2]
	}
	return f
}

// A Node is a position, with the games that reached it and the moves that were played there.
type Node struct {
	FEN     string `json:"fen"`
	Opening string `json:"opening"`
	Figures
	Moves []Branch `json:"moves"` // the commonest first
}

// A Branch is a move, with the games in which it was played.
type Branch struct {
	record.Step
	Opening string `json:"opening"`
	Figures
	// IsPoor is set for a move of the player's that most of its reviews find so. Instead is then the move to play, if they know it.
	IsPoor  bool   `json:"isPoor"`
	Instead string `json:"instead,omitempty"`
	// Reached counts the games that came to the position after it, by any way. Next goes on with all of them.
	Reached int      `json:"reached"`
	Next    []Branch `json:"next,omitempty"`

	after *predicates.Board
}

// At returns a position in the games with a colour.
func (t *Tree) At(color string, board *predicates.Board) Node {
	visits, byMove := t.visitsTo(color, board), map[predicates.Move][]visit{}
	for _, v := range visits {
		if moves := t.Games[v.game].Line.Moves; int(v.ply) < len(moves) {
			byMove[moves[v.ply]] = append(byMove[moves[v.ply]], v)
		}
	}
	name, _ := predicates.OpeningOf(board)
	n := Node{FEN: board.FEN(), Opening: name.Name, Figures: t.figuresOf(visits), Moves: []Branch{}}
	for move, some := range byMove {
		b := Branch{Step: steps.Of(board, move), Figures: t.figuresOf(some), after: board.Play(move)}
		name, _ = predicates.OpeningOf(b.after)
		b.Opening, b.Reached = name.Name, len(t.visitsTo(color, b.after))
		b.IsPoor, b.Instead = t.verdictOn(some, b.Games-b.Unjudged)
		n.Moves = append(n.Moves, b)
	}
	slices.SortFunc(n.Moves, func(a, b Branch) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.SAN, b.SAN)) })
	return n
}

// verdictOn says whether the move that some games went on with is poor, and what is better.
func (t *Tree) verdictOn(visits []visit, judged int) (isPoor bool, instead string) {
	slips := 0
	for _, v := range visits {
		for _, slip := range t.Games[v.game].slips {
			if slip.Ply == int(v.ply)+1 {
				slips, instead = slips+1, cmp.Or(instead, slip.Better)
			}
		}
	}
	if slips == 0 || 2*slips < judged {
		return false, ""
	}
	return true, instead
}

// Reaching lists the last few games that reached a position, the latest first, each with the plies that it took.
func (t *Tree) Reaching(color string, board *predicates.Board, most int) (games []Game, plies []int) {
	visits := t.visitsTo(color, board)
	for _, v := range slices.Backward(visits[max(len(visits)-most, 0):]) {
		games, plies = append(games, t.Games[v.game]), append(plies, int(v.ply))
	}
	return games, plies
}

// Grown is [Tree.At] with all that follows often enough. Where lines meet, only the first goes on.
func (t *Tree) Grown(color string, board *predicates.Board) Node {
	n, limits := t.At(color, board), &t.Rules.Thresholds
	fewest := max(limits.BranchGames, limits.BranchShare*float64(n.Games))
	isGrown := map[predicates.Position]bool{board.Position(): true}
	var grow func(branches []Branch)
	grow = func(branches []Branch) {
		for i := range branches {
			if b := &branches[i]; float64(b.Reached) >= fewest && !isGrown[b.after.Position()] {
				isGrown[b.after.Position()] = true
				b.Next = slices.DeleteFunc(t.At(color, b.after).Moves, func(next Branch) bool { return float64(next.Games) < fewest })
				grow(b.Next)
			}
		}
	}
	grow(n.Moves)
	return n
}
