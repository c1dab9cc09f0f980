package acceptance

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/predicates"
)

// This file reads a reason as a player would, and checks it against the board. It knows the
// English of the built-in rules, and nothing of how they came by it.

const (
	kindPattern = `pawn|knight|bishop|rook|queen|king`
	manPattern  = `the (king\b(?: on [a-h][1-8])?|(?:` + kindPattern + `) on [a-h][1-8])`
	sanPattern  = `(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?`
)

var (
	numberedLine  = regexp.MustCompile(`\b(\d+\.(?:\.\.)?)(` + sanPattern + `(?: (?:\d+\.)?` + sanPattern + `)*)`)
	moveNumber    = regexp.MustCompile(`\d+\.`)
	beforeAThreat = regexp.MustCompile(`(?i)(?:threatens(?: mate with)?|threat of|prevents) $`)
	namedMan      = regexp.MustCompile(`(` + kindPattern + `) on ([a-h][1-8])`)
)

// A scene is a line that a sentence speaks of. What it says goes for the line's last move.
type scene struct {
	line          predicates.Line
	before, after *predicates.Board
	last          predicates.Move
}

func sceneOf(line predicates.Line) scene {
	plies := len(line.Moves)
	return scene{line, line.First(plies - 1).End(), line.End(), line.Moves[plies-1]}
}

func (s scene) side() chess.Color { return s.before.Turn() }

// man finds "king", which is that of the side to move, or "rook on a8".
func man(b *predicates.Board, words string) (p predicates.Piece, stands bool) {
	name, square, placed := strings.Cut(words, " on ")
	if !placed {
		return b.King(b.Turn()), true
	}
	sq, _ := predicates.ParseSquare(square)
	return b.At(sq), predicates.Name(b.At(sq).Type) == name
}

// bearsOn reports whether the man that moved attacks or guards another, of a side.
func (s scene) bearsOn(words string, side chess.Color) bool {
	p, stands := man(s.after, words)
	return stands && p.Side == side && slices.Contains(predicates.Controllers(s.after, p.Square, s.side()), s.after.At(s.last.To))
}

func (s scene) attacks(words string) bool { return s.bearsOn(words, s.side().Other()) }

func (s scene) takes(words string) bool {
	p, stands := man(s.before, words)
	return stands && p == s.before.Captured(s.last)
}

// linesUp reports whether a bishop, rook or queen of the mover's bears on one man, with
// another straight behind it.
func (s scene) linesUp(front, behind string) bool {
	near, isThere := man(s.after, front)
	far, isToo := man(s.after, behind)
	step := func(a, b chess.Square) [2]int {
		return [2]int{cmp.Compare(b.File(), a.File()), cmp.Compare(b.Rank(), a.Rank())}
	}
	files, ranks := predicates.FileDistance(near.Square, far.Square), predicates.RankDistance(near.Square, far.Square)
	return isThere && isToo && (files == ranks || files*ranks == 0) &&
		slices.ContainsFunc(predicates.Controllers(s.after, near.Square, s.side()), func(p predicates.Piece) bool {
			return p.Type != chess.Pawn && p.Type != chess.Knight && step(p.Square, near.Square) == step(near.Square, far.Square)
		})
}

// loses reports whether a side has a man of some kind captured in the line.
func (s scene) loses(side chess.Color, kind string) bool {
	for b, m := range s.line.Plies() {
		if taken := b.Captured(m); taken.Side == side && predicates.Name(taken.Type) == kind {
			return true
		}
	}
	return false
}

// claimed is one claim in its sentence. past is the last line that was written before it,
// or else the move itself, and next the first line from there on, or else the same.
type claimed struct {
	*engine.Verdict
	past, next scene
	said       []string
}

func (t claimed) mover() chess.Color { return t.Board.Turn() }

// stands reports whether a word for the score after the move has that score's sign.
func (t claimed) stands(word string) bool {
	cp := int(t.Eval.For(t.mover()))
	return map[string]bool{
		"winning": cp >= 200, "better": cp > 0, "level": cp > -150 && cp < 150, "worse": cp < 0, "losing": cp <= -200,
	}[word]
}

