// How a bad try is answered, in a retry and in a puzzle.
import type { ComponentChildren } from "preact";
import type { Arrow } from "../record";
import { origin, type Step, target } from "./position";
import { useSpeech } from "./spoken";
import { LineMoves } from "./verdict";

interface Reply {
  readonly reply: readonly Step[];
  /** How much of it is on the board. */
  plies: number;
}

/** An arrow for the reply, until that is played. */
export const replyArrows = ({ reply: [first], plies }: Reply): Arrow[] =>
  first && plies === 0 ? [{ from: origin(first), to: target(first), color: "red" }] : [];

export function Refutation({ of }: { of: Reply }): ComponentChildren {
  const speech = useSpeech();
  const show = (plies: number): void => {
    of.plies = plies;
  };
  return (
    of.reply.length > 0 && (
      <div class="refutation">
        <span>{speech.say("answeredBy")}</span>
        <LineMoves moves={of.reply} plies={of.plies} show={show} />
      </div>
    )
  );
}
