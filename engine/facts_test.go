package engine_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
)

// A scene gives the value of an expression, as a sentence or JSON would show it, but
// without quotes.
type scene func(t *testing.T, source string) string

const sceneRules = `
grades: [{label: fine}]
motifs: [{label: takes, when: move.isCapture}]
badges: [{label: nice}]
causes: [{label: slow}]
labels: {fine: {name: Just fine, tone: error}}
words: {knight: horse}`

func evaluated(t *testing.T, source string, q engine.Question, evidence engine.Evidence) string {
	t.Helper()
	e, err := parse(t, sceneRules).Compile(source)
	require.NoError(t, err)
	value, _, err := e.Eval(t.Context(), q, evidence, engine.Options{})
	require.NoError(t, err)
	return strings.ReplaceAll(string(value), `"`, "")
}

// at is the scene of the last of some moves or, without any, of a position.
func at(fen, moves string, evidence engine.Recorded) scene {
	return func(t *testing.T, source string) string {
		t.Helper()
		return evaluated(t, source, engine.Question{Game: game(t, fen, strings.Fields(moves)...), HasMove: moves != ""}, evidence)
	}
}

func found(score engine.Score, moves string) *engine.Record {
	return &engine.Record{Score: score, Moves: strings.Fields(moves)}
}

// spanish is 4...dxc6 in the Exchange Variation, with an answer of its own to each search.
func spanish(t *testing.T, source string) string {
	t.Helper()
	g := game(t, "", strings.Fields("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6")...)
	g.WhiteRating, g.BlackRating, g.Tags = 1500, 1600, map[string]string{"TimeControl": "300+2", "Event": "Club night"}
	g.Clocks = map[int]time.Duration{5: 280 * time.Second, 6: 290 * time.Second, 7: 275 * time.Second}
	given := game(t, g.End().FEN(), "O-O", "f6").Line
	return evaluated(t, source, engine.Question{Game: g, HasMove: true, Line: &given}, engine.Recorded{
		engine.ProbeTop: found(-10, "bxc6 Nxe5"), engine.ProbeSecond: found(-20, "dxc6 O-O"), engine.ProbePlayed: found(-21, "dxc6"),
		engine.ProbeAfter: found(-22, "Nxe5 Qd4 Nf3 Qxe4+"), engine.ProbeReplied: found(-23, "Qd4"),
		engine.ProbePrevious: found(-30, "Ba4"), engine.ProbePreviousPlayed: found(-11, "Bxc6"),
		engine.ProbeThreat: found(-400, "Ba4"), engine.ProbePass: found(15, "Bg4"),
		engine.ProbeGlance: found(5, "bxc6"), engine.ProbeGlanceSecond: found(4, "Qe7"), engine.ProbeGlanceThird: found(3, "dxc6"),
		engine.ProbeGlancePlayed: found(2, "dxc6"), engine.ProbeThird: found(-300, "Qe7"),
	})
}

// inLab is the scene of 1.e4 at depth 6, where any search can be made, and scores its depth for the mover.
func inLab(t *testing.T, source string) string {
	t.Helper()
	e, err := parse(t, sceneRules).Compile(source)
	require.NoError(t, err)
	evidence := &scripted{score: func(q engine.Query) engine.Score { return engine.Score(q.Depth) }}
	question := engine.Question{Game: game(t, "", "e4"), HasMove: true}
	value, _, err := e.Eval(t.Context(), question, evidence, engine.Options{Depths: []int{6}})
	require.NoError(t, err)
	return strings.ReplaceAll(string(value), `"`, "")
}

// inReview is the scene of White's last move in 1.a3 Nf6 2.c3 Ng8 3.d3, for the facts
// that only one part of a rule file can read. Each move scores its ply for the mover.
func inReview(part string, read func(*engine.Review) any) scene {
	return func(t *testing.T, source string) string {
		t.Helper()
		evidence := &scripted{score: func(q engine.Query) engine.Score { return engine.Score(q.Ply + 1) }}
		set := parse(t, "grades: [{label: fine}]\n"+fmt.Sprintf(part, source))
		review, err := set.Review(t.Context(), game(t, "", "a3", "Nf6", "c3", "Ng8", "d3"), evidence, engine.Options{Depths: []int{1, 2}})
		require.NoError(t, err)
		return fmt.Sprint(read(review))
	}
}

