// <kibitz-review>: the report's viewer, with its styles in a shadow root.

import type { ComponentChildren } from "preact";
import { changed } from "../kit/changes";
import { NoticeBar } from "../kit/controls";
import { mountIn, onKey } from "../kit/screen";
import type { Game } from "../record";
import { readerOf } from "../viewer/game";
import { Study } from "../viewer/study";
import { Viewer } from "../viewer/viewer";
import type { Review } from "./reviewer";

/** The packager fills these in. */
declare const STYLE: string;
declare const PIECE_AUTHOR: string;

const NO_RECORD = "This review has lost its record. Show one as review() gives it, or keep and show its .record.";
let sheet: CSSStyleSheet | undefined;

/** Lets a server that renders pages import the module. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class KibitzReview extends Base {
  #review: Review | Game | undefined;
  #study: Study | undefined;
  #unmount = (): void => {};
  readonly #page = document.createElement("div");

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
    }
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(Object.assign(this.#page, { className: "body", tabIndex: -1 }));
    onKey((key) => this.#study?.key(key) ?? false, this.#page);
  }

  /** What to show: one of the results of review(), or its record. */
  get review(): Review | Game | undefined {
    return this.#review;
  }

  set review(review: Review | Game | undefined) {
    const game = review && "record" in review ? review.record : review;
    this.#review = review;
    this.#study = game?.reviews ? new Study(game, { reader: () => readerOf(game, [game]) }) : undefined;
    this.#study?.open(new URLSearchParams());
    changed();
  }

  /** The number of plies that have been played on the board. */
  get ply(): number {
    return this.#study?.ply ?? 0;
  }

  set ply(ply: number) {
    this.#study?.go(ply);
    changed();
  }

  /** @internal */
  connectedCallback(): void {
    for (const key of ["review", "ply"]) {
      const early = Object.getOwnPropertyDescriptor(this, key); // set before the element was defined
      if (early && Reflect.deleteProperty(this, key)) Reflect.set(this, key, early.value);
    }
    this.#unmount = mountIn(this.#page, () => this.#draw());
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#unmount();
  }

  #draw(): ComponentChildren {
    const study = this.#study;
    if (!study) return this.#review && <p class="problem">{NO_RECORD}</p>;
    return (
      <>
        <main>
          <Viewer study={study} />
          <NoticeBar />
        </main>
        <footer>{study.speech.say("pieceCredit", { author: PIECE_AUTHOR })}</footer>
      </>
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "kibitz-review": KibitzReview;
  }
}

if (globalThis.customElements && !customElements.get("kibitz-review")) customElements.define("kibitz-review", KibitzReview);
