package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
)

const anyGrade = "\ngrades: [{label: a}]"

// valueOf gives an expression's value as JSON, for the last of some moves with no evidence.
func valueOf(t *testing.T, set *engine.Rules, source string, moves ...string) string {
	t.Helper()
	value, _, err := set.Eval(t.Context(), source, game(t, "", moves...), engine.Recorded{}, engine.Options{})
	require.NoError(t, err, source)
	return string(value)
}

// inFolder writes files, by pairs of a path and a text, and loads the first.
func inFolder(t *testing.T, files ...string) *engine.Rules {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(files[i+1]), 0o600))
	}
	set, err := loader.Load(filepath.Join(dir, files[0]))
	require.NoError(t, err)
	return set
}

func TestFunctions(t *testing.T) {
	set := parse(t, `
params: {factor: 2}
functions:
  double: {params: {x: number}, value: factor * x}
  minus: {params: {b: number, a: number}, value: b - a}
  fourfold: {params: {x: number}, value: double(double(x)) + x - x}
  ply: {value: move.ply}
  shadows: {params: {move: integer, factor: text}, value: string(move) + factor}
  centre: {params: {sq: square}, when: ['fileOf(sq) in ["d", "e"]', 'rankOf(sq) in [4, 5]']}
  sign: {params: {x: number}, cases: [{when: x > 0, value: 1}, {when: x < 0, value: -1}]}
  worth: {params: {men: list of pieces}, value: 'sum(map(men, .value))'}
  mover: {params: {m: move}, value: 'pieceAt(m.after, m.to)'}
  ignores: {params: {s: score}, value: 1}`+anyGrade)
	for source, want := range map[string]string{
		"double(4)": "8", "minus(5, 3)": "2", "fourfold(1.5)": "6", "minus(double(5), double(1))": "8", "ply()": "3",
		`shadows(7, "x")`: `"7x"`, "map(1..3, double(#))": "[2,4,6]",
		`[centre(move.to), centre("e4"), centre(kingOf(board, "white"))]`: "[false,true,false]",
		"[sign(3), sign(-3), sign(0) ?? 0]":                               "[1,-1,0]",
		`worth(undeveloped(after, "white"))`:                              "9",
		"map(game.moves, mover(#).square)":                                `["e4","e5"]`,
		"ignores(score.after)":                                            "null",
	} {
		assert.Equal(t, want, valueOf(t, set, source, "e4", "e5", "Nf3"), source)
	}
}

func TestLetsAsConditionsAndCases(t *testing.T) {
	set := parse(t, `
let:
  both: {when: [move.isCapture, move.piece == "pawn"]}
  stopsEarly: {when: [move.isCheck, move.isTop]}
  stopsUnknown: {when: [move.isTop, move.isCheck]}
  firstWins: {cases: [{when: move.isCheck, value: 1}, {when: [both, move.ply == 3], value: 2.5}, {when: both, value: 3}, {value: 4}]}
  noCase: {cases: [{when: move.isCheck, value: 1}]}
  neverFallsThrough: {cases: [{when: move.isTop, value: 1}, {value: 2}]}
  lazy: {cases: [{when: both, value: 1}, {value: 1 / (move.ply - 3)}]}
  men: {cases: [{when: move.isCheck, value: "[]"}, {value: 'doubledPawns(after, "white")'}]}`+anyGrade)
	for source, want := range map[string]string{
		"both": "true", "stopsEarly": "false", "stopsUnknown": "null", "firstWins": "2.5", "noCase": "null",
		"neverFallsThrough": "null", "lazy": "1", "sort(map(men, .square))": `["d2","d5"]`,
	} {
		assert.Equal(t, want, valueOf(t, set, source, "e4", "d5", "exd5"), source)
	}
}

func TestFallback(t *testing.T) {
	set := parse(t, `
let: {top: move.isTop}
functions:
  nameOn: {params: {sq: square}, value: 'pieceAt(board, sq).name ?? "nobody"'}`+anyGrade)
	for source, want := range map[string]string{
		"move.isTop ?? false": "false", "top ?? true": "true", "move.isCheck ?? true": "false", "0 ?? 1": "0",
		"(score.after.cp + 1) ?? 7": "7", "score.after.cp ?? rating.mover ?? 3": "3", "score.after.cp ?? rating.mover": "null",
		"(score.after ?? cp(5)).cp": "5", "(previous ?? move).to": `"e4"`, "move.ply ?? (1 / (move.ply - 1))": "1",
		"[move.forks[0].value ?? 0, move.ply]":                                       "[0,1]",
		`map(["e2", "e4", "e8"], pieceAt(board, #).name ?? #)`:                       `["pawn","e4","king"]`,
		`map(["e2", "e4"], nameOn(#))`:                                               `["pawn","nobody"]`,
		`count(pieces(board, "white"), (follow(.square).square != .square) ?? true)`: "1",
		`map(0..2, let x = #; [10, 20][x] ?? -x)`:                                    "[10,20,-2]",
		`map(0..1, let x = #; sum(map(0..1, [1, 2][x + #] ?? 100)) ?? -1)`:           "[3,102]",
		`map(0..2, (([1][#] ?? [0, 5][#]) + #) ?? -1)`:                               "[1,6,-1]",
		`map(["e2", "e4"], pieceAt(board, #).name) ?? []`:                            "[]",
	} {
		assert.Equal(t, want, valueOf(t, set, source, "e4"), source)
	}
}

