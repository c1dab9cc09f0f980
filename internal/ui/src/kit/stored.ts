import { notify } from "./notice";

const FORMAT = 1;

interface Envelope<T> {
  format: number;
  value: T;
}

/** A value that the browser keeps across reloads, and shares among its tabs. Replace it to change it. */
export class Stored<T> {
  readonly #key: string;
  #text: string | null = null;
  #value: T;

  constructor(key: string, initial: T) {
    this.#key = `kibitz.${key}`;
    this.#value = initial;
  }

  get value(): T {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null || text === this.#text) return this.#value;
      this.#text = text;
      const { format, value }: Envelope<T> = JSON.parse(text);
      if (format === FORMAT) this.#value = value;
    } catch {
      // Without storage, the value lasts as long as the page.
    }
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      const text = JSON.stringify({ format: FORMAT, value } satisfies Envelope<T>);
      localStorage.setItem(this.#key, text);
      this.#text = text;
    } catch {
      notify("The browser's storage is full or turned off, so this will not survive a reload.");
    }
  }
}
