// All that the package offers, but for createReviewer.

export type { Game as GameRecord } from "../record";
export type { Store } from "./channel";
export type { Engine, Engines } from "./engines";
export type { GameInput, Line, MoveInput, Position } from "./input";
export type { LiveGame, PlayOptions } from "./live";
export { type Fault, KibitzError, type Progress } from "./messages";
export type { Cause, Move, Proof, Score, Summary } from "./report";
export type { CallOptions, Review, Reviewer, ReviewerOptions, ReviewOptions, Rules } from "./reviewer";