func TestFallbackHidesNoFailure(t *testing.T) {
	set := parse(t, anyGrade)
	_, _, err := set.Eval(t.Context(), "(1 / (move.ply - 1)) ?? 0", game(t, "", "e4"), nil, engine.Options{})
	require.ErrorContains(t, err, "division by zero")
	_, _, err = set.Eval(t.Context(), "(score.after.cp + 1) ?? 0", game(t, "", "e4"), broken{os.ErrClosed}, engine.Options{})
	assert.Equal(t, os.ErrClosed, err)
}

func TestFunctionsAreMetered(t *testing.T) {
	for name, body := range map[string]string{
		"values": "value: 'f%d(x) + f%[1]d(x)'", "conditions": "when: ['f%d(x) != nil', 'f%[1]d(x) != nil']",
		"cases": "cases: [{when: 'f%d(x) != nil', value: 'f%[1]d(x)'}]", "fallbacks": "value: '(f%d(x) ?? 0) + (f%[1]d(x) ?? 0)'",
	} {
		file := "grades: [{label: a, when: f60(1) != nil}]\nfunctions:\n  f0: {params: {x: number}, value: x}\n"
		for i := range 60 {
			file += fmt.Sprintf("  f%d: {params: {x: number}, %s}\n", i+1, fmt.Sprintf(body, i))
		}
		_, err := parse(t, file).Judge(t.Context(), game(t, "", "e4"), 0, nil, engine.Options{})
		assert.ErrorContains(t, err, "work limit", name)
	}

	file := "grades: [{label: a, when: '" + strings.Repeat("twice(", 30) + `"ab"` + strings.Repeat(")", 30) + ` != ""'}]
functions: {twice: {params: {s: text}, value: s + s}}`
	_, err := parse(t, file).Judge(t.Context(), game(t, "", "e4"), 0, nil, engine.Options{})
	assert.ErrorContains(t, err, "memory limit")
}

func TestAmend(t *testing.T) {
	set := inFolder(t, "mine.yaml", `
extends: base.yaml
let: {early: {amend: true, doc: it is early}}
functions: {more: {amend: true, value: x + 10}}
grades:
  - {id: opener, amend: true, reason: "Mine {{ more(1) }}."}
  - {id: check, amend: true, when: move.isCapture, before: opener}
  - {id: rest, amend: true, label: other}`, "base.yaml", `
let: {early: move.ply <= 3}
functions: {more: {params: {x: number}, value: x + 1}}
grades:
  - {label: opener, when: early, reason: Base.}
  - {label: check, when: move.isCheck, reason: Forcing.}
  - {label: rest, reason: Later.}`)
	for moves, want := range map[string]string{"e4": "opener Mine 11.", "e4 d5 exd5": "check Forcing.", "e4 e5 d4 d5": "other Later."} {
		v := judge(t, set, nil, strings.Fields(moves)...)
		assert.Equal(t, want, v.Grade+" "+v.Reason)
	}
}

func TestSettingParams(t *testing.T) {
	const file = "grades: [{label: a, reason: '{{ phase }} {{ glance.before.cp }}'}]\n"
	reason := func(params string, settings ...string) string {
		evidence := &scripted{score: func(q engine.Query) engine.Score { return engine.Score(q.Depth) }}
		v, err := parse(t, file+params, settings...).
			Judge(t.Context(), game(t, "", "e4", "e5", "d4"), 2, evidence, engine.Options{Depths: []int{10}})
		require.NoError(t, err)
		assert.Contains(t, v.Reason, v.Phase)
		return v.Reason
	}
	assert.Equal(t, "opening 4", reason(""))
	assert.Equal(t, "opening 7", reason("params: {glanceDepth: 7}"))
	assert.Equal(t, "opening 7", reason("params: {glanceDepth: {value: 7, amend: true}}\nlet: {deep: glanceDepth > 5}"))
	assert.Equal(t, "opening 10", reason("params: {glanceDepth: 15}"), "a glance is never deeper than the search")
	assert.Equal(t, "middlegame 2", reason("params: {openingMoves: 1}", "glanceDepth=2"))
	assert.Equal(t, "middlegame 4", reason("", "openingPieces=14"))
	assert.Equal(t, "endgame 4", reason("params: {endgamePieces: 14}"))
	assert.NotEqual(t, parse(t, file).Hash(), parse(t, file, "glanceDepth=2").Hash())
}

const traced = `
params: {limit: 2}
functions:
  half: {params: {x: number}, value: x / 2, doc: half a number}
let:
  calm: {when: [not move.isCheck, move.ply > limit or move.isCapture], doc: the move is calm}
  size: {cases: [{when: [move.isCheck or move.isCapture, move.ply > 1], value: 9}, {value: half(move.ply)}]}
grades:
  - label: a
    when:
      - size < 1 and (move.isTop ?? true)
      - (calm or move.isCheck) and not (move.isCapture and move.ply - (limit - 1) > 0)`