var (
	episode = inReview(`review: [{episode: move.piece == "pawn", motif: push, reason: '{{ %s }}'}]`,
		func(r *engine.Review) any { return r.Verdicts[4].Reason })
	// These two give only whether a condition holds.
	player = inReview(`accuracy: {move: 10 * move.ply, game: '(%s) ? 1 : 0'}`,
		func(r *engine.Review) any { return *r.White.Accuracy == 1 })
	hindsight = inReview(`verify: [{when: move.ply == 5}, {when: '%s'}]`, func(r *engine.Review) any { return r.Verdicts[3].Depth == 2 })
	foresight = inReview(`verify: [{when: move.ply == 1}, {when: '%s'}]`, func(r *engine.Review) any { return r.Verdicts[1].Depth == 2 })
	shallower = func(t *testing.T, source string) string { // each search scores its depth
		t.Helper()
		set := parse(t, fmt.Sprintf("grades: [{label: fine}]\nverify: [{when: score.before.cp + score.after.cp > 0, steps: 1}, {when: "+
			"'%s'}]", source))
		evidence := &scripted{score: func(q engine.Query) engine.Score { return engine.Score(q.Depth) }}
		v, err := set.Judge(t.Context(), game(t, "", "e4"), 0, evidence, engine.Options{Depths: []int{1, 2, 3}})
		require.NoError(t, err)
		return fmt.Sprint(v.Depth == 3)
	}

	start = at("", "", nil)
	gift  = at("6k1/5ppp/8/8/8/3B4/8/6K1 w - -", "Bxh7+",
		engine.Recorded{engine.ProbeAfter: found(-50, "Kf8"), engine.ProbeAccepted: found(-40, "Kxh7 Kf2")})
	promotion = at("1r5k/P7/8/8/8/8/8/K7 w - -", "axb8=N",
		engine.Recorded{engine.ProbeTop: found(0, "axb8=N"), engine.ProbeQueening: found(900, "axb8=Q+ Kh7")})
	enPassant = at("", "e4 a6 e5 d5 exd6", nil)
	castling  = at("r3k2r/8/8/8/8/8/8/R3K2R w KQk -", "O-O", nil)
	backRank  = at("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8#", nil)
	stalemate = at("7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6", nil)
	forked    = at("r3k3/8/8/3N4/8/8/8/4K3 w - -", "Nc7+ Kd7", nil)
	skirmish  = at("r3k3/7p/1n6/3N4/5N2/8/8/4K3 b - -", "Nxd5",
		engine.Recorded{engine.ProbeTop: found(0, "Nxd5 Nxd5"), engine.ProbeAfter: found(-500, "Nxd5 h6 Nc7+ Kd7 Nxa8")})
	pin    = at("4k3/8/2n5/8/8/8/8/4KB2 w - -", "Bb5", nil)
	mating = at("", "e4",
		engine.Recorded{engine.ProbeTop: found(engine.MateIn(3), "e4"), engine.ProbeAfter: found(engine.MateIn(-2), "e5")})
	// The knight is attacked by a battery, and defended once.
	battery = at("3rk3/3r4/8/8/3N4/8/8/3RK3 w - -", "", nil)
	// White has a2, c2, c3, d4, f3, g4 and h4; Black has b5, f5 and g6.
	pawns = at("4k3/8/6p1/1p3p2/3P2PP/2P2P2/P1P5/6K1 w - -", "", nil)
	// Torre against Lasker, Moscow 1925.
	windmill = at("r3rnk1/pb3pp1/3ppB1p/7q/1P1P4/4N1R1/P4PPP/4R1K1 w - -", "Rxg7+",
		engine.Recorded{engine.ProbeAfter: found(300, "Kh8 Rxf7+ Kg8 Rg7+ Kh8 Rxb7+ Kg8 a3")})
)

// An example is a value that was worked out from the board. Without a source, that is the
// fact's name.
type example struct {
	scene        scene
	source, want string
}

