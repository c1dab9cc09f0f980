// Gallery: famous positions. Make your call, then see every philosophy's.

class GalleryTab {
  task = new Task();

  constructor() {
    this.rules = workbench.offer.rules.filter(({ builtin }) => builtin).map(({ name }) => name);
    this.score = h("p.muted", { role: "status" }, "What does each move deserve? Make your call, then see what the philosophies say.");
    this.cards = h("div.cards");
    this.element = h("div.stack", this.score, this.task.element, this.cards);
    this.calls = { made: 0, agreed: 0 };
  }

  shown() {
    if (this.cards.children.length > 0) return;
    this.task.run(async () => fill(this.cards, (await callJSON("/workbench/gallery")).map((card) => this.#card(card))));
  }

  #card({ title, fen, move, verdicts }) {
    const board = new Board(), body = h("div.stack", { tabindex: -1 }), [lead] = this.rules;
    board.flipped = isBlack(move);
    board.show({ position: positionOf(fen), arrow: move });
    const reveal = (call) => {
      const given = labelsOf(labelsFor(lead), verdicts[lead]), agrees = given[0] === call;
      this.calls.made++;
      this.calls.agreed += agrees;
      fill(this.score, `You agree with ${lead} on ${this.calls.agreed} of ${this.calls.made}.`);
      board.show({ position: positionAfter(fen, [move]), last: move, label: given[0] });
      fill(body, h("div.row", "Your call:", chip(call), h(agrees ? "span.solved" : "span.muted", agrees ? `✓ ${lead} agrees` : `${lead} differs`)),
        opinions(this.rules.map((rules) => ({ rules, labels: labelsFor(rules), verdict: verdicts[rules] }))));
      body.focus({ preventScroll: true });
    };
    fill(body, h("p", h("strong", moveName(move)), " Your call?"),
      h("div.calls", labelsFor(lead).map((label) => button(chip(label), () => reveal(label)))));
    return h("article.card.stack", h("h3", title), board.element, body);
  }
}
