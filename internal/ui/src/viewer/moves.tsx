// The list of a game's moves, with the user's variations between its rows.

import type { ComponentChildren } from "preact";
import { glyphOf, labelsOf } from "../board/labels";
import { nameInLine, type Step, sideOf, uciOf } from "../board/position";
import { Disc } from "../board/verdict";
import { Button } from "../kit/controls";
import { focusedBeside, useElement } from "../kit/screen";
import type { Study } from "./study";
import type { Branch } from "./variations";

interface Place {
  study: Study;
  ply: number;
  line: readonly Step[];
}

/** Tab reaches the current move and the first of each variation. The arrow keys reach the rest. */
function MoveButton({
  study,
  ply,
  line,
  step,
  text,
  opensLine,
}: Place & { step: Step; text: string; opensLine?: boolean }): ComponentChildren {
  const verdict = study.judgedAt(ply, line)?.verdict;
  const [label] = labelsOf(study.review.labels, verdict, study.isLive);
  const isMarked = label !== undefined && (label.glyph !== "" || label.tone !== "routine");
  const glyph = glyphOf(verdict, study.isLive);
  const isCurrent = ply === study.ply && uciOf(line).join() === uciOf(study.line).join();
  const isWayIn = isCurrent || opensLine || (study.path.length === 0 && ply === 1 && line.length === 0);
  return (
    <Button
      class={isMarked ? "move marked" : "move"}
      style={{ "--label": label?.color }}
      tabindex={isWayIn ? 0 : -1}
      title={label?.name}
      aria-current={isCurrent}
      aria-label={`${study.speech.move(step)}${glyph} ${label?.name ?? ""}`}
      onClick={() => study.go(ply, line)}
    >
      <span class="san">{study.speech.moves(text) + (glyph === label?.icon ? "" : glyph)}</span>
      {isMarked && <Disc label={label} />}
      {line.length === 0 && <span class="eval">{study.speech.score(verdict?.eval)}</span>}
    </Button>
  );
}

/** A line from its first move on. The other ways from a position stand in brackets after its own. */
function Variation({
  branches: [own, ...others],
  isFirst,
  ...place
}: Place & { branches: readonly Branch[]; isFirst: boolean }): ComponentChildren {
  if (!own) return undefined;
  const line = [...place.line, own.step];
  return (
    <>
      <MoveButton {...place} line={line} step={own.step} text={nameInLine(own.step, isFirst)} opensLine={isFirst} />
      {others.map((branch) => ["(", <Variation {...place} branches={[branch]} isFirst />, ")"])}
      <Variation {...place} line={line} branches={own.next} isFirst={others.length > 0} />
    </>
  );
}

function keepCurrentInView(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  if (list.contains(focusedBeside(list))) current?.focus({ preventScroll: true });
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

export function MoveList({ study }: { study: Study }): ComponentChildren {
  const { moves } = study.game;
  const list = useElement<HTMLDivElement>(keepCurrentInView, study.ply, uciOf(study.line).join());
  const variationsAt = (ply: number): ComponentChildren =>
    study.variations[ply]?.map((branch) => (
      <div class="variation">
        <Variation study={study} ply={ply} line={[]} branches={[branch]} isFirst />
      </div>
    ));
  return (
    <div class="moves" ref={list}>
      {moves.map((step, i) => {
        const isBlack = sideOf(step) === "Black";
        const endsRow = isBlack || i === moves.length - 1;
        return (
          <>
            {(!isBlack || i === 0) && <span class="number">{Number.parseInt(step.n ?? "", 10)}</span>}
            {isBlack && i === 0 && <span class="move">…</span>}
            <MoveButton study={study} ply={i + 1} line={[]} step={step} text={step.san} />
            {endsRow && [isBlack && variationsAt(i - 1), variationsAt(i)]}
          </>
        );
      })}
      {variationsAt(moves.length)}
    </div>
  );
}
