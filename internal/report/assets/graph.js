// The evaluation over a game, with its key moments. Clicking it goes to a move.

function evaluationGraph(game, review, live, go) {
  const plies = game.moves.length;
  let share = 0.5;
  const heights = [50, ...review.verdicts.map((verdict) => 100 * (1 - (share = verdict.share ?? share)))];
  const curve = heights.map((height, ply) => `${ply},${height.toFixed(1)}`).join(" L");
  const moments = review.verdicts.map((verdict, i) => {
    const label = labelsOf(review.labels, verdict, live).find(isKeyMoment);
    const name = label && `${moveName(game.moves[i])}, ${label.name}`;
    return label && button(disc(label), (event) => { event.stopPropagation(); go(i + 1); },
      { class: "moment", "--x": (i + 1) / plies, "--y": heights[i + 1] / 100, "aria-label": name, title: name });
  });
  const plot = h("div.plot", {
    onclick(event) {
      const box = plot.getBoundingClientRect();
      go(Math.round(((event.clientX - box.left) / box.width) * plies));
    },
  },
  h("svg", { viewBox: `0 0 ${plies} 100`, preserveAspectRatio: "none", role: "img", "aria-label": "Evaluation graph" },
    h("path.area", { d: `M0,100 L${curve} L${plies},100 Z` }),
    h("line.level", { x1: 0, x2: plies, y1: 50, y2: 50 }),
    h("path.curve", { d: `M${curve}` })),
  h("div.cursor"), moments);
  return h("div.graph.card", plot);
}
