// The self-contained report. Its address names a game and a move: #game=2&ply=33.

const games = [...document.querySelectorAll("script.game")].map((block) => JSON.parse(block.textContent));
const page = document.getElementById("page");
let viewer = null;

function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = games.length === 1 ? 1 : Number(address.get("game")), game = games[number - 1];
  if (!game || game.error) {
    viewer = null;
    document.title = `${games.length} games · kibitz`;
    fill(page, h("h1", `${games.length} games`), gameIndex(games, (i, text) => h("a", { href: `#game=${i + 1}` }, text)));
    return;
  }
  if (viewer?.game !== game) {
    const linkTo = (ply) => `#game=${number}&ply=${ply}`;
    let settling; // browsers refuse a burst of history changes
    const onMove = (ply) => {
      clearTimeout(settling);
      settling = setTimeout(() => viewer?.game === game && history.replaceState(null, "", linkTo(ply)), 150);
    };
    viewer = new Viewer(game, { linkTo, onMove });
    document.title = `${game.white.name} – ${game.black.name} · kibitz`;
    fill(page, games.length > 1 && h("p", h("a", { href: "#" }, "← All games")), viewer.element);
  }
  viewer.go(parseInt(address.get("ply"), 10) || 0);
}

addEventListener("hashchange", route);
route();
