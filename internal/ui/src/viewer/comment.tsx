// What is said about the board: the story at the start of a game, and after that each move's verdict.

import { glyphOf, labelsOf } from "../board/labels";
import { moveName } from "../board/position";
import { Disc, LineMoves, Opinions, VerdictCard } from "../board/verdict";
import { Button, Choice } from "../kit/controls";
import type { Child } from "../kit/jsx-runtime";
import { awaiting } from "./analyst";
import type { Reader } from "./game";
import type { Preview, Study } from "./study";

function Story({ study }: { study: Study }): Child {
  const { story, game, review } = study;
  return (
    <div class="story stack">
      <h3>{story.summary}</h3>
      <div class="row">
        <span class="muted">You played</span>
        <Choice<Reader>
          label="You played"
          options={[
            ["White", "White"],
            ["Black", "Black"],
            ["", "Neither"],
          ]}
          value={study.reader}
          choose={(reader) => study.takeSide(reader)}
        />
      </div>
      <ol>
        {story.moments.map(({ ply, text }) => {
          const [step, verdict] = [game.moves[ply - 1], review.verdicts[ply - 1]];
          const [label] = labelsOf(review.labels, verdict);
          return (
            <li>
              <Button onclick={() => study.go(ply)}>
                {label && <Disc label={label} />}
                <strong>{step && moveName(step) + glyphOf(verdict)}</strong>
                <span>
                  {text} <span class="muted">{verdict?.causes?.[0] ?? verdict?.motifs?.join(", ")}</span>
                </span>
              </Button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function PreviewCard({ study, preview: { line, plies } }: { study: Study; preview: Preview }): Child {
  const show = (shown: number): void => {
    study.preview = { line, plies: shown };
  };
  return (
    <>
      <h4>{line.title}</h4>
      <LineMoves moves={line.moves} plies={plies} show={show} />
      <div class="row">
        <Button onclick={() => study.go(study.ply, study.line)}>Back to the move</Button>
      </div>
    </>
  );
}

export function Comment({ study }: { study: Study }): Child {
  const { game, review, preview, moment, story, line, ply, isLive } = study;
  const step = study.path.at(-1);
  if (!step) return <Story study={study} />;
  if (preview) return <PreviewCard study={study} preview={preview} />;
  const others = game.reviews.flatMap(({ rules, labels, verdicts }, i) => {
    const verdict = verdicts[ply - 1];
    return i !== study.chosen && verdict && line.length === 0 ? { rules, labels, verdict, isLive } : [];
  });
  return (
    <>
      {moment && (
        <p class="key-moment">
          <span class="muted">
            Key moment {story.moments.indexOf(moment) + 1} of {story.moments.length}
          </span>{" "}
          {moment.text}
        </p>
      )}
      <VerdictCard
        step={step}
        labels={review.labels}
        verdict={study.judged?.verdict}
        isLive={isLive}
        pending={awaiting(study.surroundings.analyst)}
      />
      {others.length > 0 && <Opinions list={others} />}
      {line.length > 0 && (
        <div class="row small">
          <Button onclick={() => study.go(ply)}>Back to the game</Button>
          <Button onclick={() => study.removeLine()}>Remove from here</Button>
        </div>
      )}
    </>
  );
}
