import { Task } from "../kit/task";
import type { Step } from "./position";
import { Speech } from "./speech";

type Play = (typed: string, signal: AbortSignal) => Promise<void>;

/** A move that is being typed, and those that have been entered and are yet to be played. */
export class Typing extends Task {
  text = "";
  #waiting: string[] = [];

  get waiting(): readonly string[] {
    return this.isRunning ? this.#waiting : [];
  }

  /** Has the text read and played, after any that came before it. One that is refused ends them all. */
  async submit(play: Play): Promise<void> {
    const typed = this.text.trim();
    this.text = "";
    if (typed && this.isRunning) this.#waiting.push(typed);
    else if (typed) await this.run((signal) => this.#playAll([typed], play, signal));
  }

  async #playAll(waiting: string[], play: Play, signal: AbortSignal): Promise<void> {
    for (this.#waiting = waiting; waiting[0] && !signal.aborted; waiting.shift()) {
      await play(waiting[0], signal).catch((error: Error) => {
        throw waiting.length > 1 ? new Error(`${error.message} (not played: ${waiting.slice(1).join(", ")})`) : error;
      });
    }
  }
}

/** Finds a move in SAN or UCI among some, for a page that has no server to read it. */
export function findTyped(legal: readonly Step[], typed: string, speech = new Speech()): Step {
  const bare = (text: string): string => text.replace(/^\d+\.+|[\s+#!?x=-]/g, "").replaceAll("0", "O");
  const exact = legal.filter((step) => bare(speech.moves(step.san)) === bare(typed) || step.uci === bare(typed));
  const [step, rival] =
    exact.length > 0 ? exact : legal.filter((each) => bare(speech.moves(each.san)).toLowerCase() === bare(typed).toLowerCase());
  if (!step || rival) throw new Error(speech.say("illegalMove", { move: typed }));
  return step;
}
