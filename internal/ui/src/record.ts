// Code generated from internal/record and rules/packs by go generate. DO NOT EDIT.

export const CHECKMATE = 100000;
export const MOST_CENTIPAWNS = 50000;
export const LEAST_WON = 8000;

export interface Game {
  readonly format: number;
  readonly index: number;
  readonly tags: Readonly<Record<string, string>>;
  readonly result: string;
  readonly opening: Opening;
  readonly speed?: string;
  readonly isChess960?: boolean;
  readonly whiteRating?: number;
  readonly blackRating?: number;
  readonly engine: string;
  readonly nodes?: number;
  readonly error?: string;
  readonly moves: ReadonlyArray<Move>;
  readonly end: string;
  readonly reviews: ReadonlyArray<Review>;
  readonly reader?: string;
}

export interface Opening {
  readonly eco: string;
  readonly name: string;
}

export interface Move {
  readonly n?: string;
  readonly san: string;
  readonly uci: string;
  readonly ply: number;
  readonly fen: string;
  readonly clock?: number;
  readonly spent?: number;
  readonly marks?: ReadonlyArray<number>;
}

export interface Review {
  readonly rules: string;
  readonly hash: string;
  readonly labels: ReadonlyArray<Label>;
  readonly motifs: ReadonlyArray<Label>;
  readonly causes: ReadonlyArray<Label>;
  readonly words: Readonly<Record<string, string>>;
  readonly thresholds: Thresholds;
  readonly white: Summary;
  readonly black: Summary;
  readonly gaps?: ReadonlyArray<Gap>;
  readonly verdicts: ReadonlyArray<Verdict>;
  readonly stories: Readonly<Record<string, Story>>;
  readonly traces?: Table;
}

export interface Label {
  readonly id: string;
  readonly name: string;
  readonly glyph: string;
  readonly icon: string;
  readonly nag: number;
  readonly scoredAs: number;
  readonly color: string;
  readonly tone: string;
  readonly habit?: string;
}

export interface Thresholds {
  readonly betterScore: number;
  readonly wonScore: number;
  readonly storyErrors: number;
  readonly storyPraise: number;
  readonly storyCost: number;
  readonly storyOwnWeight: number;
  readonly findingGames: number;
  readonly findingRecurrences: number;
  readonly findingErrors: number;
  readonly findingDoubt: number;
  readonly mostFindings: number;
  readonly classGames: number;
  readonly periodGames: number;
  readonly trendGames: number;
  readonly trendDoubt: number;
  readonly slipPlies: number;
  readonly slipCost: number;
  readonly slipGames: number;
  readonly branchGames: number;
  readonly branchShare: number;
  readonly strengthMoves: number;
  readonly strengthSpread: number;
  readonly findChance: number;
  readonly findLoss: number;
  readonly peerCost: number;
  readonly peerOpening: number;
  readonly peerMiddlegame: number;
  readonly peerEndgame: number;
  readonly peerHalving: number;
  readonly peerLowest: number;
  readonly peerHighest: number;
  readonly clock: ReadonlyArray<Band>;
  readonly spent: ReadonlyArray<Band>;
}

export interface Summary {
  readonly accuracy: number | null;
  readonly acpl: number | null;
  readonly counts: Readonly<Record<string, number>>;
  readonly rating: Rating | null;
  readonly phaseRatings?: Readonly<Record<string, Rating>>;
}

export interface Gap {
  readonly label: string;
  readonly why: string;
}

export interface Verdict {
  readonly grade?: string;
  readonly badge?: string;
  readonly detail?: string;
  readonly motifs?: ReadonlyArray<string>;
  readonly motifNames?: ReadonlyArray<string>;
  readonly causes?: ReadonlyArray<Cause>;
  readonly reason?: string;
  readonly liveBadge?: string;
  readonly liveReason?: string;
  readonly isError?: boolean;
  readonly glyph?: string;
  readonly nag?: number;
  readonly accuracy?: number;
  readonly before?: number;
  readonly eval?: number;
  readonly points?: number;
  readonly cost?: number;
  readonly standing?: number;
  readonly phase?: string;
  readonly depth?: number;
  readonly best?: Line;
  readonly reply?: Line;
  readonly arrows?: ReadonlyArray<Arrow>;
  readonly marks?: ReadonlyArray<Mark>;
  readonly offer?: Offer;
  readonly trace?: ReadonlyArray<number>;
  readonly retry?: Retry;
}

