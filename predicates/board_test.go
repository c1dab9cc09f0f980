package predicates

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// Property tests are seeded, unless the command line gives another seed.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "25")
	os.Exit(m.Run())
}

func board(tb testing.TB, fen string) *Board {
	tb.Helper()
	b, err := ParseFEN(fen)
	require.NoError(tb, err)
	return b
}

func move(tb testing.TB, b *Board, text string) Move {
	tb.Helper()
	m, err := b.ParseMove(text)
	require.NoError(tb, err, text)
	return m
}

func square(name string) chess.Square {
	sq, _ := ParseSquare(name)
	return sq
}

// tricky positions are rich in castling, en passant, pins and promotions.
var tricky = []string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
	"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
}

func libraryPosition(t require.TestingT, fen string) *chess.Position {
	var position chess.Position
	require.NoError(t, position.UnmarshalText([]byte(fen)))
	return &position
}

// randomGame plays a game on both the view and notnil/chess, and checks each
// position on the way.
func randomGame(t *testing.T, check func(t *rapid.T, b *Board, position *chess.Position)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		position := libraryPosition(t, rapid.SampledFrom(tricky).Draw(t, "start"))
		b, err := ParseFEN(position.String())
		require.NoError(t, err)
		for range 60 {
			check(t, b, position)
			moves := position.ValidMoves()
			if len(moves) == 0 {
				return
			}
			m := moves[rapid.Uint32().Draw(t, "move")*2654435761>>8%uint32(len(moves))]
			b, position = b.Play(Move{m.S1(), m.S2(), m.Promo()}), position.Update(m)
		}
	})
}

func TestMovesAndNotationAgreeWithTheLibrary(t *testing.T) {
	randomGame(t, func(t *rapid.T, b *Board, position *chess.Position) {
		want, got := map[string]string{}, map[string]string{}
		for _, m := range position.ValidMoves() {
			want[m.String()] = chess.AlgebraicNotation{}.Encode(position, m)
			assert.Equal(t, m.HasTag(chess.Check), b.Play(Move{m.S1(), m.S2(), m.Promo()}).InCheck())
		}
		for _, m := range b.LegalMoves() {
			got[m.String()] = b.SAN(m)
			for _, text := range []string{m.String(), b.SAN(m)} {
				parsed, err := b.ParseMove(text)
				require.NoError(t, err)
				require.Equal(t, m, parsed)
			}
		}
		require.Equal(t, want, got, b.FEN())
		assert.Equal(t, strings.Fields(position.String())[:3], strings.Fields(b.FEN())[:3])
		assert.Equal(t, position.Status() == chess.Checkmate, b.IsCheckmate())
		assert.Equal(t, position.Status() == chess.Stalemate, b.IsStalemate())
	})
}

func TestAttackersAreTheLibrarysCaptures(t *testing.T) {
	randomGame(t, func(t *rapid.T, b *Board, position *chess.Position) {
		captures := map[chess.Square][]string{}
		for _, m := range position.ValidMoves() {
			captures[m.S2()] = append(captures[m.S2()], m.String())
		}
		for _, p := range b.Pieces(b.turn.Other()) {
			var got []string
			for _, attack := range DirectAttackers(b, p.Square) {
				if !attack.Nominal {
					got = append(got, attack.String())
				}
			}
			require.ElementsMatch(t, captures[p.Square], got, "%s in %s", p.Square, b.FEN())
		}
	})
}

// The exchange is checked against a plain minimax over the library's moves.
func TestExchangeIsTheBestRunOfCaptures(t *testing.T) {
	var best func(position *chess.Position, sq chess.Square) int
	best = func(position *chess.Position, sq chess.Square) (gain int) {
		for _, m := range position.ValidMoves() {
			if m.S2() == sq {
				won := Value(position.Board().Piece(sq).Type()) + max(Value(m.Promo())-1, 0)
				gain = max(gain, won-best(position.Update(m), sq))
			}
		}
		return gain
	}
	randomGame(t, func(t *rapid.T, b *Board, position *chess.Position) {
		if b.enPassant != chess.NoSquare {
			return
		}
		for _, p := range b.Pieces(b.turn.Other()) {
			exchange := ExchangeOn(b, p.Square)
			require.Equal(t, best(position, p.Square), max(exchange.Gain, 0), "%s in %s", p.Square, b.FEN())
			require.Equal(t, exchange.Gain, Balance(exchange.End(), b.turn)-Balance(b, b.turn), "the line of %s in %s", p.Square, b.FEN())
		}
	})
}

