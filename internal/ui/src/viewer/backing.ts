// The lines behind a verdict. This follows Judged.Backing in internal/record.

import type { Speech } from "../board/speech";
import type { Line, Step, Verdict } from "../record";

export interface Backing extends Line {
  readonly key: "exchange" | "accepted" | "refutation" | "continuation" | "best";
  readonly title: string;
  /** It keeps the score of the position that it starts from. */
  readonly isBestPlay: boolean;
}

export function backingOf(step: Step, { offer, isError, reply, best }: Verdict, speech: Speech): Backing[] {
  const opener = (line: Line | undefined): string | undefined => line?.moves[0]?.uci;
  const fills = { square: offer?.square ?? "", net: offer?.net ?? 0, piece: speech.piece(offer?.piece) };
  const titled = (key: Backing["key"], line: Line | undefined, isBestPlay = true): Backing[] =>
    line ? [{ ...line, key, title: speech.say(`${key}Line`, fills), isBestPlay }] : [];
  const isAccepted = opener(offer?.accepted) === opener(reply);
  return [
    ...titled("exchange", offer?.exchange, false),
    ...titled("accepted", offer?.accepted, isAccepted),
    ...(isError ? titled("refutation", reply) : isAccepted ? [] : titled("continuation", reply)),
    ...(opener(best) === step.uci ? [] : titled("best", best)),
  ];
}
