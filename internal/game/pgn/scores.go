package pgn

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// An Eval is the score of a position, from White's side.
type Eval struct {
	Centipawns int
	Mate       int // in moves; 0 if the value is in centipawns
}

// String writes the value in pawns, or as a mate such as "#-3".
func (e Eval) String() string {
	if e.Mate != 0 {
		return "#" + strconv.Itoa(e.Mate)
	}
	return strconv.FormatFloat(float64(e.Centipawns)/100, 'f', 2, 64)
}

// Scores returns what the comments say of the start position, and of the one after each move.
// It is nil where they say nothing. A move's own [%eval] comes first, then the note of an
// engine match, then the game's [%evp].
func (g *Game) Scores() []*Eval {
	scores, notes := g.profile(), g.matchNotes()
	for i := range g.Main.Plies {
		if eval := parseEval(g.Main.Plies[i].command("eval")); eval != nil {
			scores[i+1] = eval
		} else if notes != nil && notes[i].eval != nil {
			scores[i+1] = notes[i].eval
		}
	}
	return scores
}

// parseEval reads pawns or a mate, with any depth after a comma or, as SCID has it, a slash.
// ChessBase writes whole centipawns before the comma.
func parseEval(value string) *Eval {
	score, _, hasComma := strings.Cut(value, ",")
	score, _, hasSlash := strings.Cut(score, "/")
	score = strings.TrimSpace(score)
	if at := strings.IndexAny(score, "#M"); at >= 0 {
		moves, _ := strconv.Atoi(score[:at] + score[at+1:]) // anything else is no mate
		return mateIn(moves)
	}
	if hasComma && !hasSlash && !strings.Contains(score, ".") {
		return parseChessBase(score)
	}
	return parsePawns(score)
}

func parsePawns(score string) *Eval {
	const mostPawns = 500
	if pawns, err := strconv.ParseFloat(score, 64); err == nil && math.Abs(pawns) <= mostPawns {
		return &Eval{Centipawns: int(math.Round(pawns * 100))}
	}
	return nil
}

func mateIn(moves int) *Eval {
	const longestMate = 500
	if moves == 0 || moves < -longestMate || moves > longestMate {
		return nil
	}
	return &Eval{Mate: moves}
}

// parseChessBase reads centipawns. A mate is its number of plies short of 30000 or of 32767,
// and those two numbers are no scores.
func parseChessBase(score string) *Eval {
	const longestMate = 1000 // in plies
	n, err := strconv.ParseInt(strings.TrimSpace(score), 10, 16)
	if err != nil {
		return nil
	}
	size, mate := int(max(n, -n)), 30000
	if size > mate {
		mate = math.MaxInt16
	}
	if plies := mate - size; plies < longestMate {
		return mateIn((plies + 1) / 2 * int(n) / size)
	}
	return &Eval{Centipawns: int(n)}
}

// profile reads ChessBase's [%evp]: the first and the last ply that it covers, of which 0 is
// the start position, and then a score for each.
func (g *Game) profile() []*Eval {
	scores := make([]*Eval, len(g.Main.Plies)+1)
	value := (&Ply{Comments: g.Main.Intro}).command("evp")
	for i := 0; value == "" && i < len(g.Main.Plies); i++ {
		value = g.Main.Plies[i].command("evp")
	}
	fields := strings.Split(value, ",")
	first, err := strconv.Atoi(strings.TrimSpace(fields[0]))
	for i := 2; err == nil && first >= 0 && i < len(fields) && first < len(scores)-(i-2); i++ {
		scores[first+i-2] = parseChessBase(fields[i])
	}
	return scores
}

// setEval leaves the move with one [%eval], where its first one stood.
func (p *Ply) setEval(eval Eval) {
	command := "[%eval " + eval.String() + "]"
	for i, comment := range p.Comments {
		if _, from, to, ok := findCommand(comment, "eval"); ok && command != "" {
			p.Comments[i], command = strings.TrimSpace(comment[:from]+command+withoutCommand(comment[to:], "eval")), ""
		} else if ok {
			p.Comments[i] = strings.TrimSpace(withoutCommand(comment, "eval"))
		}
	}
	p.Comments = slices.DeleteFunc(slices.Insert(p.Comments, 0, command), func(comment string) bool { return comment == "" })
	var asides tape
	for part := range p.asides.parts() {
		if comment, ok := part.comment(); !ok {
			asides = append(asides, part...)
		} else if rest := strings.TrimSpace(withoutCommand(comment, "eval")); rest != "" {
			asides.add(commentToken, rest)
		}
	}
	p.asides = asides
}
