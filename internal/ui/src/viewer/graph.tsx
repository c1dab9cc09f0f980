// The evaluation over a game, with its notable moves and the time that each took. A click goes to a move.

import type { ComponentChildren } from "preact";
import { isNotable, labelsOf } from "../board/labels";
import { sideOf } from "../board/position";
import { Disc } from "../board/verdict";
import { Button } from "../kit/controls";
import type { Study } from "./study";

const seconds = (time = 0): string => `${Math.round(time)} s`;

export function Graph({ study }: { study: Study }): ComponentChildren {
  const { game, review, speech } = study;
  const plies = game.moves.length;
  const shares = [0.5];
  for (const { points } of review.verdicts) shares.push(points ?? shares.at(-1) ?? 0.5);
  const curve = shares.map((share, ply) => `${ply},${(100 * (1 - share)).toFixed(1)}`).join(" L");
  const longest = game.moves.reduce((most, { spent }) => Math.max(most, spent ?? 0), 0);
  const goUnder = (event: PointerEvent & { currentTarget: Element }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    study.go(Math.round(((event.clientX - box.left) / box.width) * plies));
  };
  return (
    <div class="graph card">
      <div class="plot">
        <svg
          viewBox={`0 0 ${plies} 100`}
          preserveAspectRatio="none"
          role="img"
          aria-label={speech.say("evaluationGraph")}
          onPointerUp={goUnder}
        >
          <path class="area" d={`M0,100 L${curve} L${plies},100 Z`} />
          <line class="level" x1={0} x2={plies} y1={50} y2={50} />
          <path class="curve" d={`M${curve}`} />
        </svg>
        <div class="cursor" style={{ "--cursor": study.ply / plies }} />
        {game.moves.map((step, i) => {
          const label = labelsOf(review.labels, review.verdicts[i], study.isLive).find(isNotable);
          const name = `${speech.move(step)}, ${label?.name}`;
          const style = { "--x": (i + 1) / plies, "--y": 1 - (shares[i + 1] ?? 0.5) };
          return (
            label && (
              <Button class="moment" style={style} tabindex={-1} aria-label={name} title={name} onClick={() => study.go(i + 1)}>
                <Disc label={label} />
              </Button>
            )
          );
        })}
      </div>
      {longest > 0 && (
        <>
          <svg
            class="spent"
            viewBox={`0 -1 ${plies} 2`}
            preserveAspectRatio="none"
            role="img"
            aria-label={speech.say("timeSpent")}
            onPointerUp={goUnder}
          >
            {game.moves.map((step, i) => {
              const height = (step.spent ?? 0) / longest;
              return (
                <rect class={sideOf(step)} x={i + 0.2} y={sideOf(step) === "White" ? -height : 0} width={1.6} height={height}>
                  <title>{`${speech.move(step)}: ${seconds(step.spent)}`}</title>
                </rect>
              );
            })}
          </svg>
          <p class="muted note">{speech.say("timeLegend", { longest: seconds(longest) })}</p>
        </>
      )}
    </div>
  );
}
