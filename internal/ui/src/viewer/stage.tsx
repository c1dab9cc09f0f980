// The board of a study, between its players.

import type { ComponentChildren } from "preact";
import { type Scene, ScoredBoard } from "../board/board";
import { betterThan, labelsOf } from "../board/labels";
import { other, positionAfter, type Side, sideOf } from "../board/position";
import { replyArrows } from "../board/refutation";
import { fenOf, playerOf } from "./game";
import type { Study } from "./study";

function clockText(seconds: number): string {
  const two = (n: number): string => String(Math.floor(n) % 60).padStart(2, "0");
  return seconds >= 3600
    ? `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 60)}:${two(seconds)}`;
}

function Player({ study, side }: { study: Study; side: Side }): ComponentChildren {
  const { game, retry } = study;
  const [name, rating] = [playerOf(game, side, study.speech), side === "White" ? game.whiteRating : game.blackRating];
  const played = game.moves.slice(0, retry?.question?.before.length ?? study.ply);
  const clock = played.findLast((move) => sideOf(move) === side && move.clock !== undefined)?.clock;
  return (
    <div class="player">
      <span class={side === "White" ? "stone" : "stone black"} />
      <strong>{name}</strong>
      <span class="muted">{rating}</span>
      {clock !== undefined && <span class="clock">{clockText(clock)}</span>}
    </div>
  );
}

function markings(study: Study): Partial<Scene> {
  const { retry, review } = study;
  if (retry?.question) {
    return { arrows: replyArrows(retry), label: retry.plies === 0 ? labelsOf(review.labels, retry.answer)[0] : undefined };
  }
  const verdict = study.preview ? undefined : study.judged?.verdict;
  return {
    label: labelsOf(review.labels, verdict, study.isLive)[0],
    hint: betterThan(study.path.at(-1), verdict),
    arrows: verdict?.arrows,
    marks: verdict?.marks,
  };
}

export function Stage({ study }: { study: Study }): ComponentChildren {
  const { shown, facing, retry } = study;
  return (
    <div class="stage">
      <Player study={study} side={other(facing)} />
      <ScoredBoard
        position={positionAfter(fenOf(study.game), shown)}
        last={shown.at(-1)}
        facing={facing}
        score={study.score}
        hand={study.hand}
        turn={study.turn}
        wake={() => {
          if (retry?.isSettled !== false) return undefined;
          const undone = retry.plies === 0 ? retry.attempt : undefined;
          retry.again();
          return { position: positionAfter(fenOf(study.game), study.shown), turn: study.turn, undone };
        }}
        {...markings(study)}
      />
      <Player study={study} side={facing} />
    </div>
  );
}
