// Tune: move a threshold or edit the rules, and see which verdicts follow.

// Editor is a text area with line numbers, which marks the lines that have faults.
class Editor {
  #faults = [];

  constructor(oninput) {
    this.gutter = h("div.gutter", { "aria-hidden": "true" });
    this.area = h("textarea", {
      name: "ruleFile", wrap: "off", spellcheck: "false", "aria-label": "Rule file",
      oninput: () => { this.#number(); oninput(); },
      onscroll: () => (this.gutter.scrollTop = this.area.scrollTop),
    });
    this.list = h("ul.faults", { role: "alert" });
    this.element = h("div", h("div.editor", this.gutter, this.area), this.list);
  }

  show(text, faults) {
    if (text !== this.area.value) this.area.value = text;
    this.#faults = faults;
    this.#number();
    fill(this.list, faults.map((fault) => h("li", button(this.#place(fault) + fault.message, () => this.#reveal(fault)))));
  }

  #isOwn = (fault) => fault.file === "rules.yaml" && fault.line > 0;
  #place = (fault) => (this.#isOwn(fault) ? `Line ${fault.line}: ` : `${fault.file}: `);

  #number() {
    fill(this.gutter, this.area.value.split("\n").map((_, i) => {
      const fault = this.#faults.find((each) => this.#isOwn(each) && each.line === i + 1);
      return fault ? h("div.faulty", { title: fault.message }, `✗ ${i + 1}`) : h("div", i + 1);
    }));
    this.gutter.scrollTop = this.area.scrollTop;
  }

  #reveal(fault) {
    if (!this.#isOwn(fault)) return;
    const lines = this.area.value.split("\n"), start = lines.slice(0, fault.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(start + fault.column - 1, start + lines[fault.line - 1].length);
    this.area.scrollTop = (fault.line - 5) * this.gutter.firstChild.offsetHeight;
  }
}

// paramControl makes the control for a param. Its show(value) keeps it current.
function paramControl({ name, value, doc, min, max }, change) {
  const type = { boolean: "checkbox", number: "number" }[typeof value] ?? "text";
  const field = h("input", {
    type, name, min, max, step: type === "number" && "any",
    onchange: () => field.reportValidity() && change(name, type === "checkbox" ? field.checked : field.value),
  });
  const step = Number.isInteger(value) && max - min >= 3 ? 1 : 10 ** Math.floor(Math.log10((max - min) / 200));
  const slider = min != null && max != null && h("input", {
    type: "range", min, max, step, "aria-label": name,
    oninput: () => change(name, (field.value = slider.value)),
  });
  const element = h("div.param", h("label", h("code", name), field), slider, h("p.muted", doc));
  element.show = (current) => [field, slider].filter((input) => input && input !== document.activeElement)
    .forEach((input) => (input[type === "checkbox" ? "checked" : "value"] = current));
  return element;
}

class TuneTab {
  task = new Task();
  #settings = new Map(); // changes that are not in the editor's text yet
  #controls = new Map();
  #timer = null;

  constructor() {
    this.base = select("base", workbench.offer.rules.filter(({ builtin }) => builtin).map(({ name }) => name), { onchange: () => this.#reset() });
    this.editor = new Editor(() => this.#soon(300));
    this.params = h("div.params");
    this.moved = h("div.moved", { "aria-live": "polite", tabindex: 0 });
    this.words = h("pre");
    this.game = h("div");
    this.save = button("Download rule file", () => download(this.name.replace(/[^\w-]+/g, "-") + ".yaml", this.editor.area.value), { class: "primary", disabled: true });
    this.element = h("div.stack",
      h("div.row", labelled("Philosophy", this.base), button("Reset", () => this.#reset()), this.save), this.task.element,
      h("div.tuner",
        h("section.card", h("h3", "Thresholds"), this.params),
        h("section.card", h("h3", "Rule file"), this.editor.element),
        h("section.card", h("h3", "Verdicts that moved"), this.moved)),
      this.game, h("details.card", h("summary", "These rules in plain words"), this.words));
  }

  shown() {
    this.#soon(0);
  }

  #reset() {
    this.#settings.clear();
    this.editor.show("", []);
    this.#soon(0);
  }

  #soon(delay) {
    this.task.cancel();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.task.run((signal) => this.#rejudge(signal)), delay);
  }

  async #rejudge(signal) {
    const set = [...this.#settings].map(([name, value]) => `${name}=${value}`), { open } = workbench;
    this.moved.setAttribute("aria-busy", "true");
    const answer = await callJSON("/workbench/tune", { base: this.base.value, ruleFile: this.editor.area.value, set, ...open }, signal);
    this.moved.setAttribute("aria-busy", "false");
    this.#settings.clear();
    this.editor.show(answer.ruleFile, answer.faults ?? []);
    this.save.disabled = Boolean(answer.faults);
    if (answer.faults) return fill(this.moved, h("p.problem", "The rule file has faults."));
    this.name = answer.name;
    this.words.textContent = answer.words;
    this.#showParams(answer.params);
    this.#showGame(answer.game, open);
    fill(this.moved, open && this.#movedList("In the open game", answer.inGame), this.#movedList("In the gallery", answer.gallery));
  }

  #showParams(params) {
    const key = ({ name, min, max, doc, value }) => JSON.stringify([name, min, max, doc, typeof value]);
    if (params.map(key).join() !== [...this.#controls.keys()].join()) {
      const change = (name, value) => { this.#settings.set(name, value); this.#soon(60); };
      this.#controls = new Map(params.map((param) => [key(param), paramControl(param, change)]));
      fill(this.params, [...this.#controls.values()]);
    }
    for (const param of params) this.#controls.get(key(param)).show(param.value);
  }

  #showGame(game, open) {
    if (!game) return fill(this.game, h("p.muted", "Review a game, and it is judged again here with every change."));
    if (this.opened === open) return this.viewer.load(game);
    [this.opened, this.viewer] = [open, new Viewer(game)];
    fill(this.game, this.viewer.element);
  }

  #movedList(title, changes) {
    const goTo = (ply) => { this.viewer.go(ply); this.game.scrollIntoView(); };
    return [h("h4", `${title}: ${changes?.length ?? "none"}`), h("ul", (changes ?? []).map((change) => h("li",
      change.ply ? button(change.title, () => goTo(change.ply)) : h("strong", change.title),
      h("div", h("del", change.old), " → ", h("ins", change.new)),
      h("details", h("summary.muted", "Why"), change.why?.map((why) => h("code.muted", why))))))];
  }
}
