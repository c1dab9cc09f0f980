// Package predicates answers questions about a chess board or a move: what
// attacks what, who wins an exchange, whether a piece is trapped.
//
// Every answer is a pure function of its arguments. The package knows no
// scores and no labels: it says that a piece hangs, and leaves what that
// deserves to a rule file.
//
// Squares, pieces and colours are those of [github.com/notnil/chess]. [Board]
// is a bitboard view of that library's positions. It exists because the
// library exposes neither attackers nor check, and cannot answer for a position
// whose turn has been handed over. It plays standard chess and Chess960.
package predicates
