package engine

import (
	"encoding/json"
	"math"
	"strconv"
)

// MarshalJSON writes the verdict as a move of the JSON report. A missing label
// is null.
func (v Verdict) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }

// AppendJSON is [Verdict.MarshalJSON] for writers of many moves, for whom
// reflection would cost as much as judging.
func (v *Verdict) AppendJSON(dst []byte) []byte {
	dst = strconv.AppendInt(append(dst, `{"ply":`...), int64(v.Ply), 10)
	var uci, fen string
	if v.Board != nil {
		uci, fen = v.Move.String(), v.Board.FEN()
	}
	for _, field := range [...]struct{ key, value string }{
		{`,"san":`, v.SAN}, {`,"uci":`, uci}, {`,"fen":`, fen},
		{`,"grade":`, v.Grade}, {`,"badge":`, v.Badge}, {`,"detail":`, v.Detail}, {`,"liveBadge":`, v.LiveBadge},
	} {
		dst = appendOptional(append(dst, field.key...), field.value)
	}
	dst = append(dst, `,"motifs":[`...)
	for i, motif := range v.Motifs {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendString(dst, motif)
	}
	dst = appendString(append(dst, `],"reason":`...), v.Reason)
	if dst = append(dst, `,"accuracy":`...); v.Accuracy == nil {
		dst = append(dst, "null"...)
	} else {
		dst = strconv.AppendFloat(dst, math.Round(*v.Accuracy*100)/100, 'f', -1, 64)
	}
	if dst = append(dst, `,"eval":`...); v.Eval == nil {
		dst = append(dst, "null"...)
	} else {
		dst = v.Eval.score.appendJSON(dst)
	}
	return append(appendOptional(append(dst, `,"best":`...), v.Best.First(1).String()), '}')
}

func appendOptional(dst []byte, s string) []byte {
	if s == "" {
		return append(dst, "null"...)
	}
	return appendString(dst, s)
}

func appendString(dst []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(s) //nolint:errchkjson // a string cannot fail
			return append(dst, quoted...)
		}
	}
	return append(append(append(dst, '"'), s...), '"')
}