var claims = []struct {
	words *regexp.Regexp
	holds func(t claimed) bool
}{
	{said(`fork(?:s|ing) MAN(?:,| and) MAN`), func(t claimed) bool { return t.past.attacks(t.said[1]) && t.past.attacks(t.said[2]) }},
	{said(`(?:pins|pinning|using the pin of|skewers|skewering) MAN (?:to|and) MAN`), func(t claimed) bool {
		return t.past.linesUp(t.said[1], t.said[2])
	}},
	{said(`(?:attacks|challenges) MAN`), func(t claimed) bool { return t.past.attacks(t.said[1]) }},
	{said(`(?:defends|supports) MAN`), func(t claimed) bool { return t.past.bearsOn(t.said[1], t.past.side()) }},
	{said(`(?:takes|taking|trades the \w+ for) MAN`), func(t claimed) bool { return t.past.takes(t.said[1]) }},
	{said(`takes a (\w+ on \w\d)`), func(t claimed) bool { return t.past.takes(t.said[1]) }},
	{said(`hangs MAN`), func(t claimed) bool { return t.next.takes(t.said[1]) && t.next.side() != t.mover() }},
	{said(`ignores the attack on MAN`), func(t claimed) bool {
		p, stood := man(t.Board, t.said[1])
		return stood && t.next.takes(t.said[1]) && len(predicates.Controllers(t.Board, p.Square, t.mover().Other())) > 0
	}},
	{said(`(?:leaves|offers) MAN(?: to be taken|:)`), func(t claimed) bool {
		p, stands := man(t.past.after, t.said[1])
		return stands && len(t.past.after.CapturesOn(p.Square)) > 0
	}},
	{said(`where (?:it|a pawn|the \w+(?: on \w\d)?) can (?:be taken|take it)`), func(t claimed) bool {
		return len(t.past.after.CapturesOn(t.Move.To)) > 0
	}},
	{said(`(?:traps|trapping) MAN`), func(t claimed) bool {
		p, stands := man(t.past.after, t.said[1])
		return stands &&
			!slices.ContainsFunc(predicates.SafeMoves(t.past.after, p.Side), func(m predicates.Move) bool { return m.From == p.Square })
	}},
	{said(`double check`), func(t claimed) bool {
		return len(predicates.Controllers(t.past.after, t.past.after.King(t.past.after.Turn()).Square, t.past.side())) == 2
	}},
	{said(`discovered check`), func(t claimed) bool { return t.past.after.InCheck() }},
	{said(`threatens mate(?:[.,]| and)`), func(t claimed) bool { return t.past.after.Pass().HasMateInOne() }},
	{said(`stops the threat of mate`), func(t claimed) bool { return !t.past.before.InCheck() && !t.past.after.HasMateInOne() }},
	{said(`threatens to take MAN`), func(t claimed) bool {
		p, stands := man(t.past.after, t.said[1])
		return stands && len(t.past.after.Pass().CapturesOn(p.Square)) > 0
	}},
	{said(`no longer guards (\w\d)`), func(t claimed) bool {
		sq, _ := predicates.ParseSquare(t.said[1])
		return slices.Contains(predicates.Controllers(t.past.before, sq, t.mover()), t.past.before.At(t.Move.From)) &&
			!slices.Contains(predicates.Controllers(t.past.after, sq, t.mover()), t.past.after.At(t.Move.To))
	}},
	{said(`blocks the check`), func(t claimed) bool {
		return t.Board.InCheck() && t.past.after.King(t.mover()) == t.Board.King(t.mover()) && t.Board.MaterialWon(t.Move) == 0
	}},
	{said(`opens the way for MAN`), func(t claimed) bool {
		p, stands := man(t.past.after, t.said[1])
		return stands && slices.Contains(predicates.Controllers(t.past.after, t.Move.From, t.mover()), p)
	}},
	{said(`keeps MAN away from (\w\d)`), func(t claimed) bool {
		p, stands := man(t.Board, t.said[1])
		sq, _ := predicates.ParseSquare(t.said[2])
		return stands && slices.Contains(predicates.Controllers(t.Board, sq, p.Side), p) &&
			slices.Contains(predicates.Controllers(t.past.after, sq, t.mover()), t.past.after.At(t.Move.To))
	}},
	{said(`a flight square on (\w\d)`), func(t claimed) bool {
		return slices.ContainsFunc(t.past.after.Pass().LegalMoves(), func(m predicates.Move) bool {
			return m.From == t.Board.King(t.mover()).Square && m.To.String() == t.said[1]
		})
	}},
	{said(`doubles the pawns on the (\w)-file`), func(t claimed) bool {
		return t.past.last.To.File().String() == t.said[1] &&
			slices.Contains(predicates.DoubledPawns(t.past.after, t.past.side()), t.past.after.At(t.past.last.To))
	}},
	{said(`(?:stops|allows) mate: `), func(t claimed) bool { return t.next.after.IsCheckmate() && t.next.side() != t.mover() }},
	{said(`perpetual check: `), func(t claimed) bool { return t.next.after.InCheck() || t.next.before.InCheck() }},
	{said(`develops the (\w+)`), func(t claimed) bool {
		return predicates.Name(t.past.before.At(t.past.last.From).Type) == t.said[1] &&
			predicates.RelativeRank(t.past.side(), t.past.last.From) == 1
	}},
	{said(`mate in (\d+): `), func(t claimed) bool {
		moves, _ := strconv.Atoi(t.said[1])
		return t.next.after.IsCheckmate() && len(t.next.line.Moves)/2 <= moves
	}},
	{said(`forces mate: `), func(t claimed) bool { return t.next.after.IsCheckmate() && t.next.side() == t.mover() }},
	{said(`loses (?:a|the) (` + kindPattern + `)`), func(t claimed) bool { return t.next.loses(t.mover(), t.said[1]) }},
	{said(`loses the exchange`), func(t claimed) bool { return t.next.loses(t.mover(), "rook") }},
	{said(`(?:gives|allows) stalemate`), func(t claimed) bool { return t.next.after.IsStalemate() }},
	{said(`run through`), func(t claimed) bool { return t.next.last.Promotion != chess.NoPieceType }},
	{said(`the open (\w)-file`), func(t claimed) bool {
		return slices.ContainsFunc([]scene{t.past, t.next}, func(s scene) bool {
			return s.last.To.File().String() == t.said[1] && slices.Contains(predicates.OpenFiles(s.after), s.last.To.File())
		})
	}},
	{said(`goes from \w+ to (\w+)`), func(t claimed) bool { return t.Eval == nil || t.stands(t.said[1]) }},
	{said(`[-+]\d+\.\d\d`), func(claimed) bool { return false }}, // a reader would take it for White's score
}

