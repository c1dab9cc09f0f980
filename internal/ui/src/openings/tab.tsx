// Openings: a board on which to play through a player's games.
import "./openings.css";
import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { moveName, nameInLine, positionAfter, type Side } from "../board/position";
import { Button, Choice, Failure, FilePicker, IconButton } from "../kit/controls";
import { counted } from "../kit/words";
import { strictness } from "../library/filter";
import { FilterBar } from "../library/filter-bar";
import { me } from "../library/names";
import { EmptyLibrary, Names, needingLibrary, Sweeping } from "../library/parts";
import { reviewHash, type Setup } from "../workbench/tab";
import { Explorer, type Heading, type Place } from "./explorer";

interface Props {
  explorer: Explorer;
  place: Place;
  setup: Setup;
}

function Branches({ explorer, place }: Props): ComponentChildren {
  return (
    <table class="branches">
      <thead>
        <tr>
          <td />
          {place.columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {place.branches.map(({ step, cells, opening, advice }) => (
          <tr key={moveName(step)}>
            <th scope="row">
              <Button onClick={() => explorer.go([...place.path, step])}>{moveName(step)}</Button>{" "}
              <span class="problem">{advice}</span> <span class="muted">{opening}</span>
            </th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">All</th>
          {place.all.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function GameLink({ heading, setup }: { heading: Heading; setup: Setup }): ComponentChildren {
  const { game, ply, title, result, date } = heading;
  return (
    <>
      <a href={reviewHash(setup, { game, ply })}>{title}</a>{" "}
      <span class="muted">
        {result} {date}
      </span>
    </>
  );
}

function Repertoire({ explorer, setup }: Props): ComponentChildren {
  const { repertoire, departures, departing } = explorer;
  return (
    <section class="card stack repertoire">
      <div class="row spread small">
        <h3>{repertoire?.name ?? "Repertoire"}</h3>
        <FilePicker take={(files) => explorer.takeRepertoire(files)}>Compare with a repertoire</FilePicker>
      </div>
      <Failure task={explorer.reading} />
      <Failure task={departing} />
      {!repertoire && <p class="muted">A PGN with its variations shows where each game left your preparation.</p>}
      {!departing.error &&
        departures?.map((departure) => (
          <p key={departure.game}>
            <GameLink heading={departure} setup={setup} /> {departure.text}
          </p>
        ))}
    </section>
  );
}

function Tree(props: Props): ComponentChildren {
  const { explorer, place, setup } = props;
  const { path, games, reached } = place;
  return (
    <div class="explorer">
      <div class="stack">
        <Board
          position={positionAfter(place.fen)}
          last={path.at(-1)}
          facing={explorer.side}
          hand={explorer.hand}
          turn={explorer.turn}
        />
        <div class="row small path">
          <IconButton icon="first" label="Start" onClick={() => explorer.key("Home")} />
          <IconButton icon="back" label="Previous move" onClick={() => explorer.key("ArrowLeft")} />
          {path.map((step, i) => (
            <Button onClick={() => explorer.go(path.slice(0, i + 1))}>{nameInLine(step, i === 0)}</Button>
          ))}
        </div>
      </div>
      <div class="stack">
        <section class="card stack">
          <div class="row spread">
            <h2>{place.player}</h2>
            <Choice<Side>
              label="Colour"
              options={[
                ["White", "With White"],
                ["Black", "With Black"],
              ]}
              value={explorer.side}
              choose={(side) => {
                explorer.side = side;
              }}
            />
          </div>
          {place.opening && <h3>{place.opening}</h3>}
          {reached > 0 && <Branches {...props} />}
          <p class="muted note">{place.notes.join(" ")}</p>
          <Sweeping sweep={explorer.sweep}>
            {place.unjudged > 0 && !setup.engineFault && (
              <Button onClick={() => explorer.reviewTheRest()}>Review the games</Button>
            )}
          </Sweeping>
        </section>
        {reached > 0 && (
          <section class="card reaching">
            <h3>
              {games.length < reached && `The latest ${games.length} of `}
              {counted(reached, "game")}
            </h3>
            {games.map((heading) => (
              <p key={heading.game}>
                <GameLink heading={heading} setup={setup} />
              </p>
            ))}
          </section>
        )}
        <Repertoire {...props} />
      </div>
    </div>
  );
}

export const openingsTab = needingLibrary((setup) => {
  const explorer = new Explorer();
  const startAgain = (): void => {
    explorer.go([]);
    explorer.places.refresh();
  };
  return {
    open: (params) => explorer.open(params),
    address: () => explorer.address(),
    key: (key) => explorer.key(key),
    draw() {
      const { place, places, filter } = explorer;
      const nothing =
        strictness(filter) > 0 || !me.isUnknown ? <p class="card">No game of the player's fits.</p> : <EmptyLibrary />;
      return (
        <>
          <FilterBar
            filter={filter}
            speeds={place?.speeds ?? []}
            isOpen={false}
            change={(to) => {
              explorer.filter = to;
            }}
          />
          {me.isUnknown && place?.player && !filter.player && <Names />}
          <Failure task={places} again={startAgain} />
          {!places.error && place && (place.player ? <Tree explorer={explorer} place={place} setup={setup} /> : nothing)}
        </>
      );
    },
  };
});
