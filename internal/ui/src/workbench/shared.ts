// What one tab leaves for another.

import { Stored } from "../kit/stored";

/** The part of a request that says how to judge. */
export interface Judging {
  readonly rules?: readonly string[];
  readonly ruleFile?: string;
  readonly effort?: string;
  readonly noEngine?: boolean;
}

/** In an address and a form, this effort stands for a review without a chess engine. */
export const NO_ENGINE = "none";

export const effortOf = (effort: string): Judging => (effort === NO_ENGINE ? { noEngine: true } : { effort });

/** The game that was last open in Review, which Tune judges again. Its effort is as in an address. */
export const openGame = new Stored<{ readonly ref: string; readonly title: string; readonly effort: string } | null>(
  "openGame",
  null,
);

/** The rule files in Tune, by the philosophy that each started from. #review?tuned=BASE judges by one. */
export const ruleFiles = new Stored<Readonly<Record<string, string>>>("ruleFiles", {});
