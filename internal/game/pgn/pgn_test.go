package pgn

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

func readAll(r io.Reader) (games []*Game, err error) {
	for reader := NewReader(r); ; {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return games, nil
		} else if err != nil {
			return games, err
		}
		games = append(games, game)
	}
}

func read(t *testing.T, source string) []*Game {
	t.Helper()
	games, err := readAll(strings.NewReader(source))
	require.NoError(t, err)
	return games
}

func written(t *testing.T, games ...*Game) string {
	t.Helper()
	var out strings.Builder
	for _, game := range games {
		require.NoError(t, Write(&out, game))
	}
	return out.String()
}

// outline gives each game's main line in SAN, or its fault.
func outline(games []*Game) string {
	var parts []string
	for _, game := range games {
		if game.Err != nil {
			parts = append(parts, game.Err.Error())
		} else {
			parts = append(parts, game.MainLine().String())
		}
	}
	return strings.Join(parts, " | ")
}

// content is a game without the line numbers and spellings that writing changes.
func content(g *Game, spelt func(comments ...string) string) []any {
	all := []any{(&Game{Tags: g.header()}).TagMap(), g.Result, spelt(g.Main.Intro...)}
	for _, p := range g.Main.Plies {
		all = append(all, p.Move, p.NAGs, spelt(p.Comments...))
		var run []string
		for token := range p.asides.tokens() {
			switch token.kind {
			case commentToken:
				run = append(run, token.text)
				continue
			case writtenToken:
				token.text = ""
			default:
			}
			all, run = append(all, spelt(run...), token), nil
		}
		all = append(all, spelt(run...))
	}
	return all
}

// requireRoundTrip holds a stored game to its exact comments, and an exported one to all but their spaces.
func requireRoundTrip(t *testing.T, game *Game) {
	t.Helper()
	stored, err := game.MarshalText()
	require.NoError(t, err)
	exported := written(t, game)
	for _, form := range []struct {
		text  string
		spelt func(...string) string
	}{
		{string(stored), func(comments ...string) string { return strings.Join(comments, "|") }},
		{exported, func(comments ...string) string { return strings.Join(strings.Fields(strings.Join(comments, "")), "") }},
	} {
		again := read(t, form.text)
		require.Len(t, again, 1, form.text)
		require.Nil(t, again[0].Err, form.text)
		require.Equal(t, content(game, form.spelt), content(again[0], form.spelt), form.text)
		again[0].Encoding = game.Encoding
		require.Equal(t, exported, written(t, again[0]))
	}
}

func TestForms(t *testing.T) {
	table, err := os.ReadFile("testdata/forms/expected.tsv")
	require.NoError(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		field := strings.Split(row, "\t")
		t.Run(field[0], func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("testdata/forms", field[0]))
			require.NoError(t, err)
			games, problem := readAll(iotest.OneByteReader(bytes.NewReader(data)))
			var intact []string
			for _, game := range games {
				if game.Err != nil {
					problem = game.Err
					assert.Contains(t, string(data), game.Raw)
					assert.Contains(t, written(t, game), game.Raw)
					continue
				}
				var moves []string
				for _, m := range game.MainLine().Moves {
					moves = append(moves, m.String())
				}
				intact = append(intact, strings.Join(moves, " "))
				requireRoundTrip(t, game)
			}
			assert.Equal(t, strings.Trim(field[2], "-"), strings.Join(intact, " | "))
			if field[1] == "ok" {
				require.NoError(t, problem)
				return
			}
			for fact := range strings.SplitSeq(field[3], "; ") {
				key, value, _ := strings.Cut(fact, "=")
				if key == "game" || key == "line" {
					value = key + " " + value
				}
				assert.ErrorContains(t, problem, value)
			}
		})
	}
}

