// Play: move for both sides or against the chess engine, with live commentary.

// chess960Start shuffles until the bishops differ in colour and the king is between the rooks.
// Its castling rights are by file, which shows Chess960 even if the usual order comes up.
function chess960Start() {
  for (;;) {
    const left = [..."rnbqkbnr"], rank = Array.from(FILES, () => left.splice(Math.random() * left.length, 1)).join("");
    if (!/r.*k.*r/.test(rank) || !/b(..)*b/.test(rank)) continue;
    const rooks = FILES[rank.lastIndexOf("r")] + FILES[rank.indexOf("r")];
    return `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w ${rooks.toUpperCase()}${rooks} - 0 1`;
  }
}

class PlayTab {
  task = new Task();
  #state = null; // the server's last answer
  #verdicts = [];
  #scene = {};

  constructor(review) {
    Object.assign(this, { board: new Board(), bar: new EvalBar() });
    this.you = select("you", [["both", "Both sides"], ["white", "White, against the engine"], ["black", "Black, against the engine"]], { onchange: () => this.#newGame() });
    this.rules = select("rules", workbench.offer.rules.map(({ name }) => name), { onchange: () => this.#rejudge() });
    this.fen = h("input", { name: "fen", placeholder: "Start position (FEN), optional", "aria-label": "Start position as FEN" });
    this.status = h("p.turn", { role: "status" });
    this.commentary = h("ol.commentary", { "aria-live": "polite", tabindex: 0, "aria-label": "Commentary" });
    this.finish = button("Review the game", () => review.reviewGame(this.#state.pgn, this.rules.value));
    this.element = h("div.stack",
      h("div.row", labelled("You play", this.you), labelled("Philosophy", this.rules), this.fen, button("New game", () => this.#newGame()),
        button("Chess960", () => { this.fen.value = chess960Start(); this.#newGame(); }, { title: "A new game from a random start position" })),
      h("div.table",
        h("div.board-row", this.bar.element, this.board.element),
        h("div.stack.beside",
          h("div.card.stack", this.status, moveField(() => this.#scene), this.task.element,
            h("div.row", button("Take back", () => this.#takeBack()), button("Flip", () => { this.board.flip(); this.#draw(); }), this.finish)),
          this.commentary)));
  }

  shown() {
    if (!this.#state) this.#newGame();
  }

  get #moves() {
    return this.#state.moves.map(({ uci }) => uci);
  }

  get #enginesTurn() {
    return !this.#state.ending && this.you.value !== "both" && this.you.value !== this.#state.turn;
  }

  #newGame() {
    this.board.flipped = this.you.value === "black";
    this.#verdicts = [];
    this.#advance([], this.fen.value.trim());
  }

  #rejudge() {
    this.#verdicts = [];
    this.#advance(this.#moves);
  }

  #takeBack() {
    const moves = this.#moves.slice(0, this.you.value === this.#state.turn ? -2 : -1);
    this.#verdicts.length = Math.min(this.#verdicts.length, moves.length);
    this.#advance(moves);
  }

  // #advance sets the game to some moves, then catches up: it judges each move
  // that has no verdict yet, and lets the chess engine answer.
  #advance(moves, fen = this.#state.fen) {
    this.task.run(async (signal) => {
      const ask = (more) => callJSON("/workbench/play", { fen, moves, rules: [this.rules.value], ...more }, signal);
      this.#state = await ask();
      this.#draw();
      while (this.#verdicts.length < moves.length) {
        this.#verdicts.push((await ask({ moves: moves.slice(0, this.#verdicts.length + 1), judge: true })).verdict);
        this.#draw();
      }
      if (this.#enginesTurn) this.#advance([...moves, (await ask({ reply: true })).reply]);
    });
  }

  #draw() {
    const { fen, moves, legal, turn, ending } = this.#state, labels = labelsFor(this.rules.value);
    const verdict = this.#verdicts[moves.length - 1];
    this.#scene = {
      position: positionAfter(fen, moves), last: moves.at(-1), label: verdict && labelsOf(labels, verdict)[0],
      arrows: verdict?.arrows, marks: verdict?.marks,
      legal: this.#enginesTurn ? [] : legal, onMove: ({ uci }) => this.#advance([...moves.map((step) => step.uci), uci]),
    };
    this.board.show(this.#scene);
    this.bar.show(this.#verdicts.at(-1), this.board.flipped);
    fill(this.status, ending ?? (this.#enginesTurn ? "The engine is thinking…" : `${turn === "white" ? "White" : "Black"} to move.`));
    this.finish.disabled = moves.length === 0;
    this.finish.classList.toggle("primary", Boolean(ending));
    fill(this.commentary, moves.map((step, i) => h("li.card", this.#verdicts[i] ? verdictCard(step, labels, this.#verdicts[i])
      : h("div.verdict-head", h("strong", moveName(step)), h("span.muted", "Judging…")))).reverse());
  }
}
