// The self-contained report. Its address names a game and a move: #game=2&ply=33.

import { Speech } from "../board/speech";
import { Spoken } from "../board/spoken";
import type { Game } from "../record";
import "../viewer/viewer.css";
import "../weaknesses/charts.css";
import type { ComponentChildren } from "preact";
import { hashOf, numberIn, onAddress, reflect } from "../kit/address";
import { NoticeBar } from "../kit/controls";
import { isPrinting } from "../kit/printing";
import { mount, onKey, startAtTop } from "../kit/screen";
import { readerOf, titleOf } from "../viewer/game";
import { GameIndex } from "../viewer/games";
import { Handout } from "../viewer/handout";
import { Study } from "../viewer/study";
import { Viewer } from "../viewer/viewer";

const games = [...document.querySelectorAll("script.game")].map((block): Game => JSON.parse(block.textContent));
const speech = new Speech(games.flatMap(({ reviews }) => reviews)[0]?.words);
const count = speech.say("gameCount", { n: games.length });
let study: Study | undefined;

function open(_: string, params: URLSearchParams): void {
  const game = games[games.length === 1 ? 0 : numberIn(params, "game") - 1];
  if (!study || game !== study.game) {
    study = game && !game.error ? studyOf(game) : undefined;
    document.title = `${study ? titleOf(study.game, speech) : count} · kibitz`;
    startAtTop();
  }
  study?.open(params);
}

const studyOf = (game: Game): Study => new Study(game, { reader: () => readerOf(game, games) });

function draw(): ComponentChildren {
  if (!study && isPrinting()) return <main>{games.map((game) => !game.error && <Handout study={studyOf(game)} />)}</main>;
  const link = study && hashOf("", { game: games.indexOf(study.game) + 1, ...study.address() });
  if (link) reflect(link);
  return (
    <main tabindex={-1}>
      {study ? (
        <Viewer study={study} link={link} back={games.length > 1 && <a href="#games">{speech.say("allGames")}</a>} />
      ) : (
        <Spoken.Provider value={speech}>
          <h1>{count}</h1>
          <GameIndex
            games={games.map((game, i) => ({ heading: game, href: hashOf("", { game: i + 1 }), review: game.reviews[0] }))}
          />
        </Spoken.Provider>
      )}
      <NoticeBar />
    </main>
  );
}

mount(draw);
onKey((key) => study?.key(key) ?? false);
onAddress(open);
