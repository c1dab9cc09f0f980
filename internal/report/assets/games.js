// The index of many games. open(i) makes the link or button for one.

function gameIndex(games, open) {
  const moments = ({ reviews: [{ labels, verdicts }] }) => labels.filter(isKeyMoment).map((label) => {
    const count = verdicts.filter((verdict) => labelsOf(labels, verdict)[0] === label).length;
    return count > 0 && h("span.tally", { role: "img", "aria-label": `${count} ${label.name}` }, disc(label), count);
  });
  return h("ol.index", games.map((game, i) => h("li.card",
    h("span.muted", game.index),
    game.error ? h("div", h("strong", `${game.white.name} – ${game.black.name}`), h("p.problem", "Not reviewed: " + game.error)) : [
      h("div", open(i, `${game.white.name} – ${game.black.name}`), h("span.result-tag", game.result), h("p.muted", game.occasion)),
      h("div.figures", h("div", { title: "Accuracy" }, `${percent(game.reviews[0].white.accuracy)} – ${percent(game.reviews[0].black.accuracy)}`), h("div", moments(game))),
    ])));
}
