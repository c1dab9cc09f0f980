package uci

import "strconv"

// info is an "info" line. It is exact if it has moves and a score that is not a
// bound.
type info struct {
	Line
	rank  int
	nodes int64
	exact bool
}

func parseInfo(fields []string) info {
	in := info{rank: 1}
	scored, sound := false, true
	number := func(i int) int {
		if i >= len(fields) {
			sound = false
			return 0
		}
		n, err := strconv.Atoi(fields[i])
		sound = sound && err == nil
		return n
	}
scan:
	for i := 1; i < len(fields); i++ {
		switch fields[i] {
		case "depth":
			in.Depth = number(i + 1)
		case "multipv":
			in.rank = number(i + 1)
		case "nodes":
			in.nodes = int64(number(i + 1))
		case "cp", "mate":
			in.Score, in.IsMate, scored = number(i+1), fields[i] == "mate", true
		case "lowerbound", "upperbound":
			sound = false
		case "pv":
			for i+1 < len(fields) && isMove(fields[i+1]) {
				i++
				in.Moves = append(in.Moves, fields[i])
			}
		case "string":
			break scan
		}
	}
	in.exact = scored && sound && in.rank > 0 && len(in.Moves) > 0 && (!in.IsMate || in.Score != 0)
	return in
}

func isMove(s string) bool {
	isSquare := func(s string) bool { return s[0] >= 'a' && s[0] <= 'h' && s[1] >= '1' && s[1] <= '8' }
	return (len(s) == 4 || len(s) == 5) && isSquare(s) && isSquare(s[2:])
}
