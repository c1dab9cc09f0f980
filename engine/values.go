package engine

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// These are the values that expressions handle. They have no exported methods,
// since expr would let a rule file reach those.

type boardValue struct{ board *predicates.Board }

type pieceValue struct {
	Name   string `expr:"name"   domain:"piece"  doc:"pawn, knight, bishop, rook, queen or king"`
	Side   string `expr:"side"   domain:"side"   doc:"white or black"`
	Square string `expr:"square" domain:"square" doc:"where it stands"`
	Value  int    `expr:"value"                  doc:"its worth in pawns; 1000 for a king"`
}

type scoreValue struct {
	CP     int  `expr:"cp"     doc:"centipawns; a mate is 100000 less its distance, so scores compare by this field"`
	Mate   int  `expr:"mate"   doc:"moves to mate, negative when being mated; 0 without a mate, and for checkmate itself"`
	IsMate bool `expr:"isMate" doc:"either side has a forced mate"`
	Mating bool `expr:"mating" doc:"the mover has a forced mate"`
	Mated  bool `expr:"mated"  doc:"the opponent has a forced mate"`
}

type lineValue struct {
	First string   `expr:"first" doc:"the first move in SAN, or \"\""`
	Moves []string `expr:"moves" doc:"the moves in SAN"`
	Plies int      `expr:"plies" doc:"how many moves there are"`
	line  predicates.Line
}

type exchangeValue struct {
	Name   string    `expr:"name"   domain:"piece"  doc:"the piece that is taken first"`
	Square string    `expr:"square" domain:"square" doc:"where it stands"`
	Gain   int       `expr:"gain"                   doc:"the pawns that the side capturing first comes out ahead; 0 if no capture is legal"`
	Line   lineValue `expr:"line"                   doc:"the captures"`
}

type offerValue struct {
	Name       string    `expr:"name"       domain:"piece"  doc:"the piece on offer"`
	Square     string    `expr:"square"     domain:"square" doc:"where it stands after the move"`
	Value      int       `expr:"value"                      doc:"its worth in pawns"`
	Net        int       `expr:"net"                        doc:"the pawns lost in the exchange on its square, less what the move captured"`
	IsMoved    bool      `expr:"isMoved"                    doc:"it is the piece that moved"`
	IsNew      bool      `expr:"isNew"                      doc:"the opponent could not already have won it there on their last turn"`
	WasHanging bool      `expr:"wasHanging"                 doc:"it was under threat before the move"`
	WasTrapped bool      `expr:"wasTrapped"                 doc:"no move would have saved it, or got its value"`
	Line       lineValue `expr:"line"                       doc:"the captures that collect it"`
	offer      predicates.Offer
}

type lineupValue struct {
	Attacker pieceValue `expr:"attacker" doc:"the bishop, rook or queen at one end"`
	Front    pieceValue `expr:"front"    doc:"the piece in the middle"`
	Behind   pieceValue `expr:"behind"   doc:"the piece at the far end"`
}

// recordTypes are the values that have a name in the rule language.
var recordTypes = []struct {
	name string
	typ  reflect.Type
	doc  string
}{
	{"board", reflect.TypeFor[boardValue](), "A position. It prints as its FEN."},
	{"score", reflect.TypeFor[scoreValue](), "How good a position is for the mover. It prints as +1.25 or mate in 3."},
	{"piece", reflect.TypeFor[pieceValue](), "A man on a square. It prints as queen on b6."},
	{"line", reflect.TypeFor[lineValue](), "A run of moves. It prints as SAN."},
	{"exchange", reflect.TypeFor[exchangeValue](), "The best run of captures on one square."},
	{"offer", reflect.TypeFor[offerValue](), "Material that a move leaves to be taken."},
	{"lineup", reflect.TypeFor[lineupValue](), "Three men in a row."},
}