func TestPerft(t *testing.T) {
	var perft func(b *Board, depth int) int
	perft = func(b *Board, depth int) (leaves int) {
		if depth == 0 {
			return 1
		}
		for _, m := range b.LegalMoves() {
			leaves += perft(b.Play(m), depth-1)
		}
		return leaves
	}
	for i, want := range []int{8902, 97862, 2812, 9467} {
		assert.Equal(t, want, perft(board(t, tricky[i]), 3), tricky[i])
	}
}

func TestParseFEN(t *testing.T) {
	for fen, want := range map[string]string{
		"4k3/8/8/8/8/8/8/4K3 w - -":             "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
		"4k3/8/8/8/8/8/8/4K2R b KQkq - 3 0":     "4k3/8/8/8/8/8/8/4K2R b K - 3 1",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9":     "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9",
		"4k3/8/8/4P3/8/8/8/4K3 w - d6 0 9":      "4k3/8/8/4P3/8/8/8/4K3 w - - 0 9",
		"4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 9":     "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 9",
		"8/8/8/8/8/8/8/4K3 w - -":               "Black has no king",
		"4k3/8/8/8/8/8/8/3KK3 w - -":            "White has 2 kings",
		"4k3/8/8/8/8/8/8/4RK2 w - -":            "the side not to move is in check",
		"P3k3/8/8/8/8/8/8/4K3 w - -":            "there is a pawn on a8, on a back rank",
		"7k/8/8/8/8/P7/PPPPPPPP/4K3 w - -":      "White has more pawns and promoted pieces than eight pawns allow",
		"4k3/8/3N1N2/8/8/8/8/4RK2 b - -":        "the king is in check from 3 pieces",
		"4k3/8/8/8/8/8/4K3 w - -":               "the board has 7 ranks, not 8",
		"4k4/8/8/8/8/8/8/4K3 w - -":             "rank 8 has 9 squares, not 8",
		"4k2x/8/8/8/8/8/8/4K3 w - -":            "rank 8 holds 'x', which is not a piece",
		"4k3/8/8/8/8/8/8/4K3 white - -":         `the side to move is "white", not w or b`,
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1\nquit":   "a FEN has 4 to 6 fields, and this one has 7",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 999999999": `the move counter "999999999" is not a number from 0 to 99999`,
	} {
		if b, err := ParseFEN(fen); err != nil {
			assert.EqualError(t, err, want, fen)
		} else {
			assert.Equal(t, want, b.FEN())
		}
	}
}

func TestParseMoveNeverGuesses(t *testing.T) {
	b := board(t, "4k3/1P6/8/8/8/5N2/3P4/RN2K2R w K - 0 1")
	for text, want := range map[string]error{
		"b8": ErrAmbiguous, "Nd4": nil, "Nxd4": ErrIllegal, "O-O": nil, "O-O-O": ErrIllegal, "Nf": ErrMalformed,
		"d4=Q": ErrIllegal, "b8(N)": nil, "Ra1-a8+": nil, "": ErrMalformed,
	} {
		_, err := b.ParseMove(text)
		assert.ErrorIs(t, err, want, text)
	}
}

func FuzzFEN(f *testing.F) {
	for _, fen := range tricky {
		f.Add(fen, "e4")
	}
	f.Fuzz(func(t *testing.T, fen, text string) {
		b, err := ParseFEN(fen)
		if err != nil {
			return
		}
		require.Equal(t, b, board(t, b.FEN()))
		for _, p := range b.Pieces(b.turn) {
			IsPieceTrapped(b, p.Square)
		}
		if m, err := b.ParseMove(text); err == nil {
			require.True(t, b.IsLegal(m))
			Offers(b, m)
		}
	})
}

// BenchmarkLegalMoves shows why the view generates moves itself.
func BenchmarkLegalMoves(b *testing.B) {
	view, position := board(b, tricky[1]), libraryPosition(b, tricky[1])
	first := position.ValidMoves()[0]
	b.Run("view", func(b *testing.B) {
		for b.Loop() {
			view.Play(Move{From: first.S1(), To: first.S2()}).LegalMoves()
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			position.Update(first).ValidMoves()
		}
	})
}
