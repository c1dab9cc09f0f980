// The text of the rule file or of a pack, with its faults and the completion of names.
import { acceptCompletion, autocompletion, type CompletionSource, startCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type ChangeSpec, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changed } from "../kit/changes";
import { Button } from "../kit/controls";
import type { Fault } from "../workbench/api";
import { complete, type Glossary, spelling } from "./completion";

interface EditorProps {
  text: string;
  edit: (text: string) => void;
  /** Those of this file. */
  faults: readonly Fault[];
  glossary: () => Promise<Glossary>;
}

/** Marks a change that the user has not typed. */
const fromOutside = Annotation.define<true>();

function spanOf(doc: Text, { line, column }: Fault): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: column > 0 && from + column <= to ? from + column - 1 : from, to };
}

/** The least that turns one text into another, so that the caret stays with what it was next to. */
function difference(was: string, now: string): ChangeSpec {
  let [from, end] = [0, 0];
  while (from < was.length && was[from] === now[from]) from++;
  while (from + end < Math.min(was.length, now.length) && was.at(-1 - end) === now.at(-1 - end)) end++;
  return { from, to: was.length - end, insert: now.slice(from, now.length - end) };
}

function newView(parent: Element, latest: () => EditorProps): EditorView {
  const names: CompletionSource = async ({ state, pos }) => {
    const found = complete(state.sliceDoc(0, pos), await latest().glossary());
    const options = found?.entries.map((entry) => ({
      label: entry.name,
      apply: spelling(entry),
      detail: entry.type,
      info: entry.doc,
    }));
    return found && options ? { from: pos - found.typed.length, options, filter: false } : null;
  };
  return new EditorView({
    parent,
    doc: latest().text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      yamlLanguage,
      syntaxHighlighting(classHighlighter),
      autocompletion({ override: [names], activateOnTyping: false, icons: false, interactionDelay: 0 }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Rule file" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
        latest().edit(state.doc.toString());
        changed();
      }),
    ],
  });
}

/** The one that is on the page. */
let view: EditorView | undefined;

export function reveal(fault: Fault): void {
  if (!view || fault.line === 0) return;
  const { from, to } = spanOf(view.state.doc, fault);
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}

export function Editor(props: EditorProps): ComponentChildren {
  const [parent, latest] = [useRef<HTMLDivElement>(null), useRef(props)];
  latest.current = props;
  useLayoutEffect(() => {
    const own = parent.current ? newView(parent.current, () => latest.current) : undefined;
    view = own;
    return () => own?.destroy();
  }, []);
  useLayoutEffect(() => {
    const shown = view?.state.doc.toString() ?? props.text;
    if (shown !== props.text) view?.dispatch({ changes: difference(shown, props.text), annotations: fromOutside.of(true) });
  });
  useLayoutEffect(() => {
    if (!view) return;
    const { state } = view;
    const marked = (fault: Fault): Diagnostic => ({ ...spanOf(state.doc, fault), severity: "error", message: fault.message });
    view.dispatch(setDiagnostics(state, props.faults.filter(({ line }) => line > 0).map(marked)));
  }, [JSON.stringify(props.faults)]);
  return <div class="editor" ref={parent} />;
}

/** For those who have no Ctrl key. */
export function CompleteButton(): ComponentChildren {
  const ask = (): void => {
    view?.focus();
    if (view) startCompletion(view);
  };
  return (
    <Button title="Ctrl+Space, in an expression" onClick={ask}>
      Complete
    </Button>
  );
}
