// The verdicts that a rule file moves, as a list and on a board.

import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { betterThan } from "../board/labels";
import { positionAfter, sideOf } from "../board/position";
import { Chip } from "../board/verdict";
import { Failure } from "../kit/controls";
import { useElement } from "../kit/screen";
import type { Task } from "../kit/task";
import type { Verdict } from "../record";
import type { Bench, Case, Labelling, Place } from "./bench";

interface Parts {
  bench: Bench;
  /** The address of a move on a board or, without one, of the list. */
  hashTo: (place: Place) => string;
}

function Labels({ labelling: { labels, also } }: { labelling: Labelling }): ComponentChildren {
  return (
    <span class="chips">
      {labels.length > 0 ? labels.map((label) => <Chip label={label} />) : <span class="muted">No label</span>}
      {also && <span class="muted">{also}</span>}
    </span>
  );
}

function Changes({ bench, hashTo, title, place, task }: Parts & { title: string; place: Place; task: Task }): ComponentChildren {
  const moved = bench.movedIn(place);
  const isStale = task.isRunning || !bench.draft.isSound;
  const section = useElement<HTMLElement>((element) => {
    const { left } = bench;
    if (!left || left.game !== place.game) return;
    element.querySelector<HTMLElement>(`[data-case="${CSS.escape(left.case ?? "")}"]`)?.focus();
    bench.left = undefined;
  });
  return (
    <section ref={section} class={isStale ? "changes stale" : "changes"} aria-busy={isStale}>
      <h4 aria-live="polite">
        {title}: {task.error ? "not judged" : moved ? `${moved.changes.length || "none"} of ${moved.judged}` : "judging…"}
      </h4>
      <Failure task={task} again={() => bench.goOn()} />
      {!task.error &&
        moved?.changes.map((change) => (
          <a
            key={change.case}
            class="change"
            data-case={change.case}
            href={hashTo({ game: place.game, effort: place.effort, case: change.case })}
          >
            <span>
              <strong>{change.move}</strong> <span class="muted">{change.source}</span>
            </span>
            <span class="row">
              <Labels labelling={change.old} /> → <Labels labelling={change.new} />
            </span>
          </a>
        ))}
    </section>
  );
}

export function MovedList(parts: Parts): ComponentChildren {
  const { game, inGame, inGallery } = parts.bench;
  return (
    <>
      <h3>Verdicts that moved from {parts.bench.draft.reading?.base}</h3>
      {game && <Changes {...parts} title={game.title} place={game} task={inGame} />}
      <Changes {...parts} title="The gallery" place={{}} task={inGallery} />
      {!game && (
        <p class="muted">
          <a href="#review">Review a game</a>, and it is judged again here with every change.
        </p>
      )}
    </>
  );
}

function Side({ title, labelling, verdict }: { title: string; labelling: Labelling; verdict: Verdict }): ComponentChildren {
  return (
    <div class="by">
      <p class="row">
        <span class="muted">{title}</span>
        <Labels labelling={labelling} />
      </p>
      <p class="reason">{verdict.reason}</p>
    </div>
  );
}

function Shown({ shown, base }: { shown: Case; base: string }): ComponentChildren {
  const { fen, step, now, why } = shown;
  return (
    <>
      <Board
        position={positionAfter(fen, [step])}
        last={step}
        facing={sideOf(step)}
        label={shown.new.labels.at(-1)}
        hint={betterThan(step, now)}
        arrows={now.arrows}
        marks={now.marks}
      />
      {shown.moved && <Side title={`By ${base}`} labelling={shown.old} verdict={shown.was} />}
      <Side title={shown.moved ? "By your rules" : `By ${base} and by your rules`} labelling={shown.new} verdict={now} />
      {why && (
        <details>
          <summary class="muted">Why it moved</summary>
          <pre>{why.join("\n")}</pre>
        </details>
      )}
    </>
  );
}

export function OpenCase({ bench, hashTo, place }: Parts & { place: Place }): ComponentChildren {
  const shown = bench.caseAt(place);
  const heading = useElement<HTMLHeadingElement>((element) => {
    bench.left = place;
    element.focus();
  }, place.case);
  return (
    <>
      <div class="row spread">
        <h3 ref={heading} tabindex={-1}>
          {shown?.move} <span class="muted">{shown?.source}</span>
        </h3>
        <a href={hashTo({})}>← All that moved</a>
      </div>
      <Failure task={bench.cases} again={() => bench.goOn()} />
      {shown && !bench.cases.error && <Shown shown={shown} base={bench.draft.reading?.base ?? ""} />}
    </>
  );
}
