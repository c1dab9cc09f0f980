// The moves that a user has tried in a game. A value is never changed, so that an old one can undo a new.

import type { Step } from "../board/position";

export interface Branch {
  readonly step: Step;
  /** The first is the line's own. */
  readonly next: readonly Branch[];
}

/** By the plies of the game that come before them. */
export type Variations = Readonly<Record<number, readonly Branch[]>>;

/** The ways in which a line goes on. */
export function branchesAfter(branches: readonly Branch[] = [], line: readonly Step[]): readonly Branch[] {
  return line.reduce((open, { uci }) => open.find(({ step }) => step.uci === uci)?.next ?? [], branches);
}

export function withLine(branches: readonly Branch[] = [], [step, ...rest]: readonly Step[]): readonly Branch[] {
  if (!step) return branches;
  const known = branches.find((branch) => branch.step.uci === step.uci);
  const grown = { step, next: withLine(known?.next, rest) };
  return known ? branches.map((branch) => (branch === known ? grown : branch)) : [...branches, grown];
}

/** Cuts off a line's last move, with all that follows it. */
export function withoutLine(branches: readonly Branch[] = [], [step, ...rest]: readonly Step[]): readonly Branch[] {
  return branches.flatMap((branch) => {
    if (branch.step.uci !== step?.uci) return branch;
    return rest.length === 0 ? [] : { step, next: withoutLine(branch.next, rest) };
  });
}
