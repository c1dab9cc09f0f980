// A board that draws positions and takes moves. It knows how pieces are moved
// about, but not what is legal: it is told.

const FILES = "abcdefgh";
const PIECE_NAMES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

// A position maps squares to pieces. A piece keeps its id as it moves, so that it can slide.
function positionOf(fen) {
  const position = new Map();
  fen.split(" ")[0].split("/").forEach((row, i) => {
    let file = 0;
    for (const letter of row) {
      if (letter <= "9") file += Number(letter);
      else {
        const square = FILES[file++] + (8 - i);
        position.set(square, { id: square + letter, side: letter < "a" ? "w" : "b", type: letter.toLowerCase() });
      }
    }
  });
  return position;
}

const isCastling = (step) => step.san.startsWith("O-O");

// landing is where the piece moved ends up. In Chess960, a king castles by taking its rook.
const landing = (step) => isCastling(step) ? (step.san.startsWith("O-O-O") ? "c" : "g") + step.uci[1] : step.uci.slice(2, 4);

function positionAfter(fen, steps) {
  const position = positionOf(fen);
  const lift = (square) => {
    const piece = position.get(square);
    position.delete(square);
    return piece;
  };
  for (const step of steps) {
    const from = step.uci.slice(0, 2), to = step.uci.slice(2, 4), piece = lift(from);
    if (isCastling(step)) {
      const [corner, beside] = to > from ? "hf" : "ad";
      position.set(beside + to[1], lift(position.has(to) ? to : corner + to[1]));
    } else if (step.san.includes("x") && !position.has(to)) lift(to[0] + from[1]);
    position.set(landing(step), { ...piece, type: step.uci[4] ?? piece.type });
  }
  return position;
}

const isBlack = (step) => step.n.endsWith("...");

class Board {
  #pieces = new Map();
  #scene = { position: new Map() };
  #selected = null;
  flipped = false;

