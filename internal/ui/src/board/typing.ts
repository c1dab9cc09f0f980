import { Task } from "../kit/task";
import type { Step } from "./position";
import { Speech } from "./speech";

/** A move that is being typed. */
export class Typing extends Task {
  text = "";

  /** Has the text read and played. It stays in the field, to be mended, if that fails. */
  async submit(play: (typed: string, signal: AbortSignal) => Promise<void>): Promise<void> {
    const typed = this.text.trim();
    if (!typed) return;
    this.text = "";
    await this.run((signal) => play(typed, signal));
    if (this.error) this.text ||= typed;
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
