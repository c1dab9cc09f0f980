// A famous move: the user's call, and then every philosophy's.

import type { ComponentChildren } from "preact";
import { labelsOf } from "../board/labels";
import { Chip, LineMoves, Opinions, VerdictCard } from "../board/verdict";
import { Button } from "../kit/controls";
import { labelsFor, type Setup } from "../workbench/tab";
import { Stand, sceneOf } from "./stand";
import { type Card, PASS, type Visit } from "./visit";

interface CardProps {
  card: Card;
  visit: Visit;
  setup: Setup;
}

/** The call that was made on a card, and what the judge thinks of it. */
export function Call({ card, visit, setup }: CardProps): ComponentChildren {
  const [{ rules }] = card.opinions;
  const label = labelsFor(setup, rules).find(({ id }) => id === visit.callOn(card));
  return (
    label && (
      <p class="row call">
        <span class="muted">Your call</span>
        <Chip label={label} />
        {visit.agrees(card) ? <span class="solved">✓ {rules} agrees</span> : <span class="muted">{rules} differs</span>}
      </p>
    )
  );
}

export function OpenCard({ card, visit, setup, next }: CardProps & { next: string }): ComponentChildren {
  const { replay } = visit;
  const [{ rules, verdict }, ...others] = card.opinions;
  const labels = labelsFor(setup, rules);
  const isCalled = visit.callOn(card) !== undefined;
  const judged = isCalled &&
    replay.at === 1 && { label: labelsOf(labels, verdict)[0], arrows: verdict.arrows, marks: verdict.marks };
  const below = (
    <div class="card stack">
      <h4>The move, and best play after it</h4>
      <LineMoves moves={card.line.moves} plies={replay.at} show={(plies) => replay.go(plies)} />
      {isCalled && <Opinions list={others.map((each) => ({ ...each, labels: labelsFor(setup, each.rules) }))} />}
    </div>
  );
  return (
    <Stand scene={{ ...sceneOf(card, replay.at), ...judged }} replay={replay} next={next} below={below}>
      <h3>{card.title}</h3>
      {isCalled ? (
        <div key="verdict" class="stack answer" role="status">
          <Call card={card} visit={visit} setup={setup} />
          <VerdictCard step={card.line.moves[0]} labels={labels} verdict={verdict} />
        </div>
      ) : (
        <fieldset class="calls" aria-label="Your call">
          {labels.map((label) => (
            <Button onClick={() => visit.call(card, label.id)}>
              <Chip label={label} />
            </Button>
          ))}
          <Button onClick={() => visit.call(card, PASS)}>Just tell me</Button>
        </fieldset>
      )}
    </Stand>
  );
}
