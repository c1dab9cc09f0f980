// The experiment behind a cause: its lines side by side, which step together.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { positionAfter, type Side } from "../board/position";
import { useSpeech } from "../board/spoken";
import { LineMoves } from "../board/verdict";
import { IconButton } from "../kit/controls";
import type { Cause } from "../record";

export function ProofOf({ cause: { name, proof, squares }, facing }: { cause: Cause; facing: Side }): ComponentChildren {
  const speech = useSpeech();
  const [plies, show] = useState(1);
  if (!proof) return undefined;
  const lines = proof.lines?.filter(({ fen }) => fen !== "") ?? [];
  const longest = Math.max(0, ...lines.map(({ moves }) => moves.length));
  const marks = squares?.map((square) => ({ square, color: "red" }));
  return (
    <section class="proof">
      <h4>{speech.say("proofOf", { cause: name })}</h4>
      <p>
        {proof.text} <span class="muted">{speech.say("proofShare", { share: Math.round(100 * proof.share) })}</span>
      </p>
      <div class="pair">
        {lines.map(({ fen, moves }) => {
          const played = moves.slice(0, plies);
          return <Board position={positionAfter(fen, played)} last={played.at(-1)} facing={facing} marks={marks} />;
        })}
      </div>
      {longest > 0 && (
        <div class="row small">
          <IconButton icon="back" label={speech.say("previousMove")} onClick={() => show(Math.max(plies - 1, 0))} />
          <IconButton icon="forward" label={speech.say("nextMove")} onClick={() => show(Math.min(plies + 1, longest))} />
        </div>
      )}
      <div class="pair">
        {lines.map(({ moves }) => (
          <LineMoves moves={moves} plies={Math.min(plies, moves.length)} show={show} />
        ))}
      </div>
    </section>
  );
}