func said(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.ReplaceAll(words, "MAN", manPattern))
}

// A reader keeps the positions that a reason has shown so far, from which a line can go on.
type reader struct {
	v      *engine.Verdict
	boards []*predicates.Board
	wrong  []string
}

// A mention is a line, and where in its sentence it starts.
type mention struct {
	at int
	scene
}

// follow plays a sentence's lines. Each must be legal, numbered rightly and marked rightly.
func (r *reader) follow(sentence string) (mentions []mention) {
	for _, at := range numberedLine.FindAllStringSubmatchIndex(sentence, -1) {
		written, moves := sentence[at[0]:at[1]], strings.Fields(moveNumber.ReplaceAllString(sentence[at[4]:at[5]], ""))
		isThreat := beforeAThreat.MatchString(sentence[:at[0]])
		found := slices.ContainsFunc(r.boards, func(b *predicates.Board) bool {
			if isThreat && b.InCheck() {
				return false
			} else if isThreat {
				b = b.Pass()
			}
			line, err := predicates.Line{Start: b}.Then(moves...)
			if err != nil || line.Numbered() != written {
				return false
			}
			mentions = append(mentions, mention{at[0], sceneOf(line)})
			return true
		})
		if !found {
			r.wrong = append(r.wrong, written)
			continue
		}
		for b, m := range mentions[len(mentions)-1].line.Plies() {
			r.boards = slices.Insert(r.boards, 0, b.Play(m))
		}
	}
	return mentions
}

func (r *reader) read(sentence string) {
	itself := sceneOf(predicates.Line{Start: r.v.Board, Moves: []predicates.Move{r.v.Move}})
	mentions := r.follow(sentence)
	claimAt := func(at int) claimed {
		t := claimed{Verdict: r.v, past: itself, next: itself}
		for _, m := range mentions {
			if t.next = m.scene; m.at >= at {
				break
			}
			t.past = m.scene
		}
		return t
	}
	for _, at := range namedMan.FindAllStringIndex(sentence, -1) {
		t, words := claimAt(at[0]), sentence[at[0]:at[1]]
		if !slices.ContainsFunc([]*predicates.Board{t.past.before, t.past.after, t.next.after}, func(b *predicates.Board) bool {
			_, stands := man(b, words)
			return stands
		}) {
			r.wrong = append(r.wrong, words)
		}
	}
	for _, claim := range claims {
		for _, at := range claim.words.FindAllStringIndex(sentence, -1) {
			t := claimAt(at[0])
			if t.said = claim.words.FindStringSubmatch(sentence[at[0]:]); !claim.holds(t) {
				r.wrong = append(r.wrong, t.said[0])
			}
		}
	}
}

// falsehoods lists the words of a reason that the board does not bear out. earlier is the
// position before the opponent's last move, or nil.
func falsehoods(v *engine.Verdict, earlier *predicates.Board) []string {
	if v.Grade == "book" || v.Grade == "theory" { // an opening's name holds moves of its own
		return nil
	}
	r := reader{v: v}
	for _, sentence := range text.Sentences(v.Reason) {
		if !strings.HasPrefix(sentence, "The key is") && !strings.HasPrefix(sentence, "If ") {
			r.boards = []*predicates.Board{v.Board, v.Board.Play(v.Move)}
		}
		if !strings.HasPrefix(sentence, "That lets slip") {
			r.read(sentence)
		} else if earlier != nil {
			r.boards = []*predicates.Board{earlier}
			r.read(sentence)
		}
	}
	return r.wrong
}
