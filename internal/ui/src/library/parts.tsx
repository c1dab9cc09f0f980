// What the tabs that read the library have in common.

import "./library.css";
import type { ComponentChildren } from "preact";
import { Button, Failure, Progress } from "../kit/controls";
import { counted } from "../kit/words";
import type { Setup, Tab } from "../workbench/tab";
import { me } from "./names";
import type { Sweep } from "./sweep";

/** Holds back what stands below the user's names until they have come, so that it does not jump from under the pointer. */
export const onceNamed = (drawn: ComponentChildren): ComponentChildren => (me.isAwaited ? undefined : drawn);

/** Makes a tab that says so if the server has no library. */
export function needingLibrary(make: (setup: Setup) => Tab): (setup: Setup) => Tab {
  const draw = (): ComponentChildren => (
    <p class="card">
      This server runs without the library. That is the default when others can reach it, since there is no log-in. To turn the
      library on, start it with <code>kibitz serve --library</code>.
    </p>
  );
  return (setup) => {
    if (!setup.hasLibrary) return { open() {}, address: () => ({}), draw };
    const tab = make(setup);
    return { ...tab, draw: () => onceNamed(tab.draw()) };
  };
}

export function EmptyLibrary(): ComponentChildren {
  return (
    <p class="card">
      Your library has no games yet. Every game that you <a href="#review">review</a> goes into it, and{" "}
      <a href="#library">Library</a> adds whole files and accounts.
    </p>
  );
}

export function Names(): ComponentChildren {
  if (!me.identity) return undefined;
  const { names, others } = me.identity;
  return (
    <form
      class="card row small names"
      onSubmit={(event) => {
        event.preventDefault();
        me.add(me.typed);
      }}
    >
      <strong>{names.length > 0 ? "You play as" : "Which player are you?"}</strong>
      {names.map((name) => (
        <Button key={`own ${name}`} aria-label={`${name} is not me`} title="This is not me" onClick={() => me.forget(name)}>
          {name} ×
        </Button>
      ))}
      {names.length === 0 &&
        others.map((name) => (
          <Button key={name} onClick={() => me.add(name)}>
            {name}
          </Button>
        ))}
      <input
        name="name"
        required
        placeholder="Another name"
        aria-label="Another name of yours"
        value={me.typed}
        onInput={(event) => {
          me.typed = event.currentTarget.value;
        }}
      />
      <button type="submit">Add</button>
      <Failure task={me} />
    </form>
  );
}

/** Shows a sweep under way or, while there is none, its children. */
export function Sweeping({ sweep, children }: { sweep: Sweep; children: ComponentChildren }): ComponentChildren {
  const { moves, allMoves, games, allGames } = sweep.progress;
  return (
    <div class="stack sweep">
      {sweep.isRunning ? (
        <Progress text={`${games} of ${counted(allGames, "game")}`} done={moves} total={allMoves} cancel={() => sweep.cancel()} />
      ) : (
        children
      )}
      <Failure task={sweep} />
      {sweep.skipped.length > 0 && (
        <details>
          <summary class="muted">{counted(sweep.skipped.length, "game")} could not be reviewed</summary>
          {sweep.skipped.map((why) => (
            <p class="muted">{why}</p>
          ))}
        </details>
      )}
    </div>
  );
}
