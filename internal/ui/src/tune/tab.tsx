// Tune: move a threshold or edit the rules, and see which verdicts follow.

import "./tune.css";
import type { ComponentChildren } from "preact";
import { hashOf, navigate } from "../kit/address";
import { asOptions, Button, Choice, Earlier, Failure, FilePicker, Select } from "../kit/controls";
import { afterDrawing } from "../kit/screen";
import { counted } from "../kit/words";
import type { Fault } from "../workbench/api";
import type { Setup, Tab } from "../workbench/tab";
import type { Place } from "./bench";
import { MAIN, type Version } from "./draft";
import { CompleteButton, Editor, reveal } from "./editor";
import { MovedList, OpenCase } from "./moved";
import { Controls } from "./params";
import { type Pane, Tuning } from "./state";
import { Words } from "./words";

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
      <FilePicker multiple take={(files) => files.length > 0 && state.load(files)}>
        Open
      </FilePicker>
      <Button onClick={() => draft.replace({}, "The rule file is reset.")}>Reset</Button>
      <Earlier<Version>
        label="Earlier files"
        discards={draft.earlier}
        describe={({ text = "" }) => counted(text.trimEnd().split("\n").length, "line")}
        restore={(version) => draft.replace(version, "The earlier file is back.")}
      />
      {game && !draft.reading?.faults && (
        <a class="button" href={hashOf("review", { game: game.game, effort: game.effort, tuned: draft.base })}>
          Review by these rules
        </a>
      )}
    </div>
  );
}

/** The file's faults, or else its notes. Each leads to its line. */
function Faults({ state }: { state: Tuning }): ComponentChildren {
  const { faults, draft } = state.bench;
  const goTo = (fault: Fault): void => {
    state.pane = "file";
    state.file = fault.file;
    if (state.file === fault.file) afterDrawing(() => reveal(fault));
  };
  return (faults ?? draft.reading?.notes)?.map((fault) => (
    <Button class={faults ? "fault problem" : "fault muted"} onClick={() => goTo(fault)}>
      {[fault.file !== MAIN && fault.file, fault.line > 0 && `Line ${fault.line}`, fault.message].filter(Boolean).join(": ")}
    </Button>
  ));
}

function Files({ state }: { state: Tuning }): ComponentChildren {
  const packs = Object.keys(state.bench.draft.packs);
  const show = (file: string): void => {
    state.file = file;
  };
  return (
    packs.length > 0 && (
      <Select
        isBare
        name="file"
        label="File"
        options={[[MAIN, "The rule file"], ...asOptions(packs)]}
        value={state.file}
        choose={show}
      />
    )
  );
}

function Workings({ state, setup }: { state: Tuning; setup: Setup }): ComponentChildren {
  const { bench, pane, file } = state;
  const { draft } = bench;
  const originals = setup.rules.find(({ name }) => name === draft.reading?.base)?.params ?? [];
  const text = draft.packs[file] ?? draft.text;
  const show = (shown: Pane): void => {
    state.pane = shown;
  };
  return (
    <section class="card workings">
      <div class="row small">
        <Choice<Pane> label="Pane" options={PANES} value={pane} choose={show} />
        {pane === "file" && [<Files state={state} />, <CompleteButton />]}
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
      {pane === "file" && text !== undefined && (
        <Editor
          key={draft.base + file}
          text={text}
          edit={(edited) => draft.edit(edited, file)}
          faults={bench.faults?.filter((fault) => fault.file === file) ?? []}
          glossary={() => state.glossary()}
        />
      )}
      {pane === "words" && <Words chapters={draft.reading?.words} />}
      <div class="faults" role="status">
        <Failure task={state.opening} />
        {(draft.syncing.error || !bench.faults) && (
          <Failure task={draft.syncing.error ? draft.syncing : bench.margins} again={() => bench.goOn()} />
        )}
        <Faults state={state} />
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
        {bench.draft.reading?.faults ? (
          <p class="problem">Nothing is judged until the file's faults are mended.</p>
        ) : place.case ? (
          <OpenCase {...parts} place={place} />
        ) : (
          bench.draft.sound && <MovedList {...parts} />
        )}
      </section>
    </div>
  );
}

export function tuneTab(setup: Setup): Tab {
  const state = new Tuning(setup.rules.filter(({ builtin }) => builtin).map(({ name }) => name));
  return {
    open: (params) => state.open(params),
    address: () => state.address(),
    drop: (files) => state.load(files),
    draw: () => <Page state={state} setup={setup} />,
  };
}
