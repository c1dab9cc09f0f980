// What one tab leaves for another.

import { Stored } from "../kit/stored";

/** The files that a rule file names, by their names. */
export type Packs = Readonly<Record<string, string>>;

export interface RuleFile {
  readonly ruleFile: string;
  readonly packs: Packs;
}

/** The part of a request that says how to judge. */
export interface Judging extends Partial<RuleFile> {
  readonly rules?: readonly string[];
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
export const rulePacks = new Stored<Readonly<Record<string, Packs>>>("rulePacks", {});

export function ruleFileOf(base: string): RuleFile | undefined {
  const ruleFile = ruleFiles.value[base];
  return ruleFile === undefined ? undefined : { ruleFile, packs: rulePacks.value[base] ?? {} };
}