func TestKindsOfInput(t *testing.T) {
	const start = " in the position rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	for name, c := range map[string]struct{ source, want string }{
		"French":                   {"1. e4 e5 2. Cf3 Cc6 3. Fc4 Re7", "e4 e5 Nf3 Nc6 Bc4 Ke7"},
		"Spanish":                  {"1. e4 e5 2. Ac4 Cc6 3. Dh5", "e4 e5 Bc4 Nc6 Qh5"},
		"a language for each game": {"1. Sf3 *\n1. ♘f3 *\n1. nf3 *", "Nf3 | Nf3 | Nf3"},
		"capitals":                 {"1. E4 E5 2. NF3 B6 3. BC4", "e4 e5 Nf3 b6 Bc4"},
		"all on one line":          {`[White "A"][Black "B"] 1.e4 1-0 [White "C"] 1.d4 0 - 1`, "e4 | d4"},
		"no results and no tags":   {"1. e4 e5 2. Nf3\n\n1. d4 d5", "e4 e5 Nf3 | d4 d5"},
		"commas":                   {"1. e4, e5, 2. Nf3", "e4 e5 Nf3"},
		"a numbered title":         {"1. Round one\n\n[White \"A\"]\n1. e4 *\nThe end.", "e4"},
		"a comment between games":  {"1. e4 *\n\n{Board two}\n[White \"A\"]\n1. d4 *", "e4 | d4"},
		"a comment quotes a tag":   {"1. e4 {as in\n[Event \"X\"]\n} e5 *", "e4 e5"},
		"punctuation after a NAG":  {"1. e4 $1, e5 $5.(1... c5 $2: $999 $x) 2. Nf3$1!", "e4 e5 Nf3"},
		"full stops":               {"1. e4! e5?!. 2. Nf3. 1-0.", "e4 e5 Nf3"},
		"mixed quotes":             {"[White \"A”][Black „B\"]\n[Event \"“C”] D\"]\n[Site \"E”] 1. e4 *", "e4"},
		"prose after a comment":    {"1. e4 *\n\n{Final note} Thanks\n{More}\nfor reading\n{Next}\n1. d4 *", "e4 | d4"},
		"cut in a line": {
			"[Result \"1-0\"]\n1. e4 e5 ", "game 1, line 2: the game is cut short: the input ends in the middle of a line, before the " +
				"1-0 that its Result tag promises",
		},
		"cut after a line": {
			"1. d4 1-0\n\n[Result \"1-0\"]\n1. e4 e5\n",
			"d4 | game 2, line 4: the game is cut short: the input ends before the 1-0 that its Result tag promises",
		},
		"cut before the ply count": {
			"[Result \"1-0\"]\n[PlyCount \"9\"]\n1. e4 e5\n",
			"game 1, line 3: the game is cut short: the input ends after 2 of the 9 plies that its PlyCount tag promises",
		},
		"results only in tags":      {"[Result \"1-0\"]\n1. d4\n\n[Result \"1-0\"]\n1. e4 e5\n", "d4 | e4 e5"},
		"a blank line for a result": {"1. d4 1-0\n\n[Result \"1-0\"]\n1. e4 e5\n\n", "d4 | e4 e5"},
		"only the result left out":  {"[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4", "f3 e5 g4 Qh4#"},
		"an illegal side line":      {"1. e4 (1. e5 Zz9) e5 *", "e4 e5"},
		"an open comment": {
			"1. e4 {oops\n\n[White \"A\"]\n1. d4 {fine} *", "game 1, line 1: comment not closed: this { has no } | d4",
		},
		"an open variation": {
			"1. e4 (1. d4 *\n\n[White \"A\"]\n1. d4 *", "game 1, line 1: variation not closed: this ( has no ) | d4",
		},
		"a stray bracket": {"1. e4 ) e5 *", "game 1, line 1: this ) closes no variation"},
		"a broken tag": {
			"[Event \"A\"]\n[White \"A]\n\n1. e4 *\n1. d4 *", `game 1, line 2: [White "A] is not a tag of the form [Name "value"] | d4`,
		},
		"tags and nothing else": {"[Event \"A\"]\n\n[Event \"B\"]\n1. e4 *", "game 1, line 1: the game has no moves | e4"},
		"a pawn that is no bishop": {
			"1. Nf3 d5 2. e3 c5 3. Nc3 c4 4. bxc4",
			"game 1, line 1: 4. bxc4 is illegal in the position rnbqkbnr/pp2pppp/8/3p4/2p5/2N1PN2/PPPP1PPP/R1BQKB1R w KQkq - 0 4",
		},
		"a pawn or a bishop": {
			"1. nf3 c5 2. e3 c4 3. b3 d6 4. bxc4", "game 1, line 1: 4. bxc4 is ambiguous (bxc4 or Bxc4) in the position " +
				"rnbqkbnr/pp2pppp/3p4/8/2p5/1P2PN2/P1PP1PPP/RNBQKB1R w KQkq - 0 4",
		},
		"a promotion with no piece": {
			"[FEN \"8/4P3/8/8/8/k7/8/4K3 w - -\"]\n1. e8",
			"game 1, line 2: 1. e8 is ambiguous (e8=N or e8=B or e8=R or e8=Q) in the position 8/4P3/8/8/8/k7/8/4K3 w - - 0 1",
		},
		"kings to the centre": {"1. e4 e5 2. Kd5 1-0\n1. e4 e6 2. Cf3 Rd4 3. Re5 0-1", "e4 e5 | e4 e6 Nf3"},
		"a king that signals nothing": {"1. Ke4 e5 1-0\n1. e3 e6 2. Kd4 1-0", "game 1, line 1: 1. Ke4 is illegal" + start +
			" | game 2, line 2: 2. Kd4 is illegal in the position rnbqkbnr/pppp1ppp/4p3/8/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
		"a pass in check":        {"1. e4 f5 2. Qh5+ -- *", "game 1, line 1: 2... -- is a null move, which a player in check cannot make"},
		"a first move for Black": {"1. e5", "game 1, line 1: 1. e5 is illegal" + start},
	} {
		assert.Equal(t, c.want, outline(read(t, c.source)), name)
	}
}

