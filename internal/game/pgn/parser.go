package pgn

import (
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A parser reads the syntax of one game. After a fault it builds nothing more,
// but reads on to find where the game ends.
type parser struct {
	in   *segments
	game *Game
	raw  strings.Builder
	size int
	line int

	hasMove    bool // the innermost open line has one
	depth      int  // of brackets, counted even after a fault
	openedAt   int  // the line of the outermost open bracket
	inMoves    bool
	words      int
	afterBlank bool
	atLineEnd  bool
	ended      bool // the result has been read
	ranOut     bool // the input ended first
}

func newParser(in *segments) *parser {
	first, _ := in.peek(0)
	return &parser{in: in, game: &Game{Line: first.line}}
}

func (p *parser) parse() {
	for !p.ended || !p.atLineEnd {
		next, ok := p.in.peek(0)
		if !ok {
			p.ranOut = !p.ended
			return
		}
		p.line = next.line
		rest := trimSpace(next.text)
		if rest != "" && p.belongsToNextGame(rest, next.startsLine) {
			return
		}
		p.take(len(next.text) - len(rest))
		if rest == "" {
			p.afterBlank = p.afterBlank || next.startsLine
			continue
		}
		p.token(rest, next.startsLine)
		p.afterBlank = false
	}
}

func (p *parser) belongsToNextGame(rest string, startsLine bool) bool {
	switch {
	case p.ended:
		return rest[0] != '{' && rest[0] != ';'
	case opensTag(rest) && p.size > 0:
		tag, _, _ := scanTag(rest)
		repeated := len(p.game.Tags) > 0 && tag.Name == p.game.Tags[0].Name
		return p.inMoves || repeated && p.afterBlank || len(p.game.Tags) == 0 && p.game.Err == nil
	case p.isEmpty() && p.size > 0 && !strings.ContainsRune(";%", rune(rest[0])): // what follows a comment between games
		return !startsGame(p.in, rest)
	default: // a game with neither result nor tags between it and the last
		return startsLine && p.afterBlank && p.depth == 0 && p.words > 2 && opensFirstMove(rest)
	}
}

func (p *parser) token(rest string, startsLine bool) {
	switch c := rest[0]; {
	case c == '%' && startsLine:
		if line := p.restOfLine(); p.game.Err == nil {
			p.game.Before = append(p.game.Before, line)
		}
	case c == ';':
		p.comment(p.restOfLine()[1:])
	case c == '{':
		p.braceComment()
	case c == '[':
		p.tag(rest)
	case c == '(':
		p.take(1)
		p.openVariation()
	case c == ')':
		p.take(1)
		p.closeVariation()
	default:
		p.word(rest)
	}
}

// take consumes n bytes of the next segment as part of this game.
func (p *parser) take(n int) {
	p.size += n
	if p.size > MaxGameBytes {
		p.game.fail(p.line, "the game is over the limit of 8 MB a game")
	}
	if p.size <= maxRawBytes {
		p.raw.WriteString(p.in.ahead[0].text[:n])
	}
	if n > 0 {
		last := p.in.ahead[0].text[n-1]
		p.atLineEnd = last == '\n' || last == '\r'
	}
	p.in.consume(n)
}

func (p *parser) restOfLine() string {
	next := p.in.ahead[0].text
	p.take(len(next))
	return strings.TrimRight(next, "\r\n")
}

func (p *parser) tag(rest string) {
	tag, size, ok := scanTag(rest)
	if !ok {
		p.game.fail(p.line, `%s is not a tag of the form [Name "value"]`, text.Clip(p.restOfLine(), 60))
		return
	}
	p.take(size)
	tag.line = p.line
	if p.size <= MaxGameBytes {
		p.game.Tags = append(p.game.Tags, tag)
	}
}

func (p *parser) braceComment() {
	var body strings.Builder
	p.take(1)
	for closes := false; ; {
		next, ok := p.in.peek(0)
		if ok && !closes && next.startsLine && opensTag(trimSpace(next.text)) {
			closes = p.commentCloses()
			ok = closes
		}
		if !ok {
			p.inMoves = true
			p.game.fail(p.line, "comment not closed: this { has no }")
			return
		}
		part, _, closed := strings.Cut(next.text, "}")
		if p.size <= MaxGameBytes {
			body.WriteString(part)
		}
		p.take(len(part))
		if closed {
			p.take(1)
			p.comment(body.String())
			return
		}
	}
}

// commentCloses tells a comment that quotes a tag from one that was cut off
// before the next game: in the first, the next brace is a closing one.
func (p *parser) commentCloses() bool {
	const lookahead = 200
	for n := range lookahead {
		next, _ := p.in.peek(n)
		if i := strings.IndexAny(next.text, "{}"); i >= 0 {
			return next.text[i] == '}'
		}
	}
	return false
}

func (p *parser) comment(body string) {
	body = strings.TrimSpace(text.UnixLines(body))
	if body == "" || p.game.Err != nil {
		return
	}
	switch last := p.lastPly(); {
	case last == nil:
		p.game.Main.Intro = append(p.game.Main.Intro, body)
	case len(last.asides) == 0:
		last.Comments = append(last.Comments, body)
	default:
		last.asides.add(commentToken, body)
	}
}

// lastPly is the main line's, or nil.
func (p *parser) lastPly() *Ply {
	if plies := p.game.Main.Plies; len(plies) > 0 {
		return &plies[len(plies)-1]
	}
	return nil
}

func (p *parser) openVariation() {
	if p.depth == 0 {
		p.openedAt = p.line
	}
	switch {
	case p.game.Err != nil:
	case p.depth == MaxVariationDepth:
		p.game.fail(p.line, "variations are nested over the limit of %d deep", MaxVariationDepth)
	case !p.hasMove:
		p.game.fail(p.line, "a variation opens before any move")
	default:
		p.lastPly().asides.add(openToken, "")
	}
	p.depth, p.hasMove = p.depth+1, false
}

func (p *parser) closeVariation() {
	if p.depth == 0 {
		p.game.fail(p.line, "this ) closes no variation")
		return
	}
	p.depth, p.hasMove = p.depth-1, true
	if p.game.Err == nil {
		p.lastPly().asides.add(closeToken, "")
	}
}

func (p *parser) word(rest string) {
	p.inMoves = true
	p.words++
	if result, size := scanResult(rest); size > 0 {
		p.take(size)
		if p.depth > 0 {
			p.comment(result)
		} else {
			p.game.Result, p.ended = result, true
		}
		return
	}
	word := scanWord(rest)
	p.take(len(word))
	if p.game.Err != nil {
		return
	}
	move, nags := splitWord(word)
	if word[0] == '$' {
		nag, err := strconv.ParseUint(word[1:], 10, 8)
		move, nags = "", []int{int(nag)}
		if err != nil { // it is no annotation, but no move either
			p.comment(word)
			return
		}
	}
	if move != "" {
		p.move(move)
	}
	if !p.hasMove && len(nags) > 0 {
		p.comment(word)
	} else if len(nags) > 0 {
		p.annotate(nags)
	}
}

func (p *parser) move(written string) {
	p.hasMove = true
	if p.depth > 0 {
		p.lastPly().asides.add(writtenToken, written)
		p.game.sideLines = append(p.game.sideLines, int32(p.line))
		return
	}
	if p.game.Main.Plies == nil {
		const usualPlies = 80
		p.game.Main.Plies = make([]Ply, 0, usualPlies)
	}
	p.game.Main.Plies = append(p.game.Main.Plies, Ply{written: written, line: p.line})
	if len(p.game.Main.Plies) > MaxPlies {
		p.game.fail(p.line, "the game is over the limit of 18,000 plies")
	}
}

func (p *parser) annotate(nags []int) {
	last := p.lastPly()
	if p.depth == 0 {
		last.NAGs = append(last.NAGs, nags...)
		return
	}
	for _, nag := range nags {
		last.asides.add(nagToken, strconv.Itoa(nag))
	}
}

func (p *parser) isEmpty() bool { return len(p.game.Tags) == 0 && !p.inMoves && p.game.Err == nil }

// checkEnding tells a last game that was cut short from one whose result was left out.
func (p *parser) checkEnding(resultsWritten bool) {
	game := p.game
	switch promised, _ := strconv.Atoi(game.Tag("PlyCount")); { // anything else promises nothing
	case !p.atLineEnd:
		game.fail(p.line, "the game is cut short: the input ends in the middle of a line, before the %s that its Result tag promises",
			game.Result)
	case promised > len(game.Main.Plies):
		game.fail(p.line, "the game is cut short: the input ends after %d of the %d plies that its PlyCount tag promises",
			len(game.Main.Plies), promised)
	case resultsWritten && !p.afterBlank:
		game.fail(p.line, "the game is cut short: the input ends before the %s that its Result tag promises", game.Result)
	}
}

// finish checks the game against the rules of chess. resultsWritten says that the moves of
// the game before it ended with a result.
func (p *parser) finish(resultsWritten bool) *Game {
	game := p.game
	game.HasEnd = p.ended
	if p.ranOut && p.in.scanner.Err() != nil {
		game.fail(p.line, "the game is cut short, since the input breaks off here")
	}
	if p.depth > 0 {
		game.fail(p.openedAt, "variation not closed: this ( has no )")
	}
	for i, tag := range game.Tags {
		if result, size := scanResult(tag.Value); tag.Name == "Result" && size > 0 && size == len(tag.Value) {
			game.Tags[i].Value = result
			if game.Result == "" {
				game.Result = result
			}
		}
	}
	if game.Result == "" {
		game.Result = "*"
	}
	game.replay()
	if game.Err == nil && p.ranOut && game.Result != "*" && game.MainLine().End().CanMove() {
		p.checkEnding(resultsWritten)
	}
	if game.Err != nil {
		game.Main, game.Before = Line{}, nil
		if p.size <= maxRawBytes {
			game.Raw = strings.TrimRight(strings.TrimPrefix(p.raw.String(), "\ufeff"), " \t\r\n")
		}
	}
	return game
}
