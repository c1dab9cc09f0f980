import type { Label, Step, Verdict } from "../record";

/** A verdict's labels, the one that leads first. Live, it has the badge that it had during the game. */
export function labelsOf(labels: readonly Label[], verdict: Verdict | undefined, isLive = false): Label[] {
  const ids = new Set([isLive ? verdict?.liveBadge : verdict?.badge, verdict?.grade]);
  return [...ids].flatMap((id) => labels.find((label) => label.id === id) ?? []);
}

export const isNotable = ({ tone }: Label): boolean => tone === "praise" || tone === "error";

export const reasonOf = (verdict: Verdict, isLive = false): string | undefined =>
  (isLive && verdict.liveReason) || verdict.reason;

/** The first choice, where the move is an error and that is another. */
export function betterThan(step: Step | undefined, verdict: Verdict | undefined): Step | undefined {
  const best = verdict?.isError ? verdict.best?.moves[0] : undefined;
  return best?.uci === step?.uci ? undefined : best;
}

/** What is written after a move. It may be the grade's, where the badge has none. */
export const glyphOf = (verdict: Verdict | undefined, isLive = false): string =>
  (isLive && verdict?.liveBadge !== verdict?.badge ? "" : verdict?.glyph) ?? "";
