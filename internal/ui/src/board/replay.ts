import { changed } from "../kit/changes";

const PAUSE = 900;

/** A place among some steps, which can also go through them by itself. */
export class Replay {
  #at = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly length: number) {}

  get at(): number {
    return this.#at;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Stops at a place, or at the end that is nearest to it. */
  go(at: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#at = Math.max(0, Math.min(at, this.length));
  }

  /** Goes on from a place to the end, a step at a time. */
  play(from = 0): void {
    this.go(from);
    if (this.#at === this.length) return;
    this.#timer = setTimeout(() => {
      this.play(this.#at + 1);
      changed();
    }, PAUSE);
  }

  key(key: string): boolean {
    const places: Readonly<Record<string, number>> = {
      ArrowLeft: this.#at - 1,
      ArrowRight: this.#at + 1,
      Home: 0,
      End: this.length,
    };
    const place = places[key];
    if (place !== undefined) this.go(place);
    return place !== undefined;
  }
}