export interface Story {
  readonly summary: string;
  readonly moments: ReadonlyArray<Moment>;
}

export interface Table {
  readonly rules: ReadonlyArray<ReadonlyArray<number>>;
  readonly conditions: ReadonlyArray<ReadonlyArray<number>>;
  readonly values: ReadonlyArray<ReadonlyArray<number>>;
  readonly texts: ReadonlyArray<string>;
}

export interface Band {
  readonly name: string;
  readonly from: number;
}

export interface Rating {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

export interface Cause {
  readonly label: string;
  readonly tactic?: string;
  readonly name: string;
  readonly squares?: ReadonlyArray<string>;
  readonly line?: Line;
  readonly kind?: string;
  readonly proof?: Proof;
}

export interface Line {
  readonly fen: string;
  readonly moves: ReadonlyArray<Step>;
}

export interface Arrow {
  readonly color: string;
  readonly from: string;
  readonly to: string;
}

export interface Mark {
  readonly color: string;
  readonly square: string;
}

export interface Offer {
  readonly piece: string;
  readonly square: string;
  readonly net: number;
  readonly exchange: Line;
  readonly accepted?: Line;
}

export interface Retry {
  readonly legal: ReadonlyArray<Step>;
  readonly tries?: ReadonlyArray<Try>;
  readonly restAreBad?: boolean;
}

export interface Moment {
  readonly ply: number;
  readonly text: string;
}

export interface Proof {
  readonly test: string;
  readonly share: number;
  readonly text: string;
  readonly lines?: ReadonlyArray<Line>;
}

export interface Step {
  readonly n?: string;
  readonly san: string;
  readonly uci: string;
}

export interface Try {
  readonly uci: string;
  readonly isClose?: boolean;
  readonly verdict: Verdict;
}

export const ENGLISH = {
  "aGame": "A game",
  "acceptedLine": "Best play if the {piece} is taken",
  "accuracy": "Accuracy",
  "allGames": "← All games",
  "and": "and",
  "answeredBy": "It is answered by",
  "atDepth": "at depth {depth}",
  "averageLoss": "Average loss (cp)",
  "backToGame": "Back to the game",
  "backToMove": "Back to the move",
  "backToStory": "Back to the story",
  "badges": "Badges",
  "bestLine": "First choice",
  "better": "Better",
  "bishop": "bishop",
  "black": "black",
  "board": "Board",
  "both": "Both",
  "byRule": "{label} by its rule “{rule}”",
  "callsIt": "The {rules} philosophy calls it {labels}.",
  "causes": "Causes",
  "checkmate": "checkmate",
  "continuationLine": "Best play after it",
  "copyFEN": "Copy FEN",
  "decimal": ".",
  "done": "Done",
  "end": "End",
  "endgame": "endgame",
  "evaluation": "Evaluation",
  "evaluationGraph": "Evaluation graph",
  "evaluationWas": "The evaluation was {before} before the move, and is {after} after it.",
  "exchangeLine": "Exchange on {square}, which costs {net} net",
  "explain": "Explain",
  "explanation": "Explanation",
  "findBetter": "{move} was played. Find a better move for {side}.",
  "firstChoiceIs": "The first choice is {move}.",
  "flip": "Flip the board",
  "gameCount": "{n} game|{n} games",
  "goToNext": "Go to the next: {label}",
  "grades": "Grades",
  "hasWon": "{side} has a won position.",
  "illegalMove": "{move} is not a legal move here.",
  "judgedAlone": "Judged by the {rules} rules",
  "judgedBy": "Judged by the {rules} rules, from {source}",
  "judging": "Judging…",
  "keyMoment": "Key moment {n} of {all}",
  "king": "king",
  "knight": "knight",
  "language": "en",
  "letters": "KQRBN",
  "lineRemoved": "The variation is removed.",
  "link": "Link",
  "linkCopied": "The link is copied.",
  "live": "live",
  "lost": "a lost position",
  "mateIn": "mate in {moves}",
  "matedIn": "mated in {moves}",
  "middlegame": "middlegame",
  "mistakeNumber": "Mistake {n} of {all}",
  "motifs": "Motifs",
  "moves": "Moves",
  "needsScript": "This review needs JavaScript to draw its board.",
  "neither": "Neither",
  "next": "Next",
  "nextMoment": "Next key moment",
  "nextMove": "Next move",
  "noConditions": "It has no conditions.",
  "noLabel": "no label",
  "noMistakes": "There are no mistakes to retry.",
  "noMistakesOf": "{side} made no mistakes to retry.",
  "notJudged": "Not judged.",
  "notReviewed": "Not reviewed: {why}",
  "notReviewedYet": "Not reviewed yet",
  "note": "Note",
  "opening": "opening",
  "ownEvaluations": "the game's own evaluations",
  "panel": "Panel",
  "pawn": "pawn",
  "philosophy": "Philosophy",
  "pickMove": "Pick a move to see how it was judged.",
  "pieceCredit": "Pieces by {author}.",
  "pieceOn": "{piece} on {square}",
  "playMove": "Move",
  "playedLike": "Played like",
  "positionCopied": "The position is copied.",
  "previousMove": "Previous move",
  "promoteTo": "Promote to",
  "proofOf": "Proof of “{cause}”",
  "proofShare": "It accounts for {share}% of the loss.",
  "queen": "queen",
  "ratingRange": "{estimate} ({low} to {high})",
  "ratingScale": "Strength is on Lichess's scale, and goes by the moves alone. The range holds the rating of four players in five.",
  "refutationLine": "Refutation",
  "removeLine": "Remove from here",
  "retry": "Retry my mistakes",
  "retryNeedsEngine": "Retry needs a chess engine, to know which moves are better. This game was judged without one, from its own evaluations.",
  "retryScore": "You found {n} of {all}.",
  "retryScoreLater": "You found {n} of {all}, {first} at the first try.",
  "reviewed": "Reviewed",
  "reviewedBy": "Reviewed by kibitz.",
  "rook": "rook",
  "ruleFails": "does not match",
  "ruleMatches": "matches",
  "ruleUnknown": "cannot be judged",
  "rulesTried": "The rules that were tried ({n})",
  "searchedDeeper": "Searched deeper because",
  "showAnswer": "Show the answer",
  "showProof": "Show the proof",
  "skip": "Skip",
  "start": "Start",
  "startAgain": "Start again",
  "timeLegend": "Time spent: White's above, Black's below. The longest is {longest}.",
  "timeSpent": "Time spent",
  "toCopy": "To copy:",
  "tryAgain": "Try again",
  "tryBad": "{move} is not good enough.",
  "tryBadAtAGlance": "{move} is not good enough, by a quick search.",
  "tryCorrect": "Correct: {move}.",
  "tryMoveHint": "Try a move, such as Nf3",
  "tryPlayed": "{move} is the move that was played.",
  "tryShown": "The answer is {move}.",
  "tryUnjudged": "This report has no verdict on {move}, so the try does not count. Look for the first choice.",
  "typeMove": "Type a move",
  "typeMoveHint": "Type a move, such as Nf3",
  "unjudged": "On some moves {labels} could not be judged: {why}.",
  "unknown": "unknown",
  "white": "white",
  "wholeGamePass": "Whole-game pass",
  "whoseMistakes": "Whose mistakes",
  "won": "a won position",
  "youPlayed": "You played"
};
