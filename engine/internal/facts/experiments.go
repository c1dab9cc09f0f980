package facts

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

// mostExperiments is the budget of one move at one depth.
const mostExperiments = 100

const experimentsIntro = "These ask the chess engine about any position. A search has the move's own `depth`, or the one given if " +
	"that is less, and its line has a `.score` for the mover. It is unknown where the evidence has no answer. One move may make 100."

func experimentFunctions() []Declaration {
	const full = 0
	t, out := resultOf[line]()
	restricted := func(name, doc string, keeps bool) Declaration {
		on, depth := argumentOf[*predicates.Board](), argumentOf[float64]()
		return function(name, doc, t, func(m *Moment, args []any) (any, error) {
			return out(m.searchSome(on.read(args[0]), as[[]string](args[1]), keeps, depth.read(args[2])))
		}, on.Parameter, *moveNames.Parameter, depth.Parameter).named("", "moves", "depth").withDefaults(full)
	}
	return []Declaration{
		certain("depth", "the depth at which the move is being judged", func(m *Moment) int { return m.Depth }).ofPosition().
			noting("It is 0 for evidence that has none."),
		Function2("search", "The best line on a board.", func(m *Moment, b *predicates.Board, depth float64) (line, error) {
			return m.experiment(m.anchored(predicates.Line{Start: b}), nil, ProbeExperiment, depth)
		}).named("", "depth").withDefaults(full),
		restricted("searchAmong", "The best line that starts with a move, or with one of a list. A move may be given as text, or come "+
			"from another board. It is unknown if none is legal.", true),
		restricted("searchWithout", "The best line that starts with any other move.", false),
		Function3("playOut", "A line continued for so many plies by a fresh search at each move, and on to a position with no check "+
			"or capture pending. Its score is that of its end.", (*Moment).playOut).named("", "plies", "depth").withDefaults(full),
		Function1("passed", "The board with the turn handed over. It is unknown in check.", passed),
		Function2("withoutPiece", "The board with a square emptied. It is unknown if that is no legal position.",
			func(_ *Moment, b *predicates.Board, sq chess.Square) (*predicates.Board, error) {
				return edited(b, predicates.Piece{Square: sq})
			}),
		withPiece(),
	}
}

// moveNames reads moves as their texts.
var moveNames = readerOf("moves", func(value any) ([]string, bool) {
	if m, ok := value.(move); ok {
		return []string{m.step.String()}, true
	}
	name, ok := value.(string)
	return []string{name}, ok
}, reflect.TypeFor[move](), lang.Text.Go)

var errInCheck = lang.Inapplicable("a player in check cannot pass")

func passed(_ *Moment, b *predicates.Board) (*predicates.Board, error) {
	if b.InCheck() {
		return nil, errInCheck
	}
	return b.Pass(), nil
}

func edited(b *predicates.Board, man predicates.Piece) (*predicates.Board, error) {
	b, err := b.With(man)
	if err != nil {
		return nil, lang.Inapplicable(err.Error())
	}
	return b, nil
}

func withPiece() Declaration {
	t, out := resultOf[*predicates.Board]()
	on, sq := argumentOf[*predicates.Board](), argumentOf[chess.Square]()
	man := lang.Parameter{Name: "piece", Kind: `a piece, or a text such as "white knight" or "N"`, Convert: manOf}
	man.Accepts = func(t reflect.Type) bool { return t == reflect.TypeFor[predicates.Piece]() || t == lang.Text.Go }
	return function("withPiece", `The board with a man put on a square: a piece from any board, "white knight", its letter in a FEN, `+
		`or "knight" for the mover's. It is unknown if that is no legal position.`, t, func(m *Moment, args []any) (any, error) {
		man := as[predicates.Piece](args[2])
		return out(edited(on.read(args[0]), predicates.Piece{Type: man.Type, Side: cmp.Or(man.Side, m.side()), Square: sq.read(args[1])}))
	}, on.Parameter, sq.Parameter, man)
}

func manOf(value any) (any, bool) {
	text, isText := value.(string)
	if !isText {
		man, ok := value.(predicates.Piece)
		return man, ok
	}
	side, name, hasSide := strings.Cut(text, " ")
	if at := strings.Index("KQRBNPkqrbnp", text); at >= 0 && len(text) == 1 {
		side, name = sideNames[at/len(pieceNames)], pieceNames[at%len(pieceNames)]
	} else if !hasSide {
		side, name = "", text
	}
	kind, color := slices.Index(pieceNames, name), slices.Index(sideNames, side)
	man := predicates.Piece{Type: chess.King + chess.PieceType(kind), Side: chess.White + chess.Color(color)}
	return man, kind >= 0 && (color >= 0 || side == "")
}

