// Package movejson writes the move object of the JSON report. It does so by hand, since
// reflection would cost as much as judging the move.
package movejson

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/kibitz/kibitz/internal/core"
)

// A Move holds the object's values. A text that is "" is written as null, but for Reason.
type Move struct {
	Ply                             int
	SAN, UCI, FEN                   string
	Grade, Badge, Detail, LiveBadge string
	Motifs                          []string
	Reason                          string
	Accuracy                        *float64
	Eval                            json.Marshaler // nil if there is none
	BestLine, Refutation            []string       // in SAN
	Causes                          []Cause
	Arrows                          []core.Arrow
	Marks                           []core.Mark
}

// A Cause holds the values of one of the object's causes.
type Cause struct {
	Label, Tactic string
	Squares, Line []string
}

// Append adds the object to dst.
func (v *Move) Append(dst []byte) []byte {
	dst = strconv.AppendInt(append(dst, `{"ply":`...), int64(v.Ply), 10)
	for _, field := range [...]struct{ key, value string }{
		{`,"san":`, v.SAN}, {`,"uci":`, v.UCI}, {`,"fen":`, v.FEN},
		{`,"grade":`, v.Grade}, {`,"badge":`, v.Badge}, {`,"detail":`, v.Detail}, {`,"liveBadge":`, v.LiveBadge},
	} {
		dst = appendOptional(append(dst, field.key...), field.value)
	}
	dst = appendList(append(dst, `,"motifs":`...), v.Motifs, appendString)
	dst = appendString(append(dst, `,"reason":`...), v.Reason)
	if dst = append(dst, `,"accuracy":`...); v.Accuracy == nil {
		dst = append(dst, "null"...)
	} else {
		dst = strconv.AppendFloat(dst, math.Round(*v.Accuracy*100)/100, 'f', -1, 64)
	}
	if dst = append(dst, `,"eval":`...); v.Eval == nil {
		dst = append(dst, "null"...)
	} else {
		score, _ := v.Eval.MarshalJSON() // a score cannot fail
		dst = append(dst, score...)
	}
	best := ""
	if len(v.BestLine) > 0 {
		best = v.BestLine[0]
	}
	dst = appendOptional(append(dst, `,"best":`...), best)
	dst = appendList(append(dst, `,"causes":`...), v.Causes, appendCause)
	dst = appendList(append(dst, `,"bestLine":`...), v.BestLine, appendString)
	dst = appendList(append(dst, `,"refutation":`...), v.Refutation, appendString)
	dst = appendList(append(dst, `,"arrows":`...), v.Arrows, appendShape)
	return append(appendList(append(dst, `,"marks":`...), v.Marks, appendShape), '}')
}

func appendCause(dst []byte, c Cause) []byte {
	dst = appendString(append(dst, `{"label":`...), c.Label)
	dst = appendOptional(append(dst, `,"tactic":`...), c.Tactic)
	dst = appendList(append(dst, `,"squares":`...), c.Squares, appendString)
	return append(appendList(append(dst, `,"line":`...), c.Line, appendString), '}')
}

func appendShape[S core.Arrow | core.Mark](dst []byte, shape S) []byte {
	data, _ := json.Marshal(shape) //nolint:errchkjson // it holds only strings
	return append(dst, data...)
}

func appendList[T any](dst []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	dst = append(dst, '[')
	for i, item := range items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(dst, item)
	}
	return append(dst, ']')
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