func flat(values []engine.Value) string {
	var parts []string
	for _, v := range values {
		part := v.Name + " = " + v.Value
		if len(v.From) > 0 {
			part += " {" + flat(v.From) + "}"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

func TestTracesShowCasesConditionsAndCalls(t *testing.T) {
	conditions := judge(t, parse(t, traced), nil, "e4").Trace.Rules[0].Conditions
	assert.Equal(t, "size = 0.5 {move.isCheck or move.isCapture = false {move.isCheck = false; move.isCapture = false}; half(move.ply) "+
		"= 0.5 {move.ply = 1; x = 1}}; "+
		`move.isTop = unknown (the "top" search is not in the evidence)`, flat(conditions[0].Values))
	assert.Contains(t, flat(conditions[1].Values), "calm = false {not move.isCheck = true {move.isCheck = false}; "+
		"move.ply > limit or move.isCapture = false {move.ply = 1; limit = 2; move.isCapture = false}}")
}

func TestTheOutlineKeepsItsBrackets(t *testing.T) {
	sections := parse(t, traced, "limit=3").Outline().Sections
	require.Len(t, sections, 2)
	assert.Equal(t, []string{
		"`size` is below 1 and (the move is the chess engine's first choice or, if that is unknown, true)",
		"(the move is calm (`calm`) or the move gives check) and (it is not so that (the move captures and the ply minus (3 (`limit`) " +
			"minus 1) is above 0))",
	}, sections[0].Rules[0].Conditions)
	assert.Equal(t, []engine.OutlineRule{
		{Title: "half(x: number)", Doc: "Half a number. `x / 2`"},
		{Title: "calm", Doc: "The move is calm.", Conditions: []string{
			"it is not so that the move gives check", "the ply is above 3 (`limit`) or the move captures",
		}},
		{Title: "size", Cases: []string{
			"if (the move gives check or the move captures) and the ply is above 1: `9`", "otherwise: `half(move.ply)`",
		}},
	}, sections[1].Rules)
}

func TestEveryFormInOneFile(t *testing.T) {
	set := inFolder(t, "house.yaml", `
format: 1
extends: wintrchess
use: [./house-motifs.yaml]       # packs: built-in names or relative paths
functions:
  points: {params: {s: score}, value: logistic(curve * s.cp), doc: the expected points of a score}
let:
  sound:                                 # a let may be a list of conditions, each traced on its own
    when: ['grade in ["best", "excellent"]', score.after.cp >= -100]
  loss:                                  # or cases, of which the first that holds wins
    cases:
      - {when: move.isTop ?? false, value: 0.0}       # ?? gives its right side if the left is unknown
      - {value: points(score.before) - points(score.after)}
grades:
  - {id: mistake, amend: true, reason: Look again.}   # changes only the keys given
`, "house-motifs.yaml", "motifs: [{label: steady, when: sound}]")
	scoring := func(score engine.Score) *engine.Verdict {
		return judge(t, set, engine.Recorded{engine.ProbeTop: found(0, "e4"), engine.ProbeAfter: {Score: score}}, "a3", "a6", "h3", "h6",
			"Ra2")
	}
	small, large := scoring(-30), scoring(-200)
	assert.Equal(t, "excellent[steady]", fmt.Sprint(small.Grade, small.Motifs))
	assert.Equal(t, "mistake[]Look again.", fmt.Sprint(large.Grade, large.Motifs, large.Reason))
}

func TestAFallbackReachesAsFarAsItSeemsTo(t *testing.T) {
	set := parse(t, "let: {none: score.second.cp}"+anyGrade)
	for source, want := range map[string]string{
		"none > 1 ?? false": "false", "none > move.choices ?? true": "true", "none - 1 ?? 7": "7", "1 < none - 1 ?? true": "true",
		"none not in [1] ?? false": "false", "none == move.choices ?? false": "false", "3 > none ?? 2": "true",
		"false == (none > 1 ?? false)": "true", "not (none > 1) ?? false": "true", "2 > 1 ?? false": "true",
	} {
		assert.Equal(t, want, valueOf(t, set, source, "e4"), source)
	}
}

// A list around an expression keeps it from the shortcut that spares it expr's machine.
func TestTheShortcutAgreesWithTheMachine(t *testing.T) {
	set := parse(t, "params: {half: 0.5}\nlet: {none: score.second.cp}"+anyGrade)
	terms := []string{"3", "half", "-move.choices", "none", "(none ?? 2)", "clamp(move.ply, 2, 3)", "(move.isCheck ? 1 : 2)"}
	terms = append(terms, "max(-half, float(move.ply))", "logistic(half * none)")
	for _, operator := range []string{"+", "-", "*", "<", "<=", "==", "!=", ">", ">=", "> 1 and 2 <", "> 1 or 2 <"} {
		for _, left := range terms {
			for _, right := range terms {
				source := "(" + left + " " + operator + " " + right + ")"
				assert.Equal(t, valueOf(t, set, "["+source+"][0]", "e4"), valueOf(t, set, source, "e4"), source)
			}
		}
	}
}
