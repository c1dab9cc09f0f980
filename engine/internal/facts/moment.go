package facts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
)

// A Game is what the rules may know of a game, apart from evidence.
type Game struct {
	predicates.Line
	// WhiteRating and BlackRating are 0 if they are not known.
	WhiteRating, BlackRating int
	// Clocks holds the time left after each move that has one, by its index.
	Clocks map[int]time.Duration
	// Spent likewise holds the time spent on a move, where that is stated and need not be worked
	// out from the clocks.
	Spent map[int]time.Duration
	// NAGs holds the mark of each move that has one, by its index.
	NAGs map[int]int
	// Tags are the game's PGN tags. The time control is that of the tag TimeControl.
	Tags map[string]string
}

// Timing reads the time control beside the clocks.
func (g Game) Timing() header.Timing {
	return header.TimingOf(g.Tags, g.Clocks, cmp.Or(g.Start, predicates.Start()).Plies())
}

// Record runs every probe that applies to the move with the given index, so
// that any rule set can later judge it from the result alone.
func (g Game) Record(ctx context.Context, ply int, evidence Evidence, depth int) (Recorded, error) {
	s, err := NewSession(ctx, g, evidence, &Manner{Vocabulary: Standard(), Settings: UsualSettings()})
	if err == nil {
		err = s.CheckPly(ply)
	}
	if err != nil {
		return nil, err
	}
	m, recorded := &Moment{Session: s, Ply: ply, Depth: depth}, Recorded{}
	for _, probe := range s.Vocabulary.Probes() {
		switch found, err := m.Search(probe); {
		case probe == ProbeSecond && errors.Is(err, errNoOtherMove) && !s.IsForced(ply):
			recorded[probe] = nil
		case lang.IsUnknown(err):
		case err != nil:
			return nil, lang.Cause(err)
		case !found.derived:
			recorded[probe] = &Record{found.Score, found.Line.SAN()}
		}
	}
	return recorded, nil
}

// A Manner is what facts need to know of a rule set.
type Manner struct {
	Vocabulary *Vocabulary
	Settings
	OwnWords speech.Words
	// LabelName is a label's name in reports, and MotifName a motif's.
	LabelName, MotifName func(id string) string
}

// A Session is one game being judged by one rule set.
type Session struct {
	Game
	*Manner
	Context context.Context //nolint:containedctx // a session lasts for one call, and facts are called through expr
	// IsFinished lets a move know the one after it.
	IsFinished bool

	evidence Evidence
	steps    []step
	claims   []bool // see claimsOf
	timing   func() header.Timing
}

// NewSession refuses a game with an illegal move. Evidence that is nil knows nothing.
func NewSession(ctx context.Context, game Game, evidence Evidence, manner *Manner) (*Session, error) {
	game.Start = cmp.Or(game.Start, predicates.Start())
	if evidence == nil {
		evidence = Recorded{}
	}
	s := &Session{
		Game: game, Manner: manner, Context: ctx, evidence: evidence,
		steps: make([]step, len(game.Moves)), timing: sync.OnceValue(game.Timing),
	}
	if err := game.Check(); err != nil {
		return nil, err
	}
	boards := make([]predicates.Board, len(game.Moves))
	for i, m := range game.Moves {
		b := s.board(i)
		boards[i] = *b.Play(m)
		s.steps[i] = step{m, b, &boards[i], i + 1, s.lead(i)}
	}
	s.claims = claimsOf(game.Start, s.steps)
	return s, nil
}

// CheckPly refuses an index that is no move's.
func (s *Session) CheckPly(ply int) error {
	if ply < 0 || ply >= len(s.Moves) {
		return fmt.Errorf("the game has no move with index %d", ply)
	}
	if s.IsPass(ply) {
		return errors.New("a pass gets no verdict")
	}
	return nil
}

// IsPass reports whether the turn was handed over in place of the move with the given index. To
// the moves after it, it is as if the game began there.
func (s *Session) IsPass(ply int) bool { return ply < len(s.Moves) && s.Moves[ply] == predicates.Pass }

// IsForced reports whether the move with the given index is the only legal one.
func (s *Session) IsForced(ply int) bool { return len(s.board(ply).LegalMoves()) == 1 }