// examples has a row for each entry of the reference. A field goes by "KIND: FIELD".
var examples = map[string]example{
	"board":          {spanish, "", "r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 4"},
	"after":          {spanish, "", "r1bqkbnr/1pp2ppp/p1p5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 5"},
	"phase":          {gift, "", "endgame"},
	"opening.name":   {at("", "e4 e5 Nf3 Nc6 Bb5", nil), "", "Ruy Lopez"},
	"opening.isBook": {spanish, "", "true"},

	"move":                 {spanish, "", "dxc6"},
	"previous":             {spanish, "[previous, previous.piece, previous.side]", "[Bxc6,bishop,white]"},
	"lastOwn":              {spanish, "[lastOwn, lastOwn.from, lastOwn.ply]", "[a6,a7,6]"},
	"move.san":             {promotion, "", "axb8=N"},
	"move.uci":             {promotion, "", "a7b8n"},
	"move.side":            {spanish, "", "black"},
	"move.opponent":        {spanish, "", "white"},
	"move.number":          {spanish, "", "4"},
	"move.ply":             {spanish, "[move.ply, line.top.steps[0].ply, line.after.steps[1].ply]", "[8,8,10]"},
	"move.board":           {spanish, `pieceAt(previous.board, "c6").name`, "knight"},
	"move.after":           {spanish, `pieceAt(previous.after, "c6").name`, "bishop"},
	"move.previous":        {spanish, "[move.previous.previous, line.after.steps[0].previous]", "[a6,dxc6]"},
	"move.from":            {castling, "", "e1"},
	"move.to":              {castling, "", "g1"},
	"move.piece":           {promotion, "", "pawn"},
	"move.captured":        {spanish, "[move.captured, lastOwn.captured]", "[bishop,]"},
	"move.promotion":       {promotion, "", "knight"},
	"move.capturedOn":      {enPassant, "", "d5"},
	"move.won":             {promotion, "", "7"},
	"move.isCapture":       {enPassant, "[move.isCapture, previous.isCapture]", "[true,false]"},
	"move.isPromotion":     {promotion, "", "true"},
	"move.isCastling":      {castling, "", "true"},
	"move.isCheck":         {forked, "[previous.isCheck, move.isCheck]", "[true,false]"},
	"move.isCheckmate":     {backRank, "[move.isCheckmate, move.isStalemate]", "[true,false]"},
	"move.isStalemate":     {stalemate, "[move.isStalemate, move.isCheckmate]", "[true,false]"},
	"move.inCheck":         {forked, "[previous.inCheck, move.inCheck]", "[false,true]"},
	"move.choices":         {spanish, "", "26"},
	"move.isRecapture":     {spanish, "[previous.isRecapture, move.isRecapture]", "[false,true]"},
	"move.hasTwin":         {at("", "Nf3 a6 d4 a5 Nbd2", nil), "[game.moves[0].hasTwin, move.hasTwin]", "[false,true]"},
	"move.repetitions":     {at("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", nil), "[previous.repetitions, move.repetitions]", "[2,3]"},
	"move.offers":          {gift, "map(move.offers, .square)", "[h7]"},
	"move.offer":           {spanish, "", "null"},
	"move.unavoidableLoss": {forked, "", "5"},
	"move.numbered":        {spanish, "", "4...dxc6"},
	"move.aims":            {at("", "e4 e5 Nf3 Nc6", nil), "map(move.aims, .name)", "[develops,defends]"},
	"move.denies":          {at("n6k/8/8/8/2P5/8/8/K7 w - -", "c5", nil), "", "1"},
	"move.forks":           {forked, "sort(map(previous.forks, .square))", "[a8,e8]"},
	"move.pins":            {pin, "[len(move.pins), len(move.skewers)]", "[1,0]"},
	"move.skewers":         {at("4q3/8/2k5/8/8/8/8/3B2K1 w - -", "Ba4+", nil), "map(move.skewers, .behind.name)", "[queen]"},
	"move.discoveries": {
		at("4q1k1/8/8/8/4N3/8/8/4RK2 w - -", "Nc3", nil), "map(move.discoveries, [.attacker.square, .front.square, .behind.square])",
		"[[e1,e4,e8]]",
	},
	"move.isTop": {
		spanish, "[move.isTop, line.top.steps[0].isTop, previous.isTop, known(lastOwn.isTop)]", "[false,true,false,false]",
	},
	"move.rank":      {spanish, "", "2"},
	"move.hasSecond": {at("", "e4", engine.Recorded{engine.ProbeTop: found(0, "e4"), engine.ProbeSecond: nil}), "", "false"},
	"previous.san":   {spanish, "", "Bxc6"},
	"previous.won":   {spanish, "", "3"},

	"score.before":          {spanish, "", "{cp:-10}"},
	"score.second":          {spanish, "", "{cp:-20}"},
	"score.played":          {spanish, "", "{cp:-21}"},
	"score.queening":        {promotion, "", "{cp:900}"},
	"score.after":           {spanish, "", "{cp:-22}"},
	"score.replied":         {spanish, "", "{cp:-23}"},
	"score.accepted":        {gift, "", "{cp:-40}"},
	"score.previous":        {spanish, "", "{cp:-30}"},
	"score.previousPlayed":  {spanish, "", "{cp:-11}"},
	"score.threat":          {spanish, "", "{cp:-400}"},
	"score.pass":            {spanish, "", "{cp:15}"},
	"score.foresight":       {foresight, "score.foresight.cp == 2", "true"},
	"score.shallowerBefore": {shallower, "score.shallowerBefore.cp == 1", "true"},
	"score.shallowerAfter":  {shallower, "score.shallowerAfter.cp == 1", "true"},
	"score.hindsight":       {hindsight, "score.hindsight.cp == 4", "true"},
	"glance.before":         {spanish, "", "{cp:5}"},
	"glance.played":         {spanish, "", "{cp:2}"},
	"glance.rank":           {spanish, "", "3"},
	"line.top":              {spanish, "", "[bxc6,Nxe5]"},
	"line.second":           {spanish, "", "[dxc6,O-O]"},
	"line.queening":         {promotion, "", "[axb8=Q+,Kh7]"},
	"line.after":            {spanish, "", "[Nxe5,Qd4,Nf3,Qxe4+]"},
	"line.accepted":         {gift, "", "[Kxh7,Kf2]"},
	"line.threat":           {spanish, "", "[Ba4]"},
	"line.pass":             {spanish, "", "[Bg4]"},
	"line.given":            {spanish, "", "[O-O,f6]"},

	"rating.mover":    {spanish, "", "1600"},
	"rating.opponent": {spanish, "", "1500"},
	"clock.left":      {spanish, "", "275"},
	"clock.before":    {spanish, "", "280"},
	"clock.opponent":  {spanish, "", "290"},
	"clock.spent":     {spanish, "", "7"},
	"clock.base":      {spanish, "", "300"},
	"clock.increment": {spanish, "", "2"},
	"tag":             {spanish, `[tag("event"), known(tag("Site"))]`, "[Club night,false]"},

	"grade":             {spanish, "", "fine"},
	"motifs":            {spanish, "", "[takes]"},
	"causes":            {spanish, "", "[slow]"},
	"badge":             {spanish, "", "nice"},
	"game.fromStart":    {gift, "", "false"},
	"game.moves":        {enPassant, "", "[e4,a6,e5,d5]"},
	"episode.length":    {episode, "", "3"},
	"episode.from":      {episode, "", "a2"},
	"episode.to":        {episode, "", "d3"},
	"player.side":       {player, `player.side == "white"`, "true"},
	"player.accuracies": {player, "map(player.accuracies, int(#)) == [10, 30, 50]", "true"},
	"player.scores":     {player, "map(player.scores, .cp) == [1, -2, 3, -4, 5]", "true"},
	"player.indices":    {player, "map(player.indices, #) == [0, 2, 4]", "true"},

	"isPieceSafe":     {battery, `[isPieceSafe(board, "d4"), isPieceSafe(board, "d1")]`, "[false,true]"},
	"unsafePieces":    {battery, `[map(unsafePieces(board, "white"), .square), unsafePieces(board, "white", "rook")]`, "[[d4],[]]"},
	"hasDangerLevels": {at("3r2k1/5ppp/8/8/3N4/8/5PPP/4R1K1 b - -", "", nil), `hasDangerLevels(board, "d4")`, "true"},
	"isPieceTrapped": {
		at("N7/pk3ppp/2n5/8/8/5N2/PP3PPP/5K2 w - -", "", nil), `[isPieceTrapped(board, "a8"), isPieceTrapped(board, "f3")]`, "[true,false]",
	},
	"attackers":      {battery, `sort(map(attackers(board, "d4"), .square))`, "[d7,d8]"},
	"defenders":      {battery, `map(defenders(board, "d4"), .square)`, "[d1]"},
	"capturers":      {battery, `map(capturers(board, "d4"), .square)`, "[d7]"},
	"follow":         {castling, `follow("h1").square`, "f1"},
	"afterCapture":   {battery, `pieceAt(afterCapture(board, "d7", "d4"), "d4").name`, "rook"},
	"exchange":       {battery, `exchange(board, "d4").gain`, "3"},
	"hanging":        {battery, `[map(hanging(board, "white"), .square), hanging(board, "black")]`, "[[d4],[]]"},
	"pieces":         {battery, `sort(map(pieces(board, "black"), .square))`, "[d7,d8,e8]"},
	"material":       {battery, `material(board, "white")`, "8"},
	"balance":        {battery, `balance(board, "white")`, "-2"},
	"isPinned":       {pin, `[isPinned(board, "c6"), isPinned(after, "c6")]`, "[false,true]"},
	"freedom":        {start, `[freedom(board, "g1"), freedom(board, "f1")]`, "[2,0]"},
	"mobility":       {start, `mobility(board, "black")`, "4"},
	"isStalemate":    {stalemate, "[isStalemate(board), isStalemate(after)]", "[false,true]"},
	"isBackRankMate": {backRank, "[isBackRankMate(board), isBackRankMate(after)]", "[false,true]"},

	"pieceAt":      {start, `[pieceAt(board, "d8"), known(pieceAt(board, "d4"))]`, "[{name:queen,side:black,square:d8,value:9},false]"},
	"isEmpty":      {start, `[isEmpty(board, "e4"), isEmpty(board, "e2")]`, "[true,false]"},
	"controllers":  {start, `sort(map(controllers(board, "f3", "white"), .square))`, "[e2,g1,g2]"},
	"kingOf":       {castling, `kingOf(after, "white").square`, "g1"},
	"fileOf":       {start, `[fileOf("c7"), fileOf(kingOf(board, "black"))]`, "[c,e]"},
	"rankOf":       {start, `[rankOf("c7"), rankOf("c7", "black")]`, "[7,2]"},
	"shifted":      {start, `[shifted("c7", 2, -3), known(shifted("h1", 1, 0))]`, "[e4,false]"},
	"isDark":       {start, `[isDark("a1"), isDark("h1")]`, "[true,false]"},
	"distance":     {start, `distance("b2", "g4")`, "5"},
	"fileDistance": {start, `fileDistance("g4", "e8")`, "2"},
	"rankDistance": {start, `rankDistance("g4", "e8")`, "4"},

	"passedPawns":   {pawns, `map(passedPawns(board, "white"), .square)`, "[d4]"},
	"isolatedPawns": {pawns, `map(isolatedPawns(board, "white"), .square)`, "[a2]"},
	"doubledPawns":  {pawns, `sort(map(doubledPawns(board, "white"), .square))`, "[c2,c3]"},
	"backwardPawns": {pawns, `[map(backwardPawns(board, "white"), .square), map(backwardPawns(board, "black"), .square)]`, "[[c3],[g6]]"},
	"openFiles":     {pawns, "openFiles(board)", "[e]"},
	"halfOpenFiles": {pawns, `halfOpenFiles(board, "black")`, "[a,c,d,h]"},
	"isOutpost":     {pawns, `[isOutpost(board, "e5", "white"), isOutpost(board, "h5", "white")]`, "[true,false]"},
	"undeveloped":   {spanish, `sort(map(undeveloped(board, "white"), .square))`, "[b1,c1]"},
	"canCastle":     {castling, `[canCastle(board, "white"), canCastle(after, "white"), canCastle(after, "black")]`, "[true,false,true]"},
	"hasCastled": {
		at("r3k2r/8/8/8/8/8/8/R3K2R w KQk -", "O-O Kd7 Kg2", nil), `[hasCastled("white"), hasCastled("black")]`, "[true,false]",
	},
	"kingShelter":   {pawns, `map(kingShelter(board, "white"), .square)`, "[f3]"},
	"kingAttackers": {gift, `map(kingAttackers(board, "black"), .square)`, "[d3]"},

	"startingWith":      {spanish, "[startingWith(move, head(line.after, 1)), known(startingWith(move, line.top))]", "[[dxc6,Nxe5],false]"},
	"origin":            {spanish, "[origin(line.after, 4).square, known(origin(line.after, 5))]", "[d8,false]"},
	"destination":       {spanish, `[destination(line.after, "d8").square, known(destination(line.after, "e4"))]`, "[e4,false]"},
	"materialWhenQuiet": {spanish, "[materialWhenQuiet(line.after, 0), materialWhenQuiet(line.after, 2)]", "[2,2]"},
	"depth":             {inLab, "", "6"},
	"search":            {inLab, "[search(passed(after)).score.cp, search(passed(after), 2).score.cp]", "[6,2]"},
	"searchAmong":       {inLab, `[searchAmong(after, "Nf6").first, searchAmong(after, ["Nf3", "g7g6"]).first]`, "[Nf6,g6]"},
	"searchWithout":     {inLab, "searchWithout(after, line.after.first).first != line.after.first", "true"},
	"playOut":           {inLab, "playOut(head(line.after, 1), 3).plies", "4"},
	"passed":            {inLab, "[after.turn, passed(after).turn]", "[black,white]"},
	"withoutPiece":      {inLab, `[isEmpty(withoutPiece(after, "e4"), "e4"), known(withoutPiece(after, "e1"))]`, "[true,false]"},
	"withPiece":         {inLab, `map(["black rook", "r", "rook"], pieceAt(withPiece(withoutPiece(withoutPiece(after, "a2"), "a7"), "a4", #), "a4").side)`, "[black,black,white]"},
	"line: score":       {spanish, "line.after.score.cp", "-22"},
	"tail":              {spanish, "[tail(line.after, 3).numbered, tail(line.after, 9)]", "[6...Qxe4+,[]]"},
	"spoils":            {skirmish, `map(["white", "black"], spoils(line.after, #, 5).gain)`, "[8,0]"},
	"head":              {spanish, "head(line.after, 2)", "[Nxe5,Qd4]"},
	"endOf":             {spanish, `pieceAt(endOf(line.after), "e4").name`, "queen"},
	"firstTaken":        {spanish, "[firstTaken(line.after), firstTaken(line.pass)]", "[pawn,]"},
	"materialAfter":     {spanish, "[materialAfter(line.after, 1), materialAfter(line.after, 4)]", "[2,3]"},
	"checksInARow":      {windmill, "checksInARow(line.after)", "3"},
	"tactics":           {skirmish, "[map(tactics(line.after), .name), map(tactics(line.top), .name)]", "[[fork],[]]"},
	"windmillReach":     {windmill, "windmillReach(line.after)", "3"}, // after Rxb7+ the rook could go back to g7,
	"windmillTurns":     {windmill, "windmillTurns(line.after)", "2"},

	"likelyMoves": {
		spanish, "[map(take(likelyMoves(board, 1500), 2), .san), len(likelyMoves(after, 1500)), find(likelyMoves(previous.board, 900), " +
			".san == previous.san).chance == chanceOf(previous, 900)]", "[[dxc6,bxc6],25,true]",
	},
	"chanceOf": {spanish, "[chanceOf(move, 1500) == likelyMoves(board, 1500)[0].chance, chanceOf(line.after, 1500) == " +
		"chanceOf(line.after.steps[0], 1500) * chanceOf(line.after.steps[2], 1500)]", "[true,true]"},

	"cp":           {start, "cp(125)", "{cp:125}"},
	"value":        {start, `map(["pawn", "knight", "bishop", "rook", "queen", ""], value(#))`, "[1,3,3,5,9,0]"},
	"exp":          {start, "round(1000 * exp(1))", "2718"},
	"logistic":     {start, "[logistic(0), round(1000 * logistic(1))]", "[0.5,731]"},
	"clamp":        {start, "map([0, 2, 9], clamp(#, 1, 3))", "[1,2,3]"},
	"stddev":       {start, "stddev([2, 4, 4, 4, 5, 5, 7, 9])", "2"},
	"harmonicMean": {start, "harmonicMean([1, 4, 4])", "2"},
	"weightedMean": {start, "weightedMean([1, 5], [3, 1])", "2"},
	"labelName":    {start, `labelName("fine")`, "Just fine"},
	"word":         {start, `[word("knight"), word("rook")]`, "[horse,rook]"},
	"capital":      {start, `capital("échec et mat")`, "Échec et mat"},
	"known":        {start, "[known(board), known(score.before)]", "[true,false]"},

	"glanceDepth":   {start, "", "4"},
	"endgamePieces": {start, "", "6"},
	"openingPieces": {start, "", "10"},
	"openingMoves":  {start, "", "12"},

	"board: turn":       {spanish, "[board.turn, after.turn]", "[black,white]"},
	"board: inCheck":    {gift, "[board.inCheck, after.inCheck]", "[false,true]"},
	"board: quietPlies": {forked, "after.quietPlies", "2"},
	"score: cp":         {mating, "[score.before.cp, cp(-7).cp]", "[99997,-7]"},
	"score: mate":       {mating, "[score.before.mate, score.after.mate, cp(1).mate]", "[3,-2,0]"},
	"score: isMate":     {mating, "[score.before.isMate, score.after.isMate, cp(1).isMate]", "[true,true,false]"},
	"score: mating":     {mating, "[score.before.mating, score.after.mating, cp(1).mating]", "[true,false,false]"},
	"score: mated":      {mating, "[score.before.mated, score.after.mated, cp(-1).mated]", "[false,true,false]"},
	"piece: name":       {start, `pieceAt(board, "h8").name`, "rook"},
	"piece: side":       {start, `pieceAt(board, "h8").side`, "black"},
	"piece: square":     {start, `pieceAt(board, "h8").square`, "h8"},
	"piece: value":      {start, `pieceAt(board, "e8").value`, "1000"},
	"line: numbered":    {spanish, "line.top.numbered", "4...bxc6 5.Nxe5"},
	"spoils: gain":      {skirmish, `spoils(startingWith(move, line.after), "white", 6).gain`, "5"},
	"spoils: won":       {skirmish, `map(spoils(startingWith(move, line.after), "white", 6).won, .square)`, "[a8]"},
	"spoils: given":     {gift, `map(spoils(startingWith(move, line.accepted), "black", 2).given, .square)`, "[h7]"},
	"spoils: line":      {skirmish, `spoils(line.after, "white", 1).line`, "[Nxd5]"},
	"aim: name":         {pin, "move.aims[0].name", "pins"},
	"aim: piece":        {pin, "move.aims[0].piece.square", "c6"},
	"line: first":       {spanish, "line.after.first", "Nxe5"},
	"line: moves":       {spanish, "line.top.moves", "[bxc6,Nxe5]"},
	"line: steps":       {spanish, "map(filter(line.after.steps, .isCapture), .piece)", "[knight,queen]"},
	"line: plies":       {spanish, "line.after.plies", "4"},
	"line: start":       {spanish, "[line.top.start.turn, line.after.start.turn]", "[black,white]"},
	"exchange: name":    {battery, `exchange(board, "d4").name`, "knight"},
	"exchange: square":  {battery, `exchange(board, "d4").square`, "d4"},
	"exchange: gain":    {spanish, `[exchange(after, "e5").gain, exchange(after, "a6").gain]`, "[1,0]"},
	"exchange: line":    {spanish, `exchange(after, "e5").line`, "[Nxe5]"},
	"offer: name":       {gift, "move.offer.name", "bishop"},
	"offer: square":     {gift, "move.offer.square", "h7"},
	"offer: value":      {gift, "move.offer.value", "3"},
	"offer: net":        {gift, "move.offer.net", "2"},
	"offer: isMoved":    {gift, "move.offer.isMoved", "true"},
	"offer: isNew":      {at("", "e4 h6 Ba6 h5 h3", nil), "[lastOwn.offer.isNew, move.offer.isNew]", "[true,false]"},
	"offer: wasHanging": {at("", "e4 h6 Ba6 h5 h3", nil), "[lastOwn.offer.wasHanging, move.offer.wasHanging]", "[false,true]"},
	"offer: wasTrapped": {forked, "move.offer.wasTrapped", "true"},
	"offer: line":       {gift, "move.offer.line", "[Kxh7]"},
	"lineup: attacker":  {pin, "move.pins[0].attacker.square", "b5"},
	"lineup: front":     {pin, "move.pins[0].front.square", "c6"},
	"lineup: behind":    {pin, "move.pins[0].behind.square", "e8"},
	"arrow":             {spanish, "arrow(move.from, kingOf(after, move.side))", "{from:d7,to:e8}"},
	"arrow: from":       {start, `arrow("a1", "h8").from`, "a1"},
	"arrow: to":         {start, `arrow("a1", "h8").to`, "h8"},
	"choice: san":       {spanish, "likelyMoves(board, 1500)[0].san", "dxc6"},
	"choice: uci":       {spanish, "likelyMoves(board, 1500)[0].uci", "d7c6"},
	"choice: chance":    {spanish, "round(1000 * sum(map(likelyMoves(board, 1500), .chance)))", "1000"},
	"choice: move":      {spanish, "[likelyMoves(board, 1500)[0].move.isRecapture, likelyMoves(board, 1500)[0].move.ply]", "[true,8]"},

	"tactic: name":       {skirmish, "tactics(line.after)[0].name", "fork"},
	"tactic: ply":        {skirmish, "tactics(line.after)[0].ply", "3"},
	"score.third":        {spanish, "score.third.cp", "-300"},
	"line.third":         {spanish, "line.third.first", "Qe7"},
	"opening.eco":        {at("", "e4 e5 Nf3 Nc6 Bb5", nil), "", "C60"},
	"opening.bookMoves":  {spanish, "map(opening.bookMoves, .san)", "[Nf6,bxc6,dxc6]"},
	"legalMoves":         {start, "len(legalMoves(board))", "20"},
	"move.isBook":        {spanish, "[move.isBook, previous.isBook, line.third.steps[0].isBook]", "[true,true,false]"},
	"move.nag":           {spanish, "[move.nag, known(line.top.steps[0].nag)]", "[0,false]"},
	"next":               {spanish, "known(next)", "false"},
	"previous.grade":     {spanish, "previous.grade == grade", "true"},
	"tactic: move":       {skirmish, "[tactics(line.after)[0].move.san, tactics(line.after)[0].move.ply]", "[Nc7+,4]"},
	"tactic: pieces":     {skirmish, "map(tactics(line.after)[0].pieces, .name)", "[knight,king,rook]"},
	"tactic: squares":    {skirmish, "tactics(line.after)[0].squares", "[c7,e8,a8]"},
	"tactic: gain":       {skirmish, "tactics(line.after)[0].gain", "5"},
	"tactic: isDecisive": {skirmish, "tactics(line.after)[0].isDecisive", "true"},
}

