// What the pages read from a game's record.

import type { Side } from "../board/position";
import { Speech } from "../board/speech";
import type { Game } from "../record";

/** Whom a game is told to: a player, or with "" an onlooker. */
export type Reader = Side | "";

export const readerIn = (text: string | null | undefined): Reader | undefined =>
  text === "White" || text === "Black" ? text : text === "neither" ? "" : undefined;

export const playerOf = (game: Game, side: Side, speech = new Speech()): string => game.tags[side] || speech.side(side);

export const titleOf = (game: Game, speech = new Speech()): string =>
  game.error && !game.tags.White && !game.tags.Black
    ? speech.say("aGame")
    : `${playerOf(game, "White", speech)} – ${playerOf(game, "Black", speech)}`;

/** Where and when it was played, and how it opened. */
export const occasionOf = ({ tags, opening, isChess960 }: Game): string =>
  [tags.Event, tags.Date, `${opening.eco} ${opening.name}`.trim(), isChess960 && "Chess960"].filter(Boolean).join(" · ");

/** The FEN after so many plies. */
export const fenOf = (game: Game, plies = 0): string => game.moves[plies]?.fen ?? game.end;

/** The side that a game's record is told to, or else that of the one player who is in every one of several games. */
export function readerOf({ reader, tags }: Game, games: readonly Game[] = []): Reader {
  if (reader !== undefined) return readerIn(reader) ?? "";
  const [isWhite, isBlack] = [tags.White, tags.Black].map(
    (name) => games.length > 1 && name !== "" && games.every((game) => name === game.tags.White || name === game.tags.Black),
  );
  return isWhite === isBlack ? "" : isWhite ? "White" : "Black";
}
