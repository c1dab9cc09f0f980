// A review's own words. This follows internal/record/speech.

import { CHECKMATE, ENGLISH, LEAST_WON, MOST_CENTIPAWNS, type Step } from "../record";
import { moveName, type Side } from "./position";

export type Key = keyof typeof ENGLISH;

const LETTERS = /[KQRBN]/g;

export class Speech {
  readonly #words: Readonly<Record<string, string>>;

  constructor(own?: Readonly<Record<string, string>>) {
    this.#words = { ...ENGLISH, ...own };
  }

  /** Fills in the names in braces. With an `n` other than 1 it takes the form after a |, if there is one. */
  say(key: Key, fills: Readonly<Record<string, string | number>> = {}): string {
    const forms = (this.#words[key] ?? "").split("|");
    const form = (fills.n === 1 ? forms[0] : forms.at(-1)) ?? "";
    return form.replace(/\{(\w*)\}/g, (name, inside: string) => String(fills[inside] ?? name));
  }

  /** The same with a capital. */
  heading(key: Key): string {
    return this.say(key).replace(/^./, (first) => first.toUpperCase());
  }

  side(side: Side): string {
    return this.heading(side === "White" ? "white" : "black");
  }

  piece(name = ""): string {
    return this.#words[name] ?? name;
  }

  /** Moves in standard notation, with the review's letters for the pieces. */
  moves(san: string): string {
    return san.replace(LETTERS, (letter) => [...this.say("letters")][ENGLISH.letters.indexOf(letter)] ?? letter);
  }

  move(step: Step): string {
    return this.moves(moveName(step));
  }

  list(items: readonly string[]): string {
    return items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} ${this.say("and")} ${items.at(-1)}`;
  }

  percent(accuracy: number | null): string {
    return accuracy === null ? "–" : `${this.#number(accuracy, 1)}%`;
  }

  /** A score from White's side, as an analysis board writes it. */
  score(score: number | undefined): string | undefined {
    if (score === undefined) return undefined;
    const size = Math.abs(score);
    if (size > MOST_CENTIPAWNS) return `#${Math.sign(score) * (CHECKMATE - size) || ""}`;
    if (size >= LEAST_WON) return score > 0 ? "1-0" : "0-1";
    return (score > 0 ? "+" : "") + this.#number(score / 100, 2);
  }

  #number(value: number, decimals: number): string {
    return value.toFixed(decimals).replace(".", this.say("decimal"));
  }
}
