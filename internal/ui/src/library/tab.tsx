// Library: the games that have been kept.

import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { positionAfter } from "../board/position";
import { hashOf } from "../kit/address";
import { Button, Failure } from "../kit/controls";
import { counted } from "../kit/words";
import { reviewHash, type Setup } from "../workbench/tab";
import { strictness } from "./filter";
import { FilterBar } from "./filter-bar";
import { EmptyLibrary, Names, needingLibrary } from "./parts";
import type { Player } from "./shelf";
import { type Listed, type Listing, Shelf } from "./shelf";

const named = ({ name, rating }: Player): string => (rating ? `${name} (${rating})` : name);

function Removal({ shelf, id }: { shelf: Shelf; id: number }): ComponentChildren {
  const isAsking = shelf.doomed === id;
  const toggle = (): void => {
    shelf.doomed = isAsking ? undefined : id;
  };
  return (
    <div class="row small removal">
      {isAsking && <span>Remove it for good?</span>}
      <Button aria-label={isAsking ? undefined : `Remove game ${id}`} onClick={toggle}>
        {isAsking ? "Keep it" : "Remove"}
      </Button>
      {isAsking && (
        <Button class="problem" onClick={() => shelf.remove(id)}>
          Yes, remove it
        </Button>
      )}
    </div>
  );
}

function Entry({ game, shelf, setup }: { game: Listed; shelf: Shelf; setup: Setup }): ComponentChildren {
  const href = reviewHash(setup, { game: game.id, side: game.side });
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
      <Removal shelf={shelf} id={game.id} />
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
          <a class="button" href={reviewHash(setup, { games: games.map(({ id }) => id).join() })}>
            Review {pages > 1 ? "this page" : "them"}
          </a>
          <a class="button" href={hashOf("weaknesses", shelf.filter)}>
            Weaknesses in them
          </a>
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

export const libraryTab = needingLibrary((setup) => {
  const shelf = new Shelf();
  const isWide = matchMedia("(min-width: 761px)").matches;
  return {
    open: (params) => shelf.open(params),
    address: () => shelf.address(),
    title: () => (shelf.page > 1 ? `Library, page ${shelf.page}` : ""),
    draw() {
      const { listing, listings, filter } = shelf;
      const isSettled = !listings.isRunning && !listings.error;
      if (isSettled && listing?.picked === 0 && strictness(filter) === 0) return <EmptyLibrary />;
      return (
        <>
          <FilterBar filter={filter} speeds={listing?.speeds ?? []} isOpen={isWide} change={(to) => shelf.narrow(to)} />
          {listing && <Names identity={listing} naming={shelf.naming} />}
          <Failure task={listings} again={() => listings.refresh()} />
          <Failure task={shelf.removing} />
          {listing && !listings.error && <Games shelf={shelf} listing={listing} setup={setup} />}
        </>
      );
    },
  };
});
