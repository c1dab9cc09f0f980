package rules

import (
	"slices"
	"strings"
)

// WasLocal reports whether a name of a built-in pack or rule set was released with the mark "local: true". A stored
// file may read or amend such a name, and may also use it for something of its own. The list never grows.
func WasLocal(pack, name string) bool { return slices.Contains(onceLocal[pack], name) }

var onceLocal = map[string][]string{
	"chesscom": strings.Fields(`ownRating accuracyLoss likelihood obvious letsSlip plainChance safePoints obviousChance missedChance
		accuracyCurve harmonicShare leastAccuracy`),
	"kibitz": strings.Fields(`isStuck desperado likelihood easy hard unheardOf easyOffer hardOfferLeads idea hardToFollow mayBeGreat
		plainMate findable oneIn marchesFar isSeen referenceRating easyChance hardChance hardLineChance veryHardChance
		rareChance followUpPlies plainMateMoves seenChance zugzwangMate restrictionRank windmillChecks
		windmillDiscoveries perpetualChecks lossCeiling verifyDoubt`),
	"causes": strings.Fields(`answer bestMove isNewAnswer continuation harm gains chance extraHarm costsMaterial missesMaterial grabbed
		wasThreatened blow plainBlow missedBlow ownBlow queening hung hungComesBack hungIsLost wasAttacked hungTactic
		freePiece throwsWin repeating ownLine bestLine sequel outcome bestOutcome sameMaterial facesQueen runner
		outpostMove fileMove chased menace newWeakPawn newPasser laggard outplayed cramped freed avoidsBlow isAlike
		inTimeTrouble delaysMate merit tacticReach directReach materialDoubt positionReach runnerRank scopeGap
		troubleSeconds troubleShare`),
	"puzzles": strings.Fields(`findBetter findPunishment puzzleLoss isClearlyBest isInHand endsPuzzle puzzleRating puzzleCost puzzleGap
		puzzleMate puzzleFloor puzzleLead`),
	"sentences":  strings.Fields(`firstChoice scoreHad onOffer leftOnOffer`),
	"wintrchess": strings.Fields(`verifyDoubt`),
}
