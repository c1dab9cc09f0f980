package predicates

import (
	"strings"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhichGameAFENShows(t *testing.T) {
	const pawns = "/pppppppp/8/8/8/8/PPPPPPP1/"
	for name, c := range map[string]struct {
		stated        Variant
		men, claimed  string
		is960         bool
		kept, byFiles string
	}{
		"the standard start":          {Unstated, "rnbqkbnr" + pawns + "RNBQKBNR", "KQkq", false, "KQkq", "KQkq"},
		"the same as Chess960":        {Chess960, "rnbqkbnr" + pawns + "RNBQKBNR", "KQkq", true, "HAha", "HAha"},
		"the same by files":           {Unstated, "rnbqkbnr" + pawns + "RNBQKBNR", "AHah", true, "HAha", "HAha"},
		"standard chess by files":     {Standard, "rnbqkbnr" + pawns + "RNBQKBNR", "HAha", false, "KQkq", "KQkq"},
		"a shuffled start":            {Unstated, "nrbbqkrn" + pawns + "NRBBQKRN", "KQkq", true, "KQkq", "GBgb"},
		"called standard":             {Standard, "nrbbqkrn" + pawns + "NRBBQKRN", "KQkq", true, "KQkq", "GBgb"},
		"with usual king and rooks":   {Unstated, "rbnqknbr" + pawns + "RBNQKNBR", "KQkq", true, "KQkq", "HAha"},
		"with no rights":              {Unstated, "nrbbqkrn" + pawns + "NRBBQKRN", "-", false, "-", "-"},
		"a later position":            {Unstated, "1r3kr1" + pawns + "1R3KR1", "KQq", true, "KQq", "GBb"},
		"a later one called standard": {Standard, "1r3kr1" + pawns + "1R3KR1", "KQq", false, "-", "-"},
		"an inner rook":               {Unstated, "1r3kr1" + pawns + "RR3KR1", "KBq", true, "KBq", "GBb"},
		"the outer rook":              {Unstated, "5kr1" + pawns + "RR3KR1", "Qk", true, "Qk", "Ag"},
		"sides that differ":           {Chess960, "rk5r" + pawns + "1R3KR1", "KQkq", true, "GBha", "GBha"},
		"left over after castling":    {Unstated, "r4rk1" + pawns + "R4RK1", "KQkq", false, "-", "-"},
		"left over by a king":         {Unstated, "r3k2r" + pawns + "R2K3R", "KQkq", false, "kq", "kq"},
		"left over by a rook":         {Unstated, "r3k2r" + pawns + "1R2K2R", "KQkq", false, "Kkq", "Kkq"},
		"a king in the corner":        {Chess960, "k6r" + pawns + "K6R", "Kh", true, "-", "-"},
		"a file with no rook":         {Unstated, "1r3kr1" + pawns + "1R3KR1", "HBgb", true, "Qkq", "Bgb"},
	} {
		b, err := c.stated.ParseFEN(c.men + " w " + c.claimed + " -")
		require.NoError(t, err, name)
		assert.Equal(t, c.is960, b.IsChess960(), name)
		assert.Equal(t, c.men+" w "+c.kept+" -", strings.TrimSuffix(b.FEN(), " 0 1"), name)
		assert.Equal(t, c.men+" w "+c.byFiles+" -", b.ShredderEPD(), name)
		if c.kept != "-" {
			assert.Equal(t, b, board(t, b.FEN()), "%s is read back as it is", name)
		}
	}
	_, err := ParseFEN("4k3/8/8/8/8/8/8/4K2R w Kx -")
	assert.EqualError(t, err, `the castling field is "Kx", not - or some of KQkq, or the files of rooks as in HAha`)
}

func TestCastlingInChess960(t *testing.T) {
	for name, c := range map[string]struct{ rank, rights, text, uci, after string }{
		"king and rook swap":       {"5KR1", "G", "O-O", "f1g1", "5RK1"},
		"the king stays":           {"6KR", "H", "O-O", "g1h1", "5RK1"},
		"the rook stays":           {"3RK3", "D", "O-O-O", "e1d1", "2KR4"},
		"the king goes right":      {"RK6", "A", "0-0-0", "b1a1", "2KR4"},
		"across the board":         {"1KR5", "C", "b1c1", "b1c1", "5RK1"},
		"by the king's squares":    {"1K5R", "H", "b1g1", "b1h1", "5RK1"},
		"one step is a step":       {"5K1R", "H", "f1g1", "f1g1", "6KR"},
		"onto the rook in SAN":     {"5KR1", "G", "Kg1", "", ""},
		"the rook's square taken":  {"RK1N4", "A", "O-O-O", "", ""},
		"the rook was a shield":    {"qRK5", "B", "O-O-O", "", ""},
		"in standard chess":        {"4K2R", "K", "e1h1", "e1g1", "5RK1"},
		"a slip in standard chess": {"4K2R", "K", "Kh1", "", ""},
	} {
		b := board(t, "4k3/pppppppp/8/8/8/8/8/"+c.rank+" w "+c.rights+" -")
		m, err := b.ParseMove(c.text)
		if c.uci == "" {
			assert.ErrorIs(t, err, ErrIllegal, name)
			continue
		}
		require.NoError(t, err, name)
		after := b.Play(m)
		assert.Equal(t, c.uci, m.String(), name)
		assert.Equal(t, "4k3/pppppppp/8/8/8/8/8/"+c.after+" b - - 1 1", after.FEN(), name)
		assert.Equal(t, after.King(chess.White).Square, b.Landing(m), name)
		assert.Zero(t, b.MaterialWon(m), name)
		for _, man := range b.Pieces(chess.White) {
			moved, _ := b.Follow(m, man.Square)
			assert.Equal(t, after.At(moved.Square), moved, name)
			assert.Equal(t, man.Square, b.origin(m, moved.Square), name)
		}
	}
}

func TestAKingTakesTheOtherSidesCastlingRook(t *testing.T) {
	b := board(t, "1k4Kr/8/8/8/8/8/8/8 w h -")
	assert.Equal(t, "Kxh8", b.SAN(move(t, b, "g8h8")))
}

func TestChess960HasNoBook(t *testing.T) {
	for v, want := range map[Variant]string{Standard: "Sicilian Defense", Chess960: ""} {
		line, err := v.ParseLine("", "e4", "c5")
		require.NoError(t, err)
		assert.Equal(t, want, LastOpening(line).Name)
	}
}

func TestVariantOf(t *testing.T) {
	for want, names := range map[Variant][]string{
		Unstated: {"", "?", "chess", "From Position"},
		Standard: {"Standard", "normal"},
		Chess960: {"Chess960", "chess 960", "Chess-960", "960", "Fischerandom", "Fischer Random Chess", "FRC", "Freestyle " +
			"Chess", "Chess9LX", "wild/fr"},
	} {
		for _, name := range names {
			got, err := VariantOf(map[string]string{"variant": name})
			require.NoError(t, err)
			assert.Equal(t, want, got, name)
		}
	}
	_, err := VariantOf(map[string]string{"Variant": "Crazyhouse960"})
	assert.EqualError(t, err, "the variant Crazyhouse960 is not supported, only standard chess and Chess960")
}