// searchSome keeps to the moves that are named, or leaves them out.
func (m *Moment) searchSome(b *predicates.Board, names []string, keeps bool, depth float64) (line, error) {
	var named []predicates.Move
	for _, name := range names {
		if legal, err := b.ParseMove(name); err == nil {
			named = append(named, legal)
		}
	}
	all := b.LegalMoves()
	only := slices.DeleteFunc(slices.Clone(all), func(legal predicates.Move) bool { return slices.Contains(named, legal) != keeps })
	switch len(only) {
	case 0:
		return line{}, lang.Inapplicable("that leaves no legal move")
	case len(all):
		only = nil
	}
	return m.experiment(m.anchored(predicates.Line{Start: b}), only, ProbeExperiment, depth)
}

// experiment searches from the start of a line that has no moves yet.
func (m *Moment) experiment(from line, only []predicates.Move, probe Probe, depth float64) (line, error) {
	q := Query{probe, m.Ply, m.side(), from.Start, from.history(), only, m.Depth}
	if limit := int(depth); limit > 0 && (limit < m.Depth || m.Depth == 0) {
		q.Depth = limit
	}
	if m.playsOn(m.Ply) {
		q = q.withoutClaims()
	}
	found, err := m.answerTo(q, from.Start)
	if err == nil && len(found.Line.Moves) == 0 && !found.derived && probe == ProbePlayOut {
		err = errScoreOnly
	}
	from.Moves, from.score = found.Line.Moves, &found.Score
	return from, err
}

// answerTo settles what the rules of chess do. The two positions that every verdict searches are not searched
// again. Evidence that knows a question only by the name of its probe is asked by that.
func (m *Moment) answerTo(q Query, b *predicates.Board) (Finding, error) {
	named := m.probeFor(b, q.Only)
	switch {
	case named == ProbeTop || named == ProbeAfter:
		return m.Search(named)
	case b.IsCheckmate():
		return Finding{Score: (-scores.Checkmate).ForWhite(b.Turn()).For(q.Mover), derived: true}, nil
	case !b.CanMove() || q.IsDrawn():
		return Finding{derived: true}, nil
	}
	key := q.Key()
	a, isAsked := m.experiments[key]
	if !isAsked {
		if len(m.experiments) == mostExperiments {
			return Finding{}, fmt.Errorf("the rules are over the limit of %d searches a move", mostExperiments)
		}
		a.Finding, a.err = m.ask(q)
		if m.experiments == nil {
			m.experiments = map[string]answer{}
		}
		m.experiments[key] = a
	}
	if named != "" && lang.IsUnknown(a.err) {
		return m.Search(named)
	}
	return a.Finding, a.err
}

// probeFor names the probe that asks the same, or returns "".
func (m *Moment) probeFor(b *predicates.Board, only []predicates.Move) Probe {
	before := m.Board()
	if b.Repeats(before) && b.QuietPlies() == before.QuietPlies() {
		top, err := m.firstMove(ProbeTop)
		switch {
		case only == nil:
			return ProbeTop
		case err == nil && len(only) == len(b.LegalMoves())-1 && !slices.Contains(only, top):
			return ProbeSecond
		}
	}
	switch {
	case only != nil:
		return ""
	case !before.InCheck() && b.Repeats(before.Pass()):
		return ProbeThreat
	case !m.hasMove():
		return ""
	case b.Repeats(m.step().after) && b.QuietPlies() == m.step().after.QuietPlies():
		return ProbeAfter
	case !m.step().after.InCheck() && b.Repeats(m.step().after.Pass()):
		return ProbePass
	default:
		return ""
	}
}

func (m *Moment) playOut(l line, plies, depth float64) (line, error) {
	const longestFlurry = 10 // of checks and captures
	l.Line = predicates.Line{Start: l.First(0).End(), Moves: slices.Clone(l.Moves)}
	for played := 0.0; ; played++ {
		next, err := m.experiment(tail(l, float64(len(l.Moves))), nil, ProbePlayOut, depth)
		if err != nil {
			return line{}, err
		}
		l.score = next.score
		if len(next.Moves) == 0 || played >= plies+longestFlurry {
			return l, nil
		}
		if played >= plies && !next.Start.InCheck() && next.Start.MaterialWon(next.Moves[0]) == 0 {
			return l, nil
		}
		l.Moves = append(l.Moves, next.Moves[0])
	}
}

// history is the moves that led to the line and could take part in a repetition.
func (l line) history() predicates.Line {
	past := predicates.Line{Start: l.Start}
	for s := l.lead; s != nil && len(past.Moves) < min(l.Start.QuietPlies(), fiftyMoves); s = s.previous {
		past.Start, past.Moves = s.before, append(past.Moves, s.Move)
	}
	slices.Reverse(past.Moves)
	return past
}
