// A control for each threshold, with its margins.

import type { ComponentChildren } from "preact";
import { changed } from "../kit/changes";
import { Button } from "../kit/controls";
import type { Param } from "../workbench/tab";
import type { Bench } from "./bench";
import type { Edge, Margin } from "./margins";

interface ControlProps {
  bench: Bench;
  param: Param;
  /** As the philosophy has it. */
  original: Param | undefined;
}

/** Margins are found only for the controls that are in view. */
const inView = new Set<string | null>();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target.getAttribute("data-param"));
  changed();
});

function watch(control: Element | null): void {
  if (control) watcher.observe(control);
}

function rangeText({ low, high }: Margin): string {
  if (low.fixture) return high.fixture ? `from ${low.last} to ${high.last}` : `from ${low.last} up`;
  return high.fixture ? `up to ${high.last}` : "at any value";
}

/** What some labels have that others lack. */
function apartFrom(labels = "", others = ""): string {
  const own = labels.split("; ").filter((part) => !others.split("; ").includes(part));
  return own.join("; ") || labels;
}

const edgeText = (side: string, { fixture, from, to }: Edge): string =>
  fixture ? ` ${side}, ${fixture} goes from ${apartFrom(from, to)} to ${apartFrom(to, from)}.` : "";

function Slider({ bench, param: { name, value, min, max }, original }: ControlProps): ComponentChildren {
  if (min === null || max === null) return undefined;
  const margin = bench.margins.of(name);
  const part = (at: number): number => (at - min) / (max - min);
  const isWhole = Number.isInteger(original?.value ?? value) && max - min >= 3;
  return (
    <div class="slider">
      {margin && (
        <div
          class={margin.isStale || !bench.draft.isSound ? "band stale" : "band"}
          style={{ "--from": part(margin.low.last ?? min), "--to": part(margin.high.last ?? max) }}
        />
      )}
      <input
        type="range"
        aria-label={name}
        min={min}
        max={max}
        step={isWhole ? 1 : `1e${Math.floor(Math.log10((max - min) / 200))}`}
        value={bench.draft.settings[name] ?? String(value)}
        onInput={(event) => {
          bench.near = name;
          bench.typed = undefined;
          bench.draft.set(name, event.currentTarget.value);
        }}
      />
    </div>
  );
}

/** It takes a value as it is typed, and shows what was typed until it is left. */
function Field({ bench, param: { name, value, min } }: ControlProps): ComponentChildren {
  const { draft } = bench;
  const current = draft.settings[name] ?? String(value);
  if (typeof value === "boolean") {
    return (
      <input
        type="checkbox"
        id={`param-${name}`}
        checked={current === "true"}
        onInput={(event) => draft.set(name, String(event.currentTarget.checked))}
      />
    );
  }
  const isNumber = typeof value === "number";
  const typed = bench.near === name ? bench.typed : undefined;
  return (
    <input
      id={`param-${name}`}
      class={isNumber ? "number-field" : undefined}
      inputmode={isNumber && min !== null && min >= 0 ? "decimal" : undefined}
      autocomplete="off"
      aria-invalid={draft.refusals.has(name)}
      value={typed?.text ?? current}
      onInput={({ currentTarget: field }) => {
        bench.near = name;
        bench.typed = { text: field.value, over: typed?.over ?? current };
        const meant = isNumber ? field.value.replace(",", ".") : field.value; // some keypads have only a comma
        if (!isNumber || /[^-+.\s]/.test(meant)) draft.set(name, meant, bench.typed.over);
      }}
      onBlur={() => {
        bench.typed = undefined;
      }}
    />
  );
}

function Control(props: ControlProps): ComponentChildren {
  const { bench, param, original } = props;
  const { name } = param;
  const { draft } = bench;
  const margin = bench.margins.of(name);
  const refusal = draft.refusals.get(name);
  const isWaiting = draft.reading?.waiting?.some((setting) => setting.startsWith(`${name}=`));
  const edges = margin && edgeText("Below", margin.low) + edgeText("Above", margin.high);
  return (
    <div class="param" data-param={name} ref={watch}>
      <div class="row small">
        <label for={`param-${name}`}>
          <code>{name}</code>
        </label>
        <Field {...props} />
        {original && original.value !== param.value && (
          <Button onClick={() => draft.set(name, String(original.value))}>Back to {String(original.value)}</Button>
        )}
      </div>
      <Slider {...props} />
      {refusal && (
        <p class="problem" role="alert">
          {refusal}. The file has {String(param.value)}.
        </p>
      )}
      {isWaiting && <p class="problem">This goes into the file once its faults are mended.</p>}
      <p class="muted">{param.doc}</p>
      {typeof param.value === "number" && (
        <p class={margin && !margin.isStale && draft.isSound ? "margin" : "margin stale"} title={edges?.trim()}>
          {margin ? `The gallery stays as it is now ${rangeText(margin)}.` : "Finding its margins…"}
          {bench.near === name && edges}
        </p>
      )}
    </div>
  );
}

export function Controls({
  bench,
  originals,
  sought,
}: {
  bench: Bench;
  originals: readonly Param[];
  sought: string;
}): ComponentChildren {
  const { reading, sound } = bench.draft;
  const fits = ({ name, doc }: Param): boolean => `${name} ${doc}`.toLowerCase().includes(sought.trim().toLowerCase());
  const params = reading?.params?.filter(fits) ?? [];
  const wanted = params.flatMap(({ name }) => (inView.has(name) ? name : []));
  wanted.sort((a, b) => Number(b === bench.near) - Number(a === bench.near));
  if (sound !== undefined) bench.margins.follow(sound, wanted);
  return (
    <div class="params">
      {params.map((param) => (
        <Control key={param.name} bench={bench} param={param} original={originals.find(({ name }) => name === param.name)} />
      ))}
      {reading && params.length === 0 && <p class="muted">There is no such threshold.</p>}
    </div>
  );
}
