// Both players' figures. As in every report, a move counts under its grade and under its badge.

import type { ComponentChildren } from "preact";
import { labelsOf } from "../board/labels";
import { type Side, sideOf } from "../board/position";
import type { Speech } from "../board/speech";
import { Chip } from "../board/verdict";
import { Button, Choice } from "../kit/controls";
import type { Label, Review } from "../record";
import { playerOf } from "./game";
import type { Study } from "./study";

function Row({ name, cells }: { name: ComponentChildren; cells: readonly ComponentChildren[] }): ComponentChildren {
  return (
    <tr>
      <th scope="row">{name}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

function Counts({
  study,
  label,
  given,
}: {
  study: Study;
  label: Label;
  given: readonly (readonly Label[])[];
}): ComponentChildren {
  const count = (side: Side): ComponentChildren => {
    const plies = study.game.moves.flatMap((step, i) => (given[i]?.includes(label) && sideOf(step) === side ? i + 1 : []));
    const next = plies.find((ply) => ply > study.ply) ?? plies[0];
    if (next === undefined) return <span class="muted">0</span>;
    return (
      <Button class="count" title={study.speech.say("goToNext", { label: label.name })} onClick={() => study.go(next)}>
        {plies.length}
      </Button>
    );
  };
  return given.flat().includes(label) && <Row name={<Chip label={label} />} cells={[count("White"), count("Black")]} />;
}

/** Says which labels could not be judged, once for each cause. */
function notesOn({ gaps = [] }: Review, speech: Speech): string[] {
  return [...new Set(gaps.map(({ why }) => why))].map((why) =>
    speech.say("unjudged", { why, labels: speech.list(gaps.filter((gap) => gap.why === why).map(({ label }) => label)) }),
  );
}

export function Summary({ study }: { study: Study }): ComponentChildren {
  const { game, review, speech } = study;
  const given = review.verdicts.map((verdict) => labelsOf(review.labels, verdict, study.isLive));
  const isRated = Boolean(review.white.rating ?? review.black.rating);
  const judgedBy = speech.say("judgedBy", { rules: review.rules, source: game.engine || speech.say("ownEvaluations") });
  return (
    <div class="card summary-part">
      <table class="summary">
        <thead>
          <tr>
            <td />
            <th scope="col">{playerOf(game, "White", speech)}</th>
            <th scope="col">{playerOf(game, "Black", speech)}</th>
          </tr>
        </thead>
        <tbody>
          {game.reviews.map(({ rules, white, black }) => (
            <Row
              name={speech.say("accuracy") + (game.reviews.length > 1 ? `, ${rules}` : "")}
              cells={[white, black].map(({ accuracy }) => <strong>{speech.percent(accuracy)}</strong>)}
            />
          ))}
          <Row name={speech.say("averageLoss")} cells={[review.white.acpl ?? "–", review.black.acpl ?? "–"]} />
          {isRated && (
            <Row
              name={speech.say("playedLike")}
              cells={[review.white, review.black].map(({ rating }) =>
                rating ? <div class="range">{speech.say("ratingRange", { ...rating })}</div> : "–",
              )}
            />
          )}
          {review.labels.map((label) => (
            <Counts study={study} label={label} given={given} />
          ))}
        </tbody>
      </table>
      <div class="row note">
        <span class="muted">{speech.say("badges")}</span>
        <Choice
          label={speech.say("badges")}
          options={[
            [false, speech.say("reviewed")],
            [true, speech.heading("live")],
          ]}
          value={study.isLive}
          choose={(isLive) => {
            study.isLive = isLive;
          }}
        />
      </div>
      {[`${judgedBy}.`, ...(isRated ? [speech.say("ratingScale")] : []), ...notesOn(review, speech)].map((note) => (
        <p class="muted note">{note}</p>
      ))}
    </div>
  );
}