func TestEncodingsMixInOneFile(t *testing.T) {
	games := read(t, "[White \"M\xfcller\"]\r\n1. e4 *\r\n\ufeff[White \"Dvořák\"]\r1. d4 *")
	assert.Equal(t, []string{"Müller", "Dvořák"}, []string{games[0].Tag("White"), games[1].Tag("White")})
}

func TestAGameOnAPipeDoesNotWaitForTheNext(t *testing.T) {
	r, w := io.Pipe()
	defer r.Close()
	go func() { _, _ = io.WriteString(w, "1. e4 e5 *\n") }()
	game, err := NewReader(r).Next()
	require.NoError(t, err)
	assert.Equal(t, "e4 e5", game.MainLine().String())
}

func TestCompressedInput(t *testing.T) {
	var gz bytes.Buffer
	writer := gzip.NewWriter(&gz)
	_, _ = writer.Write([]byte("1. e4 *\n"))
	require.NoError(t, writer.Close())
	encoder, err := zstd.NewWriter(nil)
	require.NoError(t, err)
	bz2, err := os.ReadFile("testdata/e4.pgn.bz2")
	require.NoError(t, err)
	for _, data := range [][]byte{gz.Bytes(), encoder.EncodeAll([]byte("1. e4 *\n"), nil), bz2} {
		assert.Equal(t, "e4", outline(read(t, string(data))))
		_, err := readAll(bytes.NewReader(data[:len(data)-3]))
		assert.Error(t, err, "a cut archive must not pass for a whole one")
	}
}

func TestAGameThatAnArchiveCutsIsDamaged(t *testing.T) {
	games, err := readAll(io.MultiReader(strings.NewReader("1. d4 *\n1. e4 e5\n"), iotest.ErrReader(io.ErrUnexpectedEOF)))
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
	assert.Equal(t, "d4 | game 2, line 2: the game is cut short, since the input breaks off here", outline(games))
}

func TestLimits(t *testing.T) {
	shuffle := func(plies int) string { return strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", plies/4) }
	nested := func(depth int) string {
		return "1. e4 " + strings.Repeat("(1. d4 ", depth) + strings.Repeat(")", depth)
	}
	for _, c := range []struct{ within, beyond, limit string }{
		{shuffle(MaxPlies), shuffle(MaxPlies) + "e4", "18,000 plies"},
		{nested(MaxVariationDepth), nested(MaxVariationDepth + 1), "200 deep"},
		{"e4 {" + strings.Repeat("x", MaxGameBytes-100) + "}", "e4 {" + strings.Repeat("x", MaxGameBytes) + "}", "8 MB"},
	} {
		games := read(t, c.within+" *\n"+c.beyond+" *\n1. d4 *")
		require.Len(t, games, 3, c.limit)
		assert.Nil(t, games[0].Err, c.limit)
		assert.ErrorContains(t, games[1].Err, c.limit)
		assert.True(t, games[1].Raw == c.beyond+" *", "the game over %s passes through", c.limit)
		assert.Nil(t, games[2].Err, c.limit)
	}
}

func TestWritingKeepsEverything(t *testing.T) {
	assert.Equal(t, `% Club night

[Event "A \"B\" C:\\"]
[Result "1/2-1/2"]

{Intro} 1. e4 $1 $14 {[%clk 0:03:00]} {two} ({or} 1. d4 d5 (1... -- 2. Zz9))
{outro} 1... e5 ; a } brace
2. Nf3 {agreed} 1/2-1/2

% The end.

`, written(t, read(t, "Club night\n[Event \"A \"B\" C:\\\"]\n[Result \"½-½\"]\n"+
		"{Intro} 1.e4! += {[%clk 0:03:00]} {two} ({or} d4 d5 (Z0 Zz9)) {outro} e5 ; a } brace\n2.Ng1-f3 ½-½ {agreed}\nThe end.")...))
}

func TestCorpusReadsCleanly(t *testing.T) {
	for name, count := range map[string]int{"annotated.pgn": 1482, "lichess.pgn": 626, "chesscom.pgn": 59} {
		data, err := os.ReadFile(testenv.Shared(t, "corpus/"+name))
		require.NoError(t, err)
		games := read(t, string(data))
		require.Len(t, games, count)
		for i, game := range games {
			if require.Nil(t, game.Err); i%20 == 0 {
				requireRoundTrip(t, game)
			}
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	forms, _ := filepath.Glob("testdata/forms/*.pgn")
	for _, path := range forms {
		data, _ := os.ReadFile(path)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		games, _ := readAll(bytes.NewReader(data))
		for _, game := range games {
			if game.Err == nil {
				requireRoundTrip(t, game)
			}
		}
	})
}