  constructor() {
    this.marks = h("div.layer");
    this.men = h("div.layer");
    this.over = h("div.layer.over");
    this.element = h("div.board", { role: "img", onpointerdown: (event) => this.#press(event) }, this.marks, this.men, this.over);
  }

  // show draws a scene: {position, last, label, arrow, arrows, marks, legal, onMove}.
  show(scene) {
    this.#scene = scene;
    this.#selected = null;
    this.element.classList.toggle("playable", Boolean(scene.legal?.length));
    this.element.setAttribute("aria-label", "Board. " + [...scene.position]
      .map(([square, { side, type }]) => `${side === "w" ? "White" : "Black"} ${PIECE_NAMES[type]} ${square}`).join(", "));
    this.#drawPieces();
    this.#drawMarks();
    const arrows = new Map(scene.arrows?.map(({ from, to, color }) => [from + to, color]));
    if (scene.arrow) arrows.set(scene.arrow.uci.slice(0, 4), "green");
    fill(this.over, [...arrows].map(([squares, color]) => this.#arrow(squares, color)), scene.label && scene.last && this.#badge(scene));
  }

  flip() {
    this.flipped = !this.flipped;
    this.show(this.#scene);
  }

  #point(square) {
    const x = FILES.indexOf(square[0]), y = 8 - Number(square[1]);
    return this.flipped ? [7 - x, 7 - y] : [x, y];
  }

  #on(square, element) {
    const [x, y] = this.#point(square);
    element.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
    element.dataset.square = square;
    return element;
  }

  #drawPieces() {
    const left = this.#pieces;
    this.#pieces = new Map();
    for (const [square, { id, side, type }] of this.#scene.position) {
      const element = left.get(id) ?? this.men.appendChild(h("div"));
      left.delete(id);
      element.className = `cell piece ${side}${type}`;
      this.#pieces.set(id, this.#on(square, element));
    }
    for (const element of left.values()) element.remove();
  }

  #drawMarks() {
    const { last, position } = this.#scene;
    const targets = new Set(this.#movesFrom(this.#selected).map((step) => step.uci.slice(2, 4)));
    const checked = last && /[+#]$/.test(last.san) && [...position]
      .find(([, piece]) => piece.type === "k" && piece.side !== position.get(landing(last)).side);
    const edge = this.flipped ? "h8" : "a1";
    const coordinate = (kind, square, text) => {
      const dark = (FILES.indexOf(square[0]) + Number(square[1])) % 2 === 1;
      return this.#on(square, h(`div.cell.${kind}.${dark ? "on-dark" : "on-light"}`, text));
    };
    fill(this.marks,
      last && [...new Set([last.uci.slice(0, 2), landing(last)])].map((square) => this.#on(square, h("div.cell.last"))),
      this.#scene.marks?.map(({ square, color }) => this.#on(square, h(`div.cell.ringed.in-${color}`))),
      checked && this.#on(checked[0], h("div.cell.check")),
      this.#selected && this.#on(this.#selected, h("div.cell.selected")),
      [...targets].map((square) => this.#on(square, h(position.has(square) ? "div.cell.target.taken" : "div.cell.target"))),
      [...FILES].map((file, i) => [coordinate("file", file + edge[1], file), coordinate("rank", edge[0] + (i + 1), i + 1)]));
  }

  #badge({ last, label }) {
    const square = landing(last), [x, y] = this.#point(square);
    return this.#on(square, h(`div.cell.badged${x === 7 ? ".at-right" : ""}${y === 0 ? ".at-top" : ""}`, disc(label)));
  }

  #arrow(uci, color) {
    const [x, y] = this.#point(uci.slice(0, 2)), [toX, toY] = this.#point(uci.slice(2, 4));
    const tip = Math.hypot(toX - x, toY - y) - 0.08, neck = tip - 0.42;
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return h(`svg.arrow.in-${color}`, { viewBox: "0 0 8 8" }, h("polygon", {
      points: `0.2,-0.09 ${neck},-0.09 ${neck},-0.27 ${tip},0 ${neck},0.27 ${neck},0.09 0.2,0.09`,
      transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`,
    }));
  }

  #movesFrom(square) {
    return (this.#scene.legal ?? []).filter((step) => step.uci.slice(0, 2) === square);
  }

  // #under gives the pointer's place in squares from the top left, and its square.
  #under(event) {
    const box = this.element.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * 8, y = ((event.clientY - box.top) / box.height) * 8;
    const file = this.flipped ? 7 - Math.floor(x) : Math.floor(x), rank = this.flipped ? Math.floor(y) + 1 : 8 - Math.floor(y);
    return { x, y, square: FILES[file] + rank };
  }

  #press(event) {
    if (!this.#scene.legal || event.target.closest(".promotion")) return;
    const { square } = this.#under(event);
    if (this.#moveTo(square)) return;
    this.#selected = this.#movesFrom(square).length ? square : null;
    this.#drawMarks();
    if (this.#selected) this.#drag(this.#pieces.get(this.#scene.position.get(square).id));
  }

  #drag(piece) {
    const dragging = new AbortController(), { signal } = dragging;
    const release = (event) => {
      dragging.abort();
      piece.classList.remove("dragged");
      if (event.type === "pointercancel" || !this.#moveTo(this.#under(event).square)) this.#drawPieces();
    };
    addEventListener("pointermove", (event) => {
      const { x, y } = this.#under(event);
      piece.classList.add("dragged");
      piece.style.transform = `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%)`;
    }, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  }

  #moveTo(square) {
    const open = this.#movesFrom(this.#selected), named = open.filter((step) => step.uci.slice(2, 4) === square);
    const moves = named.length || square === this.#selected ? named : open.filter((step) => landing(step) === square);
    const { onMove, position } = this.#scene, side = position.get(this.#selected)?.side;
    if (moves.length === 1) onMove(moves[0]);
    else if (moves.length > 1) {
      fill(this.over, h("div.promotion", moves.reverse().map((step) =>
        button("", () => onMove(step), { class: `piece ${side}${step.uci[4]}`, "aria-label": PIECE_NAMES[step.uci[4]] }))));
    }
    return moves.length > 0;
  }
}

// moveField takes a move from the keyboard. current() gives {legal, onMove}.
function moveField(current) {
  const bare = (text) => text.replace(/[\s+#!?x=-]/g, "").replaceAll("0", "O");
  const input = h("input", { name: "move", "aria-label": "Type a move", placeholder: "Type a move, such as Nf3", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const problem = h("span.problem", { role: "status" });
  return h("form.move-field", {
    onsubmit(event) {
      event.preventDefault();
      const { legal = [], onMove } = current(), typed = bare(input.value);
      const matching = (fold) => legal.filter((step) => fold(bare(step.san)) === fold(typed) || step.uci === typed);
      const matches = [matching((text) => text), matching((text) => text.toLowerCase())].find((list) => list.length === 1);
      problem.textContent = matches ? "" : `${input.value} is not a legal move here.`;
      if (!matches) return;
      input.value = "";
      onMove(matches[0]);
    },
  }, input, h("button", "Move"), problem);
}

class EvalBar {
  constructor() {
    this.text = h("span");
    this.element = h("div.eval-bar", { role: "img" }, h("div"), this.text);
  }

  show(verdict, flipped) {
    const share = verdict?.share ?? 0.5;
    this.element.style.setProperty("--share", share);
    this.element.classList.toggle("flipped", flipped);
    this.element.classList.toggle("black-leads", share < 0.5);
    this.element.setAttribute("aria-label", "Evaluation " + (verdict?.eval ?? "unknown"));
    this.text.textContent = (verdict?.eval ?? "").replace(/^(#?)[+-]/, "$1").replace(/^(\d\.\d)\d|^(\d+)\.\d+/, "$1$2");
  }
}
