// Package movejson writes the move object of the JSON report. It does so by hand, since
// reflection would cost as much as judging the move.
package movejson

import (
	"encoding/json"
	"math"
	"strconv"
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
	Best                            string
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
		score, _ := v.Eval.MarshalJSON() // a score cannot fail
		dst = append(dst, score...)
	}
	return append(appendOptional(append(dst, `,"best":`...), v.Best), '}')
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
