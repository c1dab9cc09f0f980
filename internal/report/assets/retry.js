// "Retry my mistakes": each error is set up again, to find the better move.

class Retry {
  #side = "both";
  #at = 0;
  #scene = {};

  // draw(scene, blackToMove) shows a scene on the board, and done() leaves.
  constructor(game, review, draw, done) {
    Object.assign(this, { game, review, draw });
    this.task = h("div", { role: "status" });
    this.actions = h("div.row");
    this.field = moveField(() => this.#scene);
    const sides = [["both", "Both"], ["white", "White"], ["black", "Black"]];
    this.element = h("div.card.retry",
      h("div.row.spread", h("h3", "Retry my mistakes"), button("Done", done)),
      choice("Whose mistakes", sides, this.#side, (side) => { this.#side = side; this.#set(0); }),
      this.task, this.field, this.actions);
    this.#set(0);
  }

  get #errors() {
    return this.game.moves.map((_, ply) => ply).filter((ply) =>
      this.review.verdicts[ply].better && this.#side !== (isBlack(this.game.moves[ply]) ? "white" : "black"));
  }

  #set(at, remark) {
    this.#at = at;
    const ply = this.#errors[at];
    this.field.hidden = ply === undefined;
    if (ply === undefined) {
      this.#scene = {};
      fill(this.task, h("p", at === 0 ? "There are no mistakes to retry." : "That was the last one."));
      fill(this.actions, at > 0 && button("Start again", () => this.#set(0)));
      return;
    }
    const step = this.game.moves[ply], verdict = this.review.verdicts[ply];
    fill(this.task,
      h("p.muted", `Mistake ${at + 1} of ${this.#errors.length}`),
      h("div.verdict-head", h("strong", moveName(step)), chips(this.review.labels, verdict)),
      h("p", `Find a better move for ${isBlack(step) ? "Black" : "White"}.`),
      remark && h("p.problem", remark));
    fill(this.actions, button("Show the answer", () => this.#reveal(ply, "The answer is")), button("Skip", () => this.#set(at + 1)));
    this.#scene = {
      position: positionAfter(this.game.fen, this.game.moves.slice(0, ply)),
      last: this.game.moves[ply - 1],
      legal: verdict.legal,
      onMove: (tried) => tried.uci === verdict.better.uci ? this.#reveal(ply, "Correct:")
        : this.#set(at, tried.uci === step.uci ? `${tried.san} is the move that was played.` : `${tried.san} is not the best move. Try again.`),
    };
    this.draw(this.#scene, isBlack(step));
  }

  #reveal(ply, lead) {
    const { better, reason } = this.review.verdicts[ply];
    const next = button("Next", () => { this.#set(this.#at + 1); this.element.querySelector("input").focus({ preventScroll: true }); }, { class: "primary" });
    this.#scene = { position: positionAfter(this.game.fen, [...this.game.moves.slice(0, ply), better]), last: better };
    this.draw(this.#scene, isBlack(better));
    this.field.hidden = true;
    fill(this.task, h("p.solved", `${lead} ${moveName(better)}.`), h("p.muted", `${moveName(this.game.moves[ply])}: ${reason ?? ""}`));
    fill(this.actions, next);
    next.focus({ preventScroll: true });
  }
}
