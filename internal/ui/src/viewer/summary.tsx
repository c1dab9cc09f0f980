// Both players' figures. As in every report, a move counts under its grade and under its badge.

import { labelsOf } from "../board/labels";
import { type Side, sideOf } from "../board/position";
import type { Label } from "../board/types";
import { Chip } from "../board/verdict";
import { Button, Choice } from "../kit/controls";
import type { Child } from "../kit/jsx-runtime";
import { percent } from "./game";
import type { Study } from "./study";

function Row({ name, cells }: { name: Child; cells: readonly Child[] }): Child {
  return (
    <tr>
      <th scope="row">{name}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

function Counts({ study, label, given }: { study: Study; label: Label; given: readonly (readonly Label[])[] }): Child {
  const count = (side: Side): Child => {
    const plies = study.game.moves.flatMap((step, i) => (given[i]?.includes(label) && sideOf(step) === side ? i + 1 : []));
    const next = plies.find((ply) => ply > study.ply) ?? plies[0];
    if (next === undefined) return <span class="muted">0</span>;
    return (
      <Button class="count" title={`Go to the next: ${label.name}`} onclick={() => study.go(next)}>
        {plies.length}
      </Button>
    );
  };
  return given.flat().includes(label) && <Row name={<Chip label={label} />} cells={[count("White"), count("Black")]} />;
}

export function Summary({ study }: { study: Study }): Child {
  const { game, review } = study;
  const given = review.verdicts.map((verdict) => labelsOf(review.labels, verdict, study.isLive));
  return (
    <div class="card summary-part">
      <table class="summary">
        <thead>
          <tr>
            <td />
            <th scope="col">{game.white.name}</th>
            <th scope="col">{game.black.name}</th>
          </tr>
        </thead>
        <tbody>
          {game.reviews.map(({ rules, white, black }) => (
            <Row
              name={game.reviews.length > 1 ? `Accuracy, ${rules}` : "Accuracy"}
              cells={[white, black].map(({ accuracy }) => <strong>{percent(accuracy)}</strong>)}
            />
          ))}
          <Row name="Average loss (cp)" cells={[review.white.acpl ?? "–", review.black.acpl ?? "–"]} />
          {review.labels.map((label) => (
            <Counts study={study} label={label} given={given} />
          ))}
        </tbody>
      </table>
      <div class="row note">
        <span class="muted">Badges</span>
        <Choice
          label="Badges"
          options={[
            [false, "Reviewed"],
            [true, "Live"],
          ]}
          value={study.isLive}
          choose={(isLive) => {
            study.isLive = isLive;
          }}
        />
      </div>
      {[`Judged by the ${review.rules} rules, from ${game.engine}.`, ...review.notes].map((note) => (
        <p class="muted note">{note}</p>
      ))}
    </div>
  );
}