// board is the position after so many plies, and lead the move that led to it, or nil.
func (s *Session) board(plies int) *predicates.Board {
	if plies == 0 {
		return s.Start
	}
	return s.steps[plies-1].after
}

func (s *Session) lead(plies int) *step {
	if plies <= 0 || s.IsPass(plies-1) {
		return nil
	}
	return &s.steps[plies-1]
}

// history is the run of moves that leads to the board after so many plies, and could take
// part in a repetition.
func (s *Session) history(plies int) predicates.Line {
	from := max(0, plies-min(s.board(plies).QuietPlies(), fiftyMoves))
	return predicates.Line{Start: s.board(from), Moves: s.Moves[from:plies]}
}

// Words implements [lang.Subject].
func (s *Session) Words() speech.Words { return s.OwnWords }

var sanPattern = regexp.MustCompile(`^[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=[QRBN])?[+#]?$`)

// Word implements [lang.Subject].
func (s *Session) Word(text string) string {
	switch {
	case slices.Contains(pieceNames, text), slices.Contains(sideNames, text), slices.Contains(phaseNames, text):
		return s.OwnWords.Say(text)
	case s.OwnWords["letters"] != "" && sanPattern.MatchString(text):
		return s.OwnWords.Moves(text)
	default:
		return s.MotifName(text)
	}
}

// A Moment is one move of a session at one depth, and what facts are about. It remembers
// each search. Where Ply is the number of the game's moves, there is only a position.
type Moment struct {
	*Session
	Ply, Depth int // the index of the move, from 0
	// Judge gives the labels, as far as the facts in question need them.
	Judge Judge

	Hindsight *Score           // for verify rules
	Foresight *Score           // likewise
	Shallower *Scores          // likewise; nil at the first depth
	Episode   []int            // for review rules: the indices of its moves
	Player    *Player          // for a game's accuracy
	Given     *predicates.Line // for an expression that stands alone

	answers     []answer
	experiments map[string]answer // by [Query.Key]
	offers      []offer           // the move's; nil until worked out
}

// Scores are those before and after a move.
type Scores struct{ Before, After Score }

// Scores returns nil unless both have been searched for.
func (m *Moment) Scores() *Scores {
	before, hasBefore := m.Found(ProbeTop)
	after, hasAfter := m.Found(ProbeAfter)
	if !hasBefore || !hasAfter {
		return nil
	}
	return &Scores{before.Score, after.Score}
}

// A Judge decides a move's labels when they are first asked for.
type Judge interface {
	Grade() (string, error)
	PreviousGrade() (string, error)
	Motifs() ([]string, error)
	Badge() (string, error)
	Causes() ([]string, error)
}

// A Player is what the formula for a whole game can read.
type Player struct {
	Side       chess.Color
	Accuracies []float64
	Scores     []Score
	Indices    []int
}

func (m *Moment) hasMove() bool { return m.Ply < len(m.steps) }
func (m *Moment) step() *step   { return &m.steps[m.Ply] }

// Board is the position before the move.
func (m *Moment) Board() *predicates.Board { return m.board(m.Ply) }

func (m *Moment) side() chess.Color { return m.Board().Turn() }

// Phase is the stage of the game before the move.
func (m *Moment) Phase() predicates.Phase { return m.Phases.Of(m.Board()) }

// Occasion implements [lang.Subject].
func (m *Moment) Occasion() string {
	if m.Player != nil || !m.hasMove() {
		return ""
	}
	return fmt.Sprintf("while judging %s in the position %s", m.Board().SAN(m.step().Move), m.Board().FEN())
}

func (m *Moment) offersOf(s *step) []offer {
	if !m.isPlayed(s) {
		return s.offers()
	}
	if m.offers == nil {
		m.offers = s.offers()
	}
	return m.offers
}

func (m *Moment) isPlayed(s *step) bool { return m.hasMove() && s == m.step() }

// MainOffer is the move's first offer if a rule has asked for that, and otherwise nil.
func (m *Moment) MainOffer() *predicates.Offer {
	if len(m.offers) == 0 {
		return nil
	}
	return new(m.offers[0].Offer)
}

// Shed frees the move's offers and experiments, which hold many boards.
func (m *Moment) Shed() { m.offers, m.experiments = nil, nil }
