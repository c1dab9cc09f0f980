// One reviewed game: board, verdict, moves, graph and summary.

function clockText(seconds) {
  const whole = Math.floor(seconds), two = (n) => String(n).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes}:${two(whole % 60)}`;
}

const percent = (accuracy) => (accuracy == null ? "–" : accuracy.toFixed(1) + "%");

class Viewer {
  ply = 0;
  #chosen = 0; // which review leads
  #live = false;
  #tab = "moves";
  #side = null; // a line being played through: {line, plies}
  #retry = null;

  // linkTo(ply), if given, makes the address of a move; onMove hears of each.
  constructor(game, { linkTo, onMove } = {}) {
    Object.assign(this, { linkTo, onMove, board: new Board(), bar: new EvalBar() });
    for (const part of ["head", "above", "below", "panel", "graph", "summary"]) this[part] = h(`div.${part}-part`);
    this.comment = h("div.card.comment", { "aria-live": "polite" });
    this.moves = h("div.moves");
    this.explain = h("div.explain", { tabindex: 0, role: "region", "aria-label": "Explanation" });
    this.link = linkTo && h("a.button", { title: "A link to this move" }, "Link");
    this.element = h("section.viewer", this.head,
      h("div.stage", this.above, h("div.board-row", this.bar.element, this.board.element), this.below),
      h("div.side", this.panel),
      h("div.controls",
        iconButton("first", "Start", () => this.go(0)), iconButton("back", "Previous move", () => this.step(-1)),
        iconButton("forward", "Next move", () => this.step(1)), iconButton("last", "End", () => this.go(Infinity)),
        iconButton("flip", "Flip the board", () => this.flip()), this.link),
      this.graph, this.summary);
    this.element.viewer = this;
    this.load(game);
  }

  get review() {
    return this.game.reviews[this.#chosen];
  }

  // load shows a game, or the same one judged anew, at the current move.
  load(game) {
    this.game = game;
    const { white, black, reviews } = game;
    const redraw = (change) => (value) => { change(value); this.#drawGame(); };
    fill(this.head,
      h("div", h("h2", `${white.name} – ${black.name}`, h("span.result-tag", game.result)), h("p.muted", game.occasion)),
      h("div.row",
        reviews.length > 1 && choice("Philosophy", reviews.map(({ rules }, i) => [i, rules]), this.#chosen, redraw((i) => (this.#chosen = i))),
        choice("Badges", [[false, "Reviewed"], [true, "Live"]], this.#live, redraw((live) => (this.#live = live))),
        button("Retry my mistakes", () => this.#startRetry())));
    this.#drawGame();
  }

  go(ply) {
    if (this.#retry) this.#drawPanel();
    this.ply = Math.max(0, Math.min(ply, this.game.moves.length));
    this.#side = null;
    this.#drawMove();
    this.onMove?.(this.ply);
  }

  step(by) {
    if (!this.#side) return this.go(this.ply + by);
    const { line, plies } = this.#side;
    if (plies + by < 1) this.go(this.ply);
    else this.#play(line, Math.min(plies + by, line.moves.length));
  }

  flip() {
    this.board.flip();
    this.#drawFrame();
  }

  key(key) {
    const action = {
      ArrowLeft: () => this.step(-1), ArrowRight: () => this.step(1), Home: () => this.go(0), End: () => this.go(Infinity),
      Escape: () => this.go(this.ply), f: () => this.flip(),
    }[key];
    action?.();
    return Boolean(action);
  }

  #drawGame() {
    this.#drawPanel();
    this.#drawMoves();
    fill(this.graph, evaluationGraph(this.game, this.review, this.#live, (ply) => this.go(ply)));
    this.#drawSummary();
    this.#drawMove();
  }

  #drawPanel() {
    this.#retry = null;
    const show = (tab) => {
      this.#tab = tab;
      this.moves.hidden = tab !== "moves";
      this.explain.hidden = tab !== "explain";
    };
    show(this.#tab);
    fill(this.panel, this.comment, h("div.card.tabs",
      choice("Panel", [["moves", "Moves"], ["explain", "Explain"]], this.#tab, (tab) => { show(tab); this.#drawMove(); }), this.moves, this.explain));
  }

  #drawMoves() {
    const { labels, verdicts } = this.review;
    this.moveButtons = this.game.moves.map((step, i) => {
      const [label] = labelsOf(labels, verdicts[i], this.#live);
      const marked = label && (label.glyph || label.tone !== "routine");
      return button([h("span.san", step.san), marked && disc(label), h("span.eval", verdicts[i].eval)], () => this.go(i + 1), {
        class: marked ? "move marked" : "move", "--label": label?.color ?? "", tabindex: -1,
        title: label?.name, "aria-label": `${moveName(step)} ${label?.name ?? ""}`,
      });
    });
    fill(this.moves, this.game.moves.map((step, i) => [
      (!isBlack(step) || i === 0) && h("span.number", parseInt(step.n, 10)),
      isBlack(step) && i === 0 && h("span.move", "…"),
      this.moveButtons[i],
    ]));
  }

  #drawSummary() {
    const { game, review } = this;
    const pliesWith = (label, black) => review.verdicts.flatMap((verdict, i) =>
      isBlack(game.moves[i]) === black && labelsOf(review.labels, verdict, this.#live).includes(label) ? [i + 1] : []);
    const count = (label, plies) => h("td", plies.length === 0 ? h("span.muted", "0")
      : button(plies.length, () => this.go(plies.find((ply) => ply > this.ply) ?? plies[0]), { class: "count", title: `Go to the next: ${label.name}` }));
    const row = (name, cells) => h("tr", h("th", { scope: "row" }, name), cells);
    const both = (text) => (summaries) => [summaries.white, summaries.black].map((summary) => h("td", text(summary)));
    const accuracies = both(({ accuracy }) => h("strong", percent(accuracy)));
    fill(this.summary, h("div.card",
      h("table.summary",
        h("thead", h("tr", h("td"), h("th", { scope: "col" }, game.white.name), h("th", { scope: "col" }, game.black.name))),
        h("tbody",
          game.reviews.map((each) => row(game.reviews.length > 1 ? `Accuracy, ${each.rules}` : "Accuracy", accuracies(each))),
          row("Average loss (cp)", both(({ acpl }) => acpl ?? "–")(review)),
          review.labels.map((label) => {
            const plies = [pliesWith(label, false), pliesWith(label, true)];
            return plies.flat().length > 0 && row(chip(label), plies.map((list) => count(label, list)));
          }))),
      [`Judged by the ${review.rules} rules, from ${game.engine}.`, ...review.notes].map((note) => h("p.muted.note", note))));
  }

  // #drawFrame draws what stands around the board.
  #drawFrame() {
    const { game, board, ply } = this;
    const player = (black) => {
      const { name, rating } = black ? game.black : game.white;
      const clock = game.moves.slice(0, ply).findLast((step) => isBlack(step) === black && step.clock != null)?.clock;
      return h("div.player", h(black ? "span.stone.black" : "span.stone"), h("strong", name), rating && h("span.muted", rating),
        clock != null && h("span.clock", { "aria-label": "Clock " + clockText(clock) }, clockText(clock)));
    };
    fill(this.above, player(!board.flipped));
    fill(this.below, player(board.flipped));
    this.bar.show(this.#retry ? null : this.review.verdicts[ply - 1], board.flipped);
  }

  #drawMove() {
    const { game, review, ply } = this;
    const step = game.moves[ply - 1], verdict = review.verdicts[ply - 1];
    this.board.show({
      position: positionAfter(game.fen, game.moves.slice(0, ply)), last: step,
      label: verdict && labelsOf(review.labels, verdict, this.#live)[0], arrow: verdict?.better,
      arrows: verdict?.arrows, marks: verdict?.marks,
    });
    this.#drawFrame();
    this.graph.style.setProperty("--cursor", ply / game.moves.length);
    this.link?.setAttribute("href", this.linkTo(ply));
    const others = game.reviews.filter((other) => other !== review).map((other) => ({ ...other, verdict: other.verdicts[ply - 1] }));
    const hint = h("p.muted", "Step through the game with ← and →, or pick a move. F flips the board.");
    fill(this.comment, verdict ? [verdictCard(step, review.labels, verdict, this.#live), others.length > 0 && opinions(others, this.#live)] : hint);
    if (this.#tab === "explain") {
      fill(this.explain, verdict ? explanation(review, verdict, (line, plies) => this.#play(line, plies)) : h("p.muted", "Pick a move to see how it was judged."));
    }
    this.#markCurrentMove();
  }

  #markCurrentMove() {
    const current = this.moveButtons[this.ply - 1], hadFocus = this.moves.contains(document.activeElement);
    for (const each of this.moveButtons) {
      each.setAttribute("aria-current", String(each === current));
      each.tabIndex = each === (current ?? this.moveButtons[0]) ? 0 : -1;
    }
    if (hadFocus) current?.focus({ preventScroll: true });
    requestAnimationFrame(() => (this.moves.scrollTop = current ? current.offsetTop - this.moves.clientHeight / 2 : 0));
  }

  #play(line, plies) {
    this.#side = { line, plies };
    const steps = line.moves.slice(0, plies), { lines } = this.review.verdicts[this.ply - 1];
    this.board.show({ position: positionAfter(line.fen, steps), last: steps.at(-1) });
    this.explain.querySelectorAll(".line").forEach((row, i) => row.querySelectorAll("button")
      .forEach((each, j) => each.setAttribute("aria-current", String(lines[i] === line && j === plies - 1))));
    fill(this.comment, h("div.verdict-head", h("strong", moveName(steps.at(-1))), h("span.muted", line.title)),
      h("p", button("Back to the game", () => this.go(this.ply))));
  }

  #startRetry() {
    const draw = (scene, black) => {
      this.board.flipped = black;
      this.board.show(scene);
      this.#drawFrame();
    };
    this.#retry = new Retry(this.game, this.review, draw, () => this.go(this.ply));
    this.#drawFrame();
    fill(this.panel, this.#retry.element);
    this.panel.querySelector("input").focus({ preventScroll: true });
  }
}

addEventListener("keydown", (event) => {
  const typing = event.target.closest?.("input, textarea, select") && event.key !== "Escape";
  if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
  const shown = [...document.querySelectorAll(".viewer")].find((element) => element.offsetParent);
  if (shown?.viewer.key(event.key)) event.preventDefault();
});
