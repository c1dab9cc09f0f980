import { type Completion, complete, type Entry, type Glossary } from "./completion";

/** The names that the editor is offering, and which of them is picked. */
export class Offer {
  completion: Completion | undefined;
  picked = 0;
  /** Where the name that is being typed starts, from 0. */
  line = 0;
  column = 0;

  get entry(): Entry | undefined {
    return this.completion?.entries[this.picked];
  }

  make(before: string, glossary: Glossary, isAsked = false): void {
    const lines = before.split("\n");
    this.completion = complete(before, glossary, isAsked);
    this.picked = 0;
    this.line = lines.length - 1;
    this.column = (lines.at(-1)?.length ?? 0) - (this.completion?.typed.length ?? 0);
  }

  step(by: number): void {
    const { length } = this.completion?.entries ?? [];
    this.picked = (this.picked + by + length) % length;
  }

  close(): void {
    this.completion = undefined;
  }
}
