// The rule file's text, with its faults and the completion of names.

import type { ComponentChildren } from "preact";
import { Button } from "../kit/controls";
import { afterDrawing, useElement } from "../kit/screen";
import { type Entry, type Glossary, spelling } from "./completion";
import type { Draft, Fault } from "./draft";
import type { Offer } from "./offer";

const ID = "rule-file";

/** Others are in a file that this one extends. */
const isOwn = ({ file, line }: Fault): boolean => file === "rules.yaml" && line > 0;

const areaOf = (): HTMLTextAreaElement | null => document.querySelector(`textarea#${ID}`);

function reveal({ line, column }: Fault): void {
  const area = areaOf();
  const lines = area?.value.split("\n") ?? [];
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area?.focus({ preventScroll: true });
  area?.setSelectionRange(start + Math.max(column - 1, 0), start + (lines[line - 1]?.length ?? 0));
  area?.closest(".editor")?.scrollTo(0, ((line - 4) * area.clientHeight) / area.rows);
}

function accept(offer: Offer, entry: Entry): void {
  const area = areaOf();
  area?.setSelectionRange(area.selectionEnd - (offer.completion?.typed.length ?? 0), area.selectionEnd);
  document.execCommand("insertText", false, spelling(entry)); // which alone keeps the browser's undo
  offer.close();
}

/** Reports whether the key was for the offer. */
function steer(offer: Offer, key: string): boolean {
  const { entry, completion } = offer;
  if (!entry) return false;
  if (key === "ArrowDown" || key === "ArrowUp") offer.step(key === "ArrowDown" ? 1 : -1);
  else if ((key === "Enter" || key === "Tab") && entry.name !== completion?.typed) accept(offer, entry);
  else if (key === "Escape") offer.close();
  else return false;
  return true;
}

function Suggestions({ offer }: { offer: Offer }): ComponentChildren {
  const showPicked = (element: Element): void =>
    element.children[offer.picked]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const list = useElement<HTMLDivElement>(showPicked, offer.picked, offer.completion);
  return (
    <div
      ref={list}
      id="suggestions"
      class="suggestions"
      role="listbox"
      aria-label="Completions"
      style={{ "--line-index": offer.line, "--column": offer.column }}
      onPointerDown={(event) => event.preventDefault()}
    >
      {offer.completion?.entries.map((entry, i) => (
        <Button
          id={`suggestion-${i}`}
          role="option"
          tabindex={-1}
          aria-selected={i === offer.picked}
          onClick={() => accept(offer, entry)}
        >
          <code>{entry.name}</code> <span class="muted">{entry.type}</span>
          {i === offer.picked && <p class="muted">{entry.doc}</p>}
        </Button>
      ))}
    </div>
  );
}

/** When the server writes a setting into the text, the caret stays with what it was next to. */
function keepCaret(text: string): void {
  const area = areaOf();
  if (!area || area !== document.activeElement || area.value === text) return;
  const caret = area.selectionEnd;
  const moved = text.startsWith(area.value.slice(0, caret)) ? caret : caret + text.length - area.value.length;
  queueMicrotask(() => area.setSelectionRange(moved, moved));
}

export function Editor({ draft, offer, glossary }: { draft: Draft; offer: Offer; glossary: Glossary }): ComponentChildren {
  const text = draft.text ?? "";
  const lines = text.split("\n");
  const suggest = (area: HTMLTextAreaElement, isAsked: boolean): void =>
    offer.make(area.value.slice(0, area.selectionEnd), glossary, isAsked);
  keepCaret(text);
  return (
    <div class="editor">
      <pre class="gutter" aria-hidden="true">
        {lines.map((_, i) => i + 1).join("\n")}
      </pre>
      <div class="sheet" style={{ "--columns": lines.reduce((most, { length }) => Math.max(most, length), 0) }}>
        {draft.reading?.faults?.filter(isOwn).map(({ line }) => (
          <div class="faulty" style={{ "--line-index": line - 1 }} />
        ))}
        <textarea
          id={ID}
          name="ruleFile"
          aria-label="Rule file"
          aria-autocomplete="list"
          aria-controls="suggestions"
          aria-activedescendant={offer.entry && `suggestion-${offer.picked}`}
          readonly={draft.text === undefined}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          rows={lines.length + 1}
          value={text}
          onInput={({ currentTarget: area }) => {
            draft.edit(area.value);
            suggest(area, false);
          }}
          onKeyDown={(event) => {
            const isAsking = event.key === " " && event.ctrlKey;
            if (isAsking) suggest(event.currentTarget, true);
            if (isAsking || steer(offer, event.key)) event.preventDefault();
            else if (event.key.length > 1) offer.close();
          }}
          onDrop={(event) => {
            const file = event.dataTransfer?.files[0];
            if (file) event.preventDefault();
            void draft.load(file);
          }}
          onPointerDown={() => offer.close()}
          onBlur={() => offer.close()}
        />
        {offer.entry && <Suggestions offer={offer} />}
      </div>
    </div>
  );
}

/** A file's faults or notes. Each leads to its line, once `showEditor` has run. */
export function Faults(props: { faults: readonly Fault[]; isProblem: boolean; showEditor: () => void }): ComponentChildren {
  const goTo = (fault: Fault): void => {
    props.showEditor();
    if (isOwn(fault)) afterDrawing(() => reveal(fault));
  };
  return props.faults.map((fault) => (
    <Button class={props.isProblem ? "fault problem" : "fault muted"} onClick={() => goTo(fault)}>
      {isOwn(fault) ? `Line ${fault.line}` : fault.file}: {fault.message}
    </Button>
  ));
}