func TestEveryFact(t *testing.T) {
	unused := maps.Clone(examples)
	for _, topic := range engine.Reference() {
		for _, entry := range topic.Entries {
			name, _, _ := strings.Cut(entry.Name, "(")
			if field, isField := strings.CutPrefix(name, "."); isField {
				name = strings.TrimPrefix(topic.Title, "Values: ") + ": " + field
			}
			delete(unused, name)
			t.Run(name, func(t *testing.T) {
				assert.Regexp(t, `^.{5,}\.$`, entry.Doc)
				e, ok := examples[name]
				require.True(t, ok, "add a row to examples")
				assert.Equal(t, e.want, e.scene(t, cmp.Or(e.source, name)))
			})
		}
	}
	assert.Empty(t, slices.Collect(maps.Keys(unused)), "rows for what is not in the vocabulary")
}

// Where a game starts or ends, much has no answer.
func TestNoFactFaults(t *testing.T) {
	set := parse(t, sceneRules)
	games := []engine.Game{
		game(t, "", "e4"), game(t, "", "e4", "e5", "Qh5", "Ke7", "Qxe5#"), game(t, "7k/P7/8/8/8/8/8/K7 w - -", "a8=R+"), game(t, ""),
	}
	for _, name := range factNames() {
		e, err := set.Compile(name)
		if err != nil {
			require.ErrorContains(t, err, "can be read only")
			continue
		}
		for _, g := range games {
			_, _, err := e.Eval(t.Context(), engine.Question{Game: g, HasMove: len(g.Moves) > 0}, &scripted{}, engine.Options{})
			assert.NoError(t, err, name)
		}
	}
}

