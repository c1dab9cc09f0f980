import type { Step } from "../board/position";
import type { Speech } from "../board/speech";
import type { Task } from "../kit/task";
import type { Table, Verdict } from "../record";

/** How a game stands after some moves. This follows play.State. */
export interface Standing {
  readonly fen: string;
  readonly now: string;
  readonly moves: readonly Step[];
  readonly legal: readonly Step[];
  readonly ending?: string;
  readonly pgn: string;
}

export interface Judged {
  readonly verdict: Verdict;
  readonly traces?: Table | null;
}

/**
 * Answers "what if?" about the moves from a game's start. The workbench has one, and a report
 * has none. What is undefined is on its way.
 */
export interface Analyst {
  standing(moves: readonly Step[]): Standing | undefined;
  /** The verdict on the last of the moves, by the review with an index. */
  judged(moves: readonly Step[], review: number): Judged | undefined;
  /** Reads further moves, as they were typed or as an address has them. */
  read(moves: readonly Step[], typed: readonly string[], signal: AbortSignal): Promise<readonly Step[]>;
  /** One that has failed goes on once it is cancelled. */
  readonly tasks: readonly Task[];
}

/** What stands in the place of a verdict that has not come. */
export const awaiting = (analyst: Analyst | undefined, speech: Speech): string =>
  speech.say(analyst?.tasks.some(({ error }) => error) ? "notJudged" : "judging");
