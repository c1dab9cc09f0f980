import type { Label, Line, Verdict } from "./types";

/** A verdict's labels, the one that leads first. Live, it has the badge that it had during the game. */
export function labelsOf(labels: readonly Label[], verdict: Verdict | undefined, isLive = false): Label[] {
  const ids = new Set([isLive ? verdict?.liveBadge : verdict?.badge, verdict?.grade]);
  return [...ids].flatMap((id) => labels.find((label) => label.id === id) ?? []);
}

export const isNotable = ({ tone }: Label): boolean => tone === "praise" || tone === "error";

export const reasonOf = (verdict: Verdict, isLive = false): string | undefined =>
  (isLive && verdict.liveReason) || verdict.reason;

/** The best play after a move. */
export const replyTo = (verdict: Verdict | undefined): Line | undefined =>
  verdict?.lines?.find(({ isBestPlay, isInstead }) => isBestPlay && !isInstead);

/** What is written after a move. It may be the grade's, where the badge has none. */
export const glyphOf = (verdict: Verdict | undefined, isLive = false): string =>
  (isLive && verdict?.liveBadge !== verdict?.badge ? "" : verdict?.glyph) ?? "";
