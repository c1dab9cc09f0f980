// A run of moves with their live badges, and then with those that a review leaves.

import type { ComponentChildren } from "preact";
import { labelsOf, reasonOf } from "../board/labels";
import { nameInLine, sideOf } from "../board/position";
import { Chip } from "../board/verdict";
import { asOptions, Button, Select } from "../kit/controls";
import { counted } from "../kit/words";
import { labelsFor, type Setup } from "../workbench/tab";
import { Stand, sceneOf } from "./stand";
import type { Sequence, Telling, Visit } from "./visit";

function tally({ verdicts }: Telling, at: number): string {
  const live = verdicts.slice(0, at).filter(({ liveBadge }) => liveBadge).length;
  const kept = verdicts.filter(({ badge }) => badge).length;
  if (at === 0) return "Step through it. Live, each move is judged without knowing what follows.";
  if (at < verdicts.length) return `Live: ${counted(live, "badge")} so far.`;
  if (at === verdicts.length) return `Live: ${counted(live, "badge")}. One step more looks back.`;
  return kept < live
    ? `Looking back, it is all one idea: ${counted(live, "badge")} collapse to ${kept}.`
    : `Looking back, these rules give ${counted(kept, "badge")}.`;
}

export function OpenSequence(props: { sequence: Sequence; visit: Visit; setup: Setup; next: string }): ComponentChildren {
  const { sequence, visit, setup, next } = props;
  const { replay } = visit;
  const telling = sequence.tellings.find(({ rules }) => rules === visit.rules) ?? sequence.tellings[0];
  const labels = labelsFor(setup, telling.rules);
  const isLive = replay.at < replay.length;
  const verdict = telling.verdicts.slice(0, replay.at).at(-1);
  const chip = (id: string | undefined): ComponentChildren => labels.map((label) => label.id === id && <Chip label={label} />);
  const teller = (
    <div class="card small">
      <Select
        name="rules"
        label="Philosophy"
        options={asOptions(sequence.tellings.map(({ rules }) => rules))}
        value={telling.rules}
        choose={(rules) => {
          visit.rules = rules;
        }}
      />
    </div>
  );
  const { moves } = sequence.line;
  const scene = {
    ...sceneOf(sequence, replay.at),
    facing: sideOf(moves.at(-1) ?? moves[0]),
    label: labelsOf(labels, verdict, isLive)[0],
  };
  return (
    <Stand scene={scene} replay={replay} next={next} below={teller}>
      <h3>{sequence.title}</h3>
      <div class="run">
        {moves.map((step, i) => {
          const { badge, liveBadge } = (i < replay.at && telling.verdicts[i]) || {};
          const isRevised = !isLive && badge !== liveBadge;
          return (
            <Button aria-current={i + 1 === replay.at} tabindex={-1} onClick={() => replay.go(i + 1)}>
              {nameInLine(step, i === 0)}
              {liveBadge && (
                <span class={isRevised ? "badge withdrawn" : "badge"} aria-hidden={isRevised}>
                  {chip(liveBadge)}
                </span>
              )}
              {isRevised && badge && <span class="badge">{chip(badge)}</span>}
            </Button>
          );
        })}
      </div>
      <p class="turn" role="status">
        {tally(telling, replay.at)}
      </p>
      {isLive && verdict && <p class="reason">{reasonOf(verdict, true)}</p>}
    </Stand>
  );
}
