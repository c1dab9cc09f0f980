// Library: the games that have been kept.

import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { positionAfter } from "../board/position";
import { hashOf } from "../kit/address";
import { Button, Failure, FilePicker } from "../kit/controls";
import { counted } from "../kit/words";
import { reviewHash, type Setup } from "../workbench/tab";
import { strictness } from "./filter";
import { FilterBar } from "./filter-bar";
import { AccountForm, IntakeNotes, IntakeStatus } from "./intake-parts";
import { EmptyLibrary, Names, needingLibrary } from "./parts";
import type { Player } from "./shelf";
import { type Listed, type Listing, Shelf } from "./shelf";

const named = ({ name, rating }: Player): string => (rating ? `${name} (${rating})` : name);

function Entry({ game, shelf, setup }: { game: Listed; shelf: Shelf; setup: Setup }): ComponentChildren {
  const href = reviewHash(setup, { ...shelf.judging, game: game.id });
  return (
    <li class="card">
      <div class="thumbnail" aria-hidden="true">
        <Board position={positionAfter(game.fen ?? "")} facing={game.side} />
      </div>
      <div>
        <a class="covering" href={href}>
          {named(game.white)} – {named(game.black)}
        </a>
        <span class={`result-tag ${game.outcome ?? ""}`}>
          {game.result} {game.outcome}
        </span>
        <p>{game.opening}</p>
        <p class="muted">{[game.date, game.speed, counted(game.moves, "move"), `game ${game.id}`].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="small removal">
        <Button aria-label={`Remove game ${game.id}`} onClick={() => shelf.remove(game.id)}>
          Remove
        </Button>
      </div>
    </li>
  );
}

function Pages({ shelf, listing: { page, pages } }: { shelf: Shelf; listing: Listing }): ComponentChildren {
  return (
    pages > 1 && (
      <div class="row spread">
        <span>{page > 1 && <a href={hashOf("library", shelf.address(page - 1))}>← Newer</a>}</span>
        <span class="muted">
          Page {page} of {pages}
        </span>
        <span>{page < pages && <a href={hashOf("library", shelf.address(page + 1))}>Older →</a>}</span>
      </div>
    )
  );
}

function Games({ shelf, listing, setup }: { shelf: Shelf; listing: Listing; setup: Setup }): ComponentChildren {
  const { games, picked, pages } = listing;
  if (picked === 0) return <p class="card">No game fits these filters.</p>;
  return (
    <>
      <div class="row spread">
        <h2 aria-live="polite">{counted(picked, "game")}</h2>
        <div class="row small">
          <a class="button" href={reviewHash(setup, { ...shelf.judging, games: games.map(({ id }) => id).join() })}>
            Review {pages > 1 ? "this page" : "them"}
          </a>
          <a class="button" href={hashOf("weaknesses", shelf.filter)}>
            Weaknesses in them
          </a>
          <Button onClick={() => shelf.export(false)}>Export as PGN</Button>
        </div>
      </div>
      <ol class="shelf">
        {games.map((game) => (
          <Entry key={game.id} game={game} shelf={shelf} setup={setup} />
        ))}
      </ol>
      <Pages shelf={shelf} listing={listing} />
    </>
  );
}

function InAndOut({ shelf, isOpen }: { shelf: Shelf; isOpen: boolean }): ComponentChildren {
  return (
    <details class="card small in-and-out" open={isOpen}>
      <summary>Add games, or back up</summary>
      <div class="row spread">
        <AccountForm submit={() => shelf.sync()}>
          <button type="submit" title="Fetch all of this player's games that are new">
            Sync
          </button>
        </AccountForm>
        <div class="row">
          <FilePicker multiple take={(files) => shelf.add(files)}>
            Add files
          </FilePicker>
          <Button
            title="Games, names, puzzles and their history. Add the file to restore them"
            onClick={() => shelf.export(true)}
          >
            Back up
          </Button>
        </div>
      </div>
    </details>
  );
}

export const libraryTab = needingLibrary((setup) => {
  const shelf = new Shelf();
  const isWide = matchMedia("(min-width: 761px)").matches;
  return {
    open: (params) => shelf.open(params),
    address: () => shelf.address(),
    drop: (files) => shelf.add(files),
    title: () => (shelf.page > 1 ? `Library, page ${shelf.page}` : ""),
    draw() {
      const { listing, listings, filter } = shelf;
      const isSettled = !listings.isRunning && !listings.error;
      const isEmpty = isSettled && listing?.picked === 0 && strictness(filter) === 0;
      return (
        <>
          <IntakeNotes />
          <InAndOut shelf={shelf} isOpen={isWide || isEmpty} />
          <IntakeStatus />
          <Failure task={shelf.errand} />
          {isEmpty ? (
            <EmptyLibrary />
          ) : (
            <>
              <FilterBar filter={filter} speeds={listing?.speeds ?? []} isOpen={isWide} change={(to) => shelf.narrow(to)} />
              <Names />
              <Failure task={listings} again={() => listings.refresh()} />
              {listing && !listings.error && <Games shelf={shelf} listing={listing} setup={setup} />}
            </>
          )}
        </>
      );
    },
  };
});
