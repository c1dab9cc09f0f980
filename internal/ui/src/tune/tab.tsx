// Tune: move a threshold or edit the rules, and see which verdicts follow.

import "./tune.css";
import type { ComponentChildren } from "preact";
import { hashOf, navigate } from "../kit/address";
import { asOptions, Button, Choice, Earlier, Failure, FilePicker, Select } from "../kit/controls";
import { counted } from "../kit/words";
import type { Setup, Tab } from "../workbench/tab";
import type { Place } from "./bench";
import type { Version } from "./draft";
import { Editor, Faults } from "./editor";
import { MovedList, OpenCase } from "./moved";
import { Controls } from "./params";
import { type Pane, Tuning } from "./state";

const PANES = [
  ["params", "Thresholds"],
  ["file", "Rule file"],
  ["words", "In words"],
] as const;

function Toolbar({ state }: { state: Tuning }): ComponentChildren {
  const { draft, game } = state.bench;
  return (
    <div class="row small toolbar">
      <Select
        isBare
        name="base"
        label="Philosophy"
        options={asOptions(state.bases)}
        value={draft.base}
        choose={(base) => navigate(hashOf("tune", { ...state.address({}), base }))}
      />
      <Button class="primary" onClick={() => state.save()}>
        Download
      </Button>
      <FilePicker take={([file]) => draft.load(file)}>Open</FilePicker>
      <Button onClick={() => draft.replace(undefined, "The rule file is reset.")}>Reset</Button>
      <Earlier<Version>
        label="Earlier files"
        discards={draft.earlier}
        describe={({ text }) => counted(text.trimEnd().split("\n").length, "line")}
        restore={({ text, settings }) => draft.replace(text, "The earlier file is back.", settings)}
      />
      {game && !draft.reading?.faults && (
        <a class="button" href={hashOf("review", { game: game.game, effort: game.effort, tuned: draft.base })}>
          Review by these rules
        </a>
      )}
    </div>
  );
}

function Workings({ state, setup }: { state: Tuning; setup: Setup }): ComponentChildren {
  const { bench, pane } = state;
  const { draft } = bench;
  const originals = setup.rules.find(({ name }) => name === draft.base)?.params ?? [];
  const { faults, notes, words } = draft.reading ?? {};
  const show = (shown: Pane): void => {
    state.pane = shown;
  };
  return (
    <section class="card workings">
      <div class="row small">
        <Choice<Pane> label="Pane" options={PANES} value={pane} choose={show} />
        {pane === "params" && (
          <input
            type="search"
            name="find"
            placeholder="Find"
            aria-label="Find a threshold"
            value={state.sought}
            onInput={(event) => {
              state.sought = event.currentTarget.value;
            }}
          />
        )}
      </div>
      {pane === "params" && <Controls key={draft.base} bench={bench} originals={originals} sought={state.sought} />}
      {pane === "file" && <Editor key={draft.base} draft={draft} offer={state.offer} glossary={state.glossary} />}
      {pane === "words" && <pre class="in-words">{words ?? "The file can be put in words once its faults are mended."}</pre>}
      <div class="faults" role="status">
        <Failure task={draft.syncing.error ? draft.syncing : bench.margins} again={() => bench.goOn()} />
        <Faults faults={faults ?? notes ?? []} isProblem={faults !== undefined} showEditor={() => show("file")} />
      </div>
    </section>
  );
}

function Page({ state, setup }: { state: Tuning; setup: Setup }): ComponentChildren {
  const { bench, place } = state;
  bench.draft.follow();
  const parts = { bench, hashTo: (to: Place): string => hashOf("tune", state.address(to)) };
  return (
    <div class={place.case ? "tuner with-case" : "tuner"}>
      <Toolbar state={state} />
      <Workings state={state} setup={setup} />
      <section class="card stack effects">
        {bench.draft.reading?.faults && <p class="problem">Nothing is judged again until the file's faults are mended.</p>}
        {place.case ? <OpenCase {...parts} place={place} /> : bench.draft.sound !== undefined && <MovedList {...parts} />}
      </section>
    </div>
  );
}

export function tuneTab(setup: Setup): Tab {
  const state = new Tuning(setup.rules.filter(({ builtin }) => builtin).map(({ name }) => name));
  return {
    open: (params) => state.open(params),
    address: () => state.address(),
    title: () => (state.place.case ? "A verdict in Tune" : ""),
    draw: () => <Page state={state} setup={setup} />,
  };
}
