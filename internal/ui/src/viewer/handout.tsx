// A reviewed game on paper: its story, a diagram at each key moment, and the moves.
import "./handout.css";
import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { betterThan, glyphOf, labelsOf } from "../board/labels";
import { nameInLine, positionAfter, type Step, sideOf } from "../board/position";
import { Spoken } from "../board/spoken";
import type { Moment } from "../record";
import { occasionOf, titleOf } from "./game";
import { Graph } from "./graph";
import type { Study } from "./study";
import { Summary } from "./summary";

function KeyMoment({ study, moment }: { study: Study; moment: Moment }): ComponentChildren {
  const { game, review, speech } = study;
  const [step, verdict] = [game.moves[moment.ply - 1], review.verdicts[moment.ply - 1]];
  if (!step || !verdict) return undefined;
  const written = (moves: readonly Step[]): string =>
    speech.moves(
      moves
        .slice(0, 8)
        .map((each, i) => nameInLine(each, i === 0))
        .join(" "),
    );
  return (
    <section class="diagram">
      <Board
        position={positionAfter(step.fen, [step])}
        last={step}
        facing={study.reader || sideOf(step)}
        hint={betterThan(step, verdict)}
        arrows={verdict.arrows}
        marks={verdict.marks}
      />
      <div class="stack">
        <h3>
          {speech.move(step) + glyphOf(verdict)} {labelsOf(review.labels, verdict)[0]?.name}
        </h3>
        <p>
          {moment.text} {verdict.reason}
        </p>
        {verdict.causes?.map(
          ({ name, proof }) =>
            proof && (
              <div>
                <h4>{speech.say("proofOf", { cause: name })}</h4>
                <p>{proof.text}</p>
                {proof.lines?.map(({ moves }) => (
                  <p class="muted">{written(moves)}</p>
                ))}
              </div>
            ),
        )}
      </div>
    </section>
  );
}

export function Handout({ study }: { study: Study }): ComponentChildren {
  const { game, review, story, speech } = study;
  return (
    <Spoken.Provider value={speech}>
      <article class="handout">
        <h1>
          {titleOf(game, speech)}
          <span class="result-tag">{game.result}</span>
        </h1>
        <p class="muted">{occasionOf(game)}</p>
        <h3>{story.summary}</h3>
        <div class="pair">
          <Graph study={study} />
          <Summary study={study} />
        </div>
        {story.moments.map((moment) => (
          <KeyMoment study={study} moment={moment} />
        ))}
        <p class="score-sheet">
          {game.moves.map((step, i) => speech.moves(nameInLine(step, i === 0)) + glyphOf(review.verdicts[i])).join(" ")}{" "}
          {game.result}
        </p>
      </article>
    </Spoken.Provider>
  );
}
