// Review: paste, drop or fetch games, watch the progress, and download the result.

// readPGN has the server decode a file, as the command line would.
async function readPGN(file, signal) {
  const response = await fetch("/workbench/decode", { method: "POST", body: file, signal });
  const { pgn, error } = await response.json();
  if (error) throw new Error(`${file.name}: ${error}`);
  return pgn;
}

class ReviewTab {
  task = new Task();

  constructor() {
    const { rules, efforts } = workbench.offer;
    this.pgn = h("textarea", { name: "pgn", rows: 7, spellcheck: "false", "aria-label": "PGN", placeholder: "Paste a PGN or a link to a Lichess game, study or broadcast round, or drop a file here" });
    this.rules = rules.map(({ name, description }, i) => h("input", { type: "checkbox", value: name, checked: i === 0, title: description }));
    this.effort = select("effort", [...efforts.map((effort) => [effort, effort]), ["none", "no engine: the PGN's own evaluations"]]);
    this.effort.value = efforts.includes("standard") ? "standard" : efforts[0];
    this.progress = h("progress", { "aria-label": "Progress" });
    this.count = h("span.muted");
    this.status = h("div.row", { hidden: true }, this.progress, this.count, button("Cancel", () => this.task.cancel()));
    this.result = h("div.stack");
    this.notes = h("p.muted", { role: "status", hidden: true });
    const load = (file) => file && this.task.run(async (signal) => (this.pgn.value = await readPGN(file, signal)));
    const picker = h("input", { type: "file", hidden: true, onchange: () => load(picker.files[0]) });
    this.form = h("details.card.source", { open: true }, h("summary", "Games to review"), h("div.stack",
      this.pgn,
      h("div.row.spread",
        h("div.row", button("Open a file", () => picker.click()), picker,
          button("Sample game", () => this.task.run(async () => (this.pgn.value = await (await call("/sample.pgn")).text())))),
        this.#fetcher()),
      h("fieldset.row", h("legend", "Philosophies"), this.rules.map((box) => h("label", box, box.value))),
      h("div.row", labelled("Effort", this.effort), button("Review", () => this.start(), { class: "primary" }))));
    this.element = h("div.stack", {
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => { event.preventDefault(); this.form.open = true; load(event.dataTransfer.files[0]); },
    }, this.form, this.status, this.task.element, this.notes, this.result);
  }

  #fetcher() {
    const site = select("site", [["lichess", "Lichess"], ["chesscom", "Chess.com"]], { "aria-label": "Site" });
    const user = h("input", { name: "user", required: true, size: 14, placeholder: "Player", "aria-label": "Player" });
    const speeds = ["ultraBullet", "bullet", "blitz", "rapid", "classical", ["correspondence", "correspondence, daily"], ["chess960", "Chess960"]];
    const speed = select("speed", [["", "Any speed"], ...speeds], { "aria-label": "Speed" });
    const most = h("input.short", { name: "max", type: "number", min: 1, max: 50, value: 5, "aria-label": "How many games" });
    const onsubmit = (event) => {
      event.preventDefault();
      this.task.run(async (signal) => {
        const pgn = await this.#fetch({ site: site.value, user: user.value.trim(), max: most.valueAsNumber, speeds: speed.value ? [speed.value] : [] }, signal);
        if (!pgn.trim()) throw new Error("That player has no such games.");
        this.pgn.value = pgn;
      });
    };
    return h("form.row", { onsubmit }, site, user, speed, most, h("button", "Fetch games"));
  }

  async #fetch(request, signal) {
    this.#note([]);
    const { pgn, notes = [] } = await callJSON("/api/fetch", request, signal);
    this.#note(notes);
    return pgn;
  }

  #note(notes) {
    Object.assign(this.notes, { textContent: notes.join(". "), hidden: notes.length === 0 });
  }

  // reviewGame is for the other tabs.
  reviewGame(pgn, rules) {
    this.pgn.value = pgn;
    for (const box of this.rules) box.checked = box.value === rules;
    if (this.effort.value === "none") this.effort.selectedIndex = 0;
    location.hash = "#review";
    this.start();
  }

  start() {
    this.task.run(async (signal) => {
      const noEngine = this.effort.value === "none", games = [];
      const request = { pgn: this.pgn.value, rules: this.rules.filter((box) => box.checked).map((box) => box.value), noEngine, effort: noEngine ? "" : this.effort.value };
      this.running = signal;
      this.status.hidden = false;
      this.progress.removeAttribute("value");
      fill(this.count);
      fill(this.result);
      try {
        this.#note([]);
        if (/^(https?:\/|\S*(lichess\.org|chess\.com))\/\S+$/i.test(request.pgn.trim())) request.pgn = await this.#fetch({ link: request.pgn.trim() }, signal);
        for await (const { done, total, game, error } of jsonLines(await call("/workbench/review", request, signal))) {
          if (error) throw new Error(error);
          Object.assign(this.progress, { max: total || 1, value: done });
          fill(this.count, `${done} of ${total} moves`);
          if (game) games.push(game);
        }
      } finally {
        if (this.running === signal) this.#finish(request, games, signal.aborted);
      }
    });
  }

  #finish(request, games, cancelled) {
    const reviewed = games.some((game) => !game.error);
    this.status.hidden = true;
    this.form.open = !reviewed;
    const shown = h("div.stack");
    const index = () => fill(shown, gameIndex(games, (i, text) => button(text, () => open(i))));
    const open = (i) => {
      workbench.open = { pgn: request.pgn, game: games[i].index, effort: request.effort, noEngine: request.noEngine };
      fill(shown, games.length > 1 && h("div", button("← All games", index)), new Viewer(games[i]).element);
    };
    if (games.length === 1 && reviewed) open(0);
    else index();
    const downloads = h("div.row", h("span.muted", "Download as"), [["html", "html"], ["pgn", "pgn"], ["json", "json"], ["csv", "csv"], ["text", "txt"]]
      .map(([format, extension]) => button(format.toUpperCase(), () => this.task.run(async (signal) =>
        download("review." + extension, await (await call("/api/review", { ...request, format }, signal)).blob())))));
    fill(this.result, cancelled && h("p", { role: "status" }, "Cancelled. The searches that finished are kept."), shown, reviewed && !cancelled && downloads);
  }
}