// factNames lists what the reference has that is neither a function nor a field.
func factNames() (names []string) {
	for _, topic := range engine.Reference() {
		for _, entry := range topic.Entries {
			if !strings.Contains(entry.Name, "(") && entry.Name[0] != '.' {
				names = append(names, entry.Name)
			}
		}
	}
	return names
}

func TestTimeThatTheGameStates(t *testing.T) {
	g := game(t, "", "e4")
	g.Clocks, g.Spent = map[int]time.Duration{0: 3 * time.Second}, map[int]time.Duration{0: 1500 * time.Millisecond}
	for control, want := range map[string]string{"60": "[3,1.5]", "1/86400": "[-1,1.5]", "10/4320000": "[-1,1.5]"} {
		g.Tags = map[string]string{"TimeControl": control}
		assert.Equal(t, want, evaluated(t, "[clock.left ?? -1, clock.spent]", engine.Question{Game: g, HasMove: true}, nil), control)
	}
}

func TestTimeSpent(t *testing.T) {
	for _, c := range []struct {
		name, control string
		left          []time.Duration // in seconds, after each of White's moves
		want          string
	}{
		{"with an increment", "180+2", []time.Duration{180, 175}, "7"},
		{"the first move", "180+2", []time.Duration{178}, "4"},
		{"a clock that starts after the first move", "180+2", []time.Duration{180}, "0"},
		{"time added at a control", "2/600:300", []time.Duration{500, 790}, "10"},
		{"no time control", "", []time.Duration{100, 97}, "3"},
		{"time that the opponent gave", "60", []time.Duration{50, 65}, "0"},
		{"so much for each move", "1/86400", []time.Duration{100, 97}, "null"},
	} {
		g := game(t, "", []string{"e4", "e5", "d4"}[:2*len(c.left)-1]...)
		g.Tags, g.Clocks = map[string]string{"TimeControl": c.control}, map[int]time.Duration{}
		for i, left := range c.left {
			g.Clocks[2*i] = left * time.Second
		}
		assert.Equal(t, c.want, evaluated(t, "clock.spent", engine.Question{Game: g, HasMove: true}, nil), c.name)
	}
}
