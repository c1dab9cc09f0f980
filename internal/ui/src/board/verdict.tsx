// How a verdict reads.

import type { ComponentChildren } from "preact";
import { Button } from "../kit/controls";
import type { Label, Verdict } from "../record";
import { glyphOf, labelsOf, reasonOf } from "./labels";
import { nameInLine, type Step } from "./position";
import { useSpeech } from "./spoken";

/** A label's mark. It holds an icon, so that none relies on colour alone. */
export function Disc({ label }: { label: Label }): ComponentChildren {
  return (
    <span class="disc" style={{ "--label": label.color }} title={label.name} aria-hidden="true">
      {label.icon}
    </span>
  );
}

export function Chip({ label }: { label: Label }): ComponentChildren {
  return (
    <span class="chip" style={{ "--label": label.color }}>
      <Disc label={label} />
      {label.name}
    </span>
  );
}

interface Judged {
  labels: readonly Label[];
  verdict: Verdict;
  isLive?: boolean;
}

export function Chips({ labels, verdict, isLive }: Judged): ComponentChildren {
  const speech = useSpeech();
  const shown = labelsOf(labels, verdict, isLive);
  return (
    <span class="chips">
      {shown.length > 0 ? shown.map((label) => <Chip label={label} />) : <span class="muted">{speech.heading("noLabel")}</span>}
    </span>
  );
}

export function Motifs({ names }: { names: readonly string[] }): ComponentChildren {
  return (
    names.length > 0 && (
      <div class="motifs">
        {names.map((name) => (
          <span class="motif">{name}</span>
        ))}
      </div>
    )
  );
}

/** A move with its labels and its reason. Without a verdict, it says what is `pending`. */
export function VerdictCard({
  step,
  labels,
  verdict,
  isLive,
  pending,
}: Omit<Judged, "verdict"> & { step: Step; verdict?: Verdict; pending?: string }): ComponentChildren {
  const speech = useSpeech();
  const reason = verdict && reasonOf(verdict, isLive);
  return (
    <>
      <div class="verdict-head">
        <strong>{speech.move(step) + glyphOf(verdict, isLive)}</strong>
        {verdict ? <Chips labels={labels} verdict={verdict} isLive={isLive} /> : <span class="muted">{pending}</span>}
        <span class="eval">{speech.score(verdict?.eval)}</span>
      </div>
      {reason && <p class="reason">{reason}</p>}
      <Motifs names={[...(verdict?.causes?.map(({ name }) => name) ?? []), ...(verdict?.motifNames ?? [])]} />
    </>
  );
}

/** Several philosophies side by side. */
export function Opinions({ list }: { list: readonly (Judged & { rules: string })[] }): ComponentChildren {
  return (
    <table class="opinions">
      <tbody>
        {list.map((each) => (
          <tr>
            <th scope="row">{each.rules}</th>
            <td>
              <Chips {...each} />
              <div class="muted">{reasonOf(each.verdict, each.isLive)}</div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The moves of a line, of which so many plies are on the board. */
export function LineMoves({
  moves,
  plies,
  show,
}: {
  moves: readonly Step[];
  plies?: number;
  show: (plies: number) => void;
}): ComponentChildren {
  const speech = useSpeech();
  return (
    <div class="line">
      {moves.map((step, i) => (
        <Button aria-current={i + 1 === plies} tabindex={i === 0 ? 0 : -1} onClick={() => show(i + 1)}>
          {speech.moves(nameInLine(step, i === 0))}
        </Button>
      ))}
    </div>
  );
}