// typeName is what the rule language calls a Go type.
func typeName(t reflect.Type) string {
	for _, record := range recordTypes {
		if record.typ == t {
			return record.name
		}
	}
	switch {
	case t == nil || t.Kind() == reflect.Interface:
		return "value"
	case t.Kind() == reflect.Bool:
		return "boolean"
	case t.Kind() == reflect.String:
		return "text"
	case t.Kind() == reflect.Slice:
		return "list of " + typeName(t.Elem()) + "s"
	case t.Kind() == reflect.Map:
		return "map"
	default:
		return "number"
	}
}

func sideName(side chess.Color) string {
	if side == chess.White {
		return "white"
	}
	return "black"
}

func pieceOf(p predicates.Piece) pieceValue {
	return pieceValue{predicates.Name(p.Type), sideName(p.Side), p.Square.String(), predicates.Value(p.Type)}
}

func scoreOf(s Score) scoreValue {
	moves, isMate := s.Mate()
	return scoreValue{int(s), moves, isMate, isMate && s > 0, isMate && s < 0}
}

func lineOf(l predicates.Line) lineValue {
	value := lineValue{Moves: l.SAN(), Plies: len(l.Moves), line: l}
	if value.Plies > 0 {
		value.First = value.Moves[0]
	}
	return value
}

func exchangeOf(e predicates.Exchange) exchangeValue {
	value := exchangeValue{Gain: e.Gain, Line: lineOf(e.Line)}
	if len(e.Moves) > 0 {
		value.Name, value.Square = predicates.Name(e.Victim().Type), e.Victim().Square.String()
	}
	return value
}

func lineupOf(row predicates.Lineup) lineupValue {
	return lineupValue{pieceOf(row.Attacker), pieceOf(row.Front), pieceOf(row.Behind)}
}

// each converts a list. The result is never nil.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// elements returns the items of any kind of list.
func elements(value any) ([]any, bool) {
	if items, ok := value.([]any); ok {
		return items, true
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice {
		return nil, false
	}
	items := make([]any, list.Len())
	for i := range items {
		items[i] = list.Index(i).Interface()
	}
	return items, true
}

// show writes a value as it reads in a sentence.
func show(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case float64:
		return strconv.FormatFloat(math.Round(v*1e4)/1e4+0, 'f', -1, 64)
	case boardValue:
		return v.board.FEN()
	case scoreValue:
		return Score(v.CP).String()
	case pieceValue:
		return v.Name + " on " + v.Square
	case offerValue:
		return v.Name + " on " + v.Square
	case lineValue:
		return strings.Join(v.Moves, " ")
	case exchangeValue:
		return strings.TrimSpace(fmt.Sprintf("%s (%+d)", show(v.Line), v.Gain))
	case lineupValue:
		return show([]pieceValue{v.Attacker, v.Front, v.Behind})
	}
	if items, isList := elements(value); isList {
		return text.List(each(items, show), "and")
	}
	return fmt.Sprint(value)
}

// forJSON returns a value as encoding/json should see it.
func forJSON(value any) any {
	switch v := value.(type) {
	case boardValue:
		return v.board.FEN()
	case scoreValue:
		return Score(v.CP)
	case lineValue:
		return v.Moves
	case map[string]any:
		object := make(map[string]any, len(v))
		for key, item := range v {
			object[key] = forJSON(item)
		}
		return object
	}
	if items, isList := elements(value); isList {
		return each(items, forJSON)
	}
	record := reflect.ValueOf(value)
	if record.Kind() != reflect.Struct {
		return value
	}
	object := map[string]any{}
	for _, field := range fieldsOf(record.Type()) {
		object[field.Tag.Get("expr")] = forJSON(record.FieldByIndex(field.Index).Interface())
	}
	return object
}

// fieldsOf lists the fields of a record that expressions can read.
func fieldsOf(t reflect.Type) []reflect.StructField {
	var fields []reflect.StructField
	if t != nil && t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if field.IsExported() {
				fields = append(fields, field)
			}
		}
	}
	return fields
}
