// What is said about the board: the story at the start of a game, and after that each move's verdict.

import type { ComponentChildren } from "preact";
import { glyphOf, labelsOf } from "../board/labels";
import { Disc, LineMoves, Opinions, VerdictCard } from "../board/verdict";
import { Button, Choice } from "../kit/controls";
import { awaiting } from "./analyst";
import type { Reader } from "./game";
import type { Study } from "./study";

interface CommentProps {
  study: Study;
  claim: ComponentChildren;
}

function Story({ study, claim }: CommentProps): ComponentChildren {
  const { story, game, review, speech } = study;
  return (
    <div class="story stack">
      <h3>{story.summary}</h3>
      <div class="row">
        <span class="muted">{speech.say("youPlayed")}</span>
        <Choice<Reader>
          label={speech.say("youPlayed")}
          options={[
            ["White", speech.side("White")],
            ["Black", speech.side("Black")],
            ["", speech.say("neither")],
          ]}
          value={study.reader}
          choose={(reader) => study.takeSide(reader)}
        />
        {claim}
      </div>
      <ol>
        {story.moments.map(({ ply, text }) => {
          const [step, verdict] = [game.moves[ply - 1], review.verdicts[ply - 1]];
          const [label] = labelsOf(review.labels, verdict);
          return (
            <li>
              <Button onClick={() => study.go(ply)}>
                {label && <Disc label={label} />}
                <strong>{step && speech.move(step) + glyphOf(verdict)}</strong>
                <span>
                  {text} <span class="muted">{verdict?.causes?.[0]?.name ?? verdict?.motifNames?.join(", ")}</span>
                </span>
              </Button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function PreviewCard({
  study,
  preview: { index, line, plies },
}: {
  study: Study;
  preview: NonNullable<Study["preview"]>;
}): ComponentChildren {
  const show = (shown: number): void => {
    study.preview = { index, plies: shown };
  };
  return (
    <>
      <h4>{line.title}</h4>
      <LineMoves moves={line.moves} plies={plies} show={show} />
      <div class="row">
        <Button onClick={() => study.go(study.ply, study.line)}>{study.speech.say("backToMove")}</Button>
      </div>
    </>
  );
}

export function Comment({ study, claim }: CommentProps): ComponentChildren {
  const { game, review, preview, moment, story, line, ply, isLive, speech } = study;
  const step = study.path.at(-1);
  if (!step) return <Story study={study} claim={claim} />;
  if (preview) return <PreviewCard study={study} preview={preview} />;
  const others = game.reviews.flatMap(({ rules, labels, verdicts }, i) => {
    const verdict = verdicts[ply - 1];
    return i !== study.chosen && verdict && line.length === 0 ? { rules, labels, verdict, isLive } : [];
  });
  return (
    <>
      {line.length > 0 && (
        <div class="row small">
          <Button onClick={() => study.go(ply)}>{speech.say("backToGame")}</Button>
          <Button onClick={() => study.removeLine()}>{speech.say("removeLine")}</Button>
        </div>
      )}
      {moment && (
        <p class="key-moment">
          <span class="muted">
            {speech.say("keyMoment", { n: story.moments.indexOf(moment) + 1, all: story.moments.length })}
          </span>{" "}
          {moment.text}
        </p>
      )}
      <VerdictCard
        step={step}
        labels={review.labels}
        verdict={study.judged?.verdict}
        isLive={isLive}
        pending={awaiting(study.surroundings.analyst, speech)}
      />
      {study.panel !== "explain" && study.judged?.verdict.causes?.some(({ proof }) => proof) && (
        <div class="row small">
          <Button
            onClick={() => {
              study.panel = "explain";
            }}
          >
            {speech.say("showProof")}
          </Button>
        </div>
      )}
      {others.length > 0 && <Opinions list={others} />}
    </>
  );
}
