package features

// A Row is one feature, and its place in the network's table of weights.
type Row = uint16

// A group is the features that answer one question. The answer has up to four parts, each a
// number from 0, and there is a row for each combination.
type group struct {
	first int
	sizes [4]int
}

// rows counts the rows of the groups declared so far.
var rows int

// Rows is the number of features.
func Rows() int { return rows }

func newGroup(sizes ...int) *group {
	g := &group{rows, [4]int{1, 1, 1, 1}}
	copy(g.sizes[:], sizes)
	rows += g.sizes[0] * g.sizes[1] * g.sizes[2] * g.sizes[3]
	return g
}

// row is the feature for an answer. A part that is out of range counts as the nearest in range.
func (g *group) row(parts ...int) Row {
	index := 0
	for i, part := range parts {
		size := g.sizes[i&3]
		index = index*size + max(0, min(part, size-1))
	}
	return Row(g.first + index)
}

func flag(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// The sizes of the parts that recur.
const (
	kinds   = nothing     // of a man
	kindsOr = nothing + 1 // or none
	men     = 2 * kinds   // of either side
	squares = 64
	yesNo   = 2
	perils  = 3
	amounts = 6             // see amount
	swings  = 2*amounts - 1 // see swing
)

// amount sorts material: none, a pawn, two, a piece, about a rook, more.
func amount(pawns int) int { return [...]int{0, 1, 2, 3, 4, 4, 4, 5}[min(pawns, 7)] }

// swing sorts material won or lost.
func swing(pawns int) int {
	if pawns < 0 {
		return amounts - 1 - amount(-pawns)
	}
	return amounts - 1 + amount(pawns)
}

// The weights follow the order of these groups, so any change to one needs a new training run.

// The scene: the position as a whole.
var (
	manOnSquare  = newGroup(men, squares)
	sceneRating  = newGroup(ratingSteps)
	sceneHanging = newGroup(men, amounts)
	theirArrival = newGroup(kinds, squares) // the last move
	ourArrival   = newGroup(squares)        // the one before
)

// The setting: what bears on every move alike.
var (
	ratingReached = newGroup(ratingSteps)
	stage         = newGroup(12, yesNo)        // the pieces left; are there queens
	lead          = newGroup(swings, 3)        // in material; the stage
	stakes        = newGroup(amounts, amounts) // our worst loss; theirs
	alarm         = newGroup(yesNo, yesNo, 3)  // in check; mate is threatened; moves known
	theirLastMove = newGroup(kinds, kindsOr)   // the man; what it took
	bestSkirmish  = newGroup(swings, 4)        // its gain; how many moves get it
	kingsPressure = newGroup(6, 6)             // ours; theirs
)

// The origin: the man that moves, where it stands. Each starts with its kind.
var (
	leaves        = newGroup(kinds, squares)
	leavesContest = newGroup(kinds, kindsOr, kindsOr)     // the cheapest attacker; defender
	leavesDanger  = newGroup(kinds, amounts, 3)           // its loss; the last man to move attacks it
	leavesPin     = newGroup(kinds, yesNo, 8)             // it is pinned; its freedom
	leavesAgain   = newGroup(kinds, 5, perils)            // its distance from our last move
	leavesTarget  = newGroup(kinds, kinds, perils)        // each enemy that it attacks
	leavesWard    = newGroup(kinds, kinds, perils, yesNo) // each friend that it guards; alone
	leavesKings   = newGroup(kinds, 5, 5)                 // its distance from our king; theirs
	leavesFile    = newGroup(kinds, yesNo, yesNo)         // our pawn is on it; theirs
	leavesBeside  = newGroup(3, 9, men)                   // pawn, piece or king; each neighbour's place; the neighbour
	leavesScreen  = newGroup(men, men)                    // each slider that it blocks; the man behind it
)

// The move: where it goes, and what it takes.
var (
	lands        = newGroup(kinds, squares)
	travels      = newGroup(kinds, 3, 3, 7)          // across; up or down; how far
	takes        = newGroup(kinds, kindsOr, swings)  // the victim; the exchange on that square
	takesWhen    = newGroup(kinds, swings, yesNo)    // the victim; our lead; it is a trade
	special      = newGroup(8)                       // a promotion, en passant or castling
	landsContest = newGroup(kinds, kindsOr, kindsOr) // the cheapest attacker; defender
	landsCrowd   = newGroup(kinds, 4, 4)             // the attackers; the defenders
	landsBeside  = newGroup(3, 9, men)               // as leavesBeside
	landsFile    = newGroup(kinds, yesNo, yesNo, 4)  // as leavesFile; what pawns can do to the square
	landsFreedom = newGroup(kinds, 10)               // its safe squares
	nearTheirs   = newGroup(kinds, 6, 11)            // files from their king; ranks
	nearOurs     = newGroup(kinds, 4, 4)             // files from our king; ranks
	passerRuns   = newGroup(8, yesNo, yesNo)         // its rank; it was passed; their king is too far
	nearPasser   = newGroup(kinds, 2, 4, 3)          // the foremost of each side; the distance; the change
	pawnDamage   = newGroup(5, 5)                    // the change in our weak pawns; in theirs
)

// The move: what it attacks and guards.
var (
	checks       = newGroup(kinds, 3, yesNo)             // direct, discovered or double; it hangs
	checkReplies = newGroup(5, yesNo, yesNo)             // how many; it hangs; the king must move
	attacksMan   = newGroup(kinds, kinds, 4, yesNo)      // each enemy; how it stands; the attacker hangs
	guardsMan    = newGroup(kinds, kinds, perils, yesNo) // each friend; its peril before; it hangs still
	linesUp      = newGroup(3, men, men)                 // bishop, rook or queen; the man in front; behind
	landsScreen  = newGroup(men, men)                    // as leavesScreen
	uncovers     = newGroup(kinds, yesNo)                // each enemy that another man now attacks; it hangs
	threatens    = newGroup(kinds, amounts, yesNo, 3)    // each enemy that hangs; its loss; newly; its freedom
	exposes      = newGroup(kinds, amounts, 3)           // each friend that hangs; its loss; still, newly or moved
	rescues      = newGroup(kinds, amounts, yesNo)       // each friend that hung; its loss; by moving
	besieges     = newGroup(kinds, 4, 4)                 // its squares around their king; those that only the king holds
	prepares     = newGroup(kinds, 3, 3, yesNo)          // its next threats; safe checks; a fork
)

// The move: how the position changes.
var (
	lossChange     = newGroup(amounts, amounts, 3)    // our worst loss before; after; the second worst
	threatChange   = newGroup(amounts, amounts, 3)    // theirs after; their second worst; our worst
	outcome        = newGroup(swings, yesNo, yesNo)   // of the skirmish; it captures; it checks
	regret         = newGroup(amounts, swings)        // what the best skirmish gains more; that gain
	mateChange     = newGroup(2, yesNo, yesNo, yesNo) // for each side: it can mate before; after; the man hangs
	checksChange   = newGroup(2, 4, 4)                // its safe checks before; after
	forksChange    = newGroup(2, 4, 4)                // its forks before; after
	temposChange   = newGroup(2, 7)                   // its safe threats
	mobilityChange = newGroup(2, 13)                  // its safe moves
	pressureChange = newGroup(2, 5, 7)                // its pressure after; the change
	flightsChange  = newGroup(2, 4, 4)                // its king's safe squares before; after
	pinsChange     = newGroup(3, 3)                   // our pinned men; theirs
	looseChange    = newGroup(3, 3)                   // our unguarded pieces; theirs
)

// The move: how it follows the last two.
var (
	retakes     = newGroup(kinds, kindsOr, 3)    // what the last move took; this one loses, trades or wins
	nearLast    = newGroup(5, 5, 3)              // files from the last move; ranks; the distance from its origin
	answersLast = newGroup(kinds, kinds, perils) // it attacks the man that moved
	parriesLast = newGroup(kinds, 3, yesNo)      // of that man's targets it moves one, guards one; it stands in its reach
	followsOwn  = newGroup(kinds, 4, 4)          // the distance from our last move's origin; from its end
	carriesOut  = newGroup(kinds, yesNo, 4)      // it captures; our last move guards the square, or cleared the way
)

// Keys: the rows that are weighed against the scene.
var (
	keyFrom = newGroup(kinds, squares)
	keyTo   = newGroup(kinds, squares)
)
