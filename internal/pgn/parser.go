package pgn

import (
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/text"
)

// A parser reads the syntax of one game. After a fault it builds nothing more,
// but reads on to find where the game ends.
type parser struct {
	in   *segments
	game *Game
	raw  strings.Builder
	size int
	line int

	open       []*Variation // the main line, then each variation that is not yet closed
	depth      int          // of brackets, counted even after a fault
	openedAt   int          // the line of the outermost open bracket
	inMoves    bool
	words      int
	afterBlank bool
	atLineEnd  bool
	ended      bool // the result has been read
}

func newParser(in *segments) *parser {
	first, _ := in.peek(0)
	game := &Game{Line: first.line}
	return &parser{in: in, game: game, open: []*Variation{&game.Main}}
}

func (p *parser) parse() {
	for !p.ended || !p.atLineEnd {
		next, ok := p.in.peek(0)
		if !ok {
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
	if p.size += n; p.size > MaxGameBytes {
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
	if tag.line = p.line; p.size <= MaxGameBytes {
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
		if p.take(len(part)); closed {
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
	if body = strings.TrimSpace(text.UnixLines(body)); body == "" || p.game.Err != nil {
		return
	}
	comments := &p.open[p.depth].Intro
	if last := p.lastPly(); last != nil {
		comments = &last.Comments
		if n := len(last.Variations); n > 0 {
			comments = &last.Variations[n-1].Outro
		}
	}
	*comments = append(*comments, body)
}

func (p *parser) lastPly() *Ply {
	if plies := p.open[p.depth].Plies; len(plies) > 0 {
		return &plies[len(plies)-1]
	}
	return nil
}

func (p *parser) openVariation() {
	if p.depth == 0 {
		p.openedAt = p.line
	}
	if p.depth == MaxVariationDepth {
		p.game.fail(p.line, "variations are nested over the limit of %d deep", MaxVariationDepth)
	}
	if p.game.Err == nil {
		if last := p.lastPly(); last == nil {
			p.game.fail(p.line, "a variation opens before any move")
		} else {
			last.Variations = append(last.Variations, Variation{})
			p.open = append(p.open, &last.Variations[len(last.Variations)-1])
		}
	}
	p.depth++
}

func (p *parser) closeVariation() {
	if p.depth == 0 {
		p.game.fail(p.line, "this ) closes no variation")
		return
	}
	if p.depth--; p.game.Err == nil {
		p.open = p.open[:p.depth+1]
	}
}

func (p *parser) word(rest string) {
	p.inMoves = true
	p.words++
	if result, size := scanResult(rest); size > 0 {
		if p.take(size); p.depth > 0 {
			p.comment(result)
		} else {
			p.game.Result, p.ended = result, true
		}
		return
	}
	word := scanWord(rest)
	if p.take(len(word)); p.game.Err != nil {
		return
	}
	move, nags := splitWord(word)
	if word[0] == '$' {
		nag, err := strconv.ParseUint(word[1:], 10, 8)
		if err != nil {
			p.game.fail(p.line, "%s is not an annotation from $0 to $255", text.Clip(word, 20))
		}
		move, nags = "", []int{int(nag)}
	}
	if move != "" {
		line := p.open[p.depth]
		line.Plies = append(line.Plies, Ply{written: move, line: p.line})
		if len(p.game.Main.Plies) > MaxPlies {
			p.game.fail(p.line, "the game is over the limit of 18,000 plies")
		}
	}
	if last := p.lastPly(); last != nil {
		last.NAGs = append(last.NAGs, nags...)
	} else if len(nags) > 0 {
		p.comment(word)
	}
}

func (p *parser) isEmpty() bool { return len(p.game.Tags) == 0 && !p.inMoves && p.game.Err == nil }

// finish checks the game against the rules of chess.
func (p *parser) finish() *Game {
	game := p.game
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
	if game.replay(); game.Err != nil {
		game.Main, game.Before = Variation{}, nil
		if p.size <= maxRawBytes {
			game.Raw = strings.TrimRight(strings.TrimPrefix(p.raw.String(), "\ufeff"), " \t\r\n")
		}
	}
	return game
}
