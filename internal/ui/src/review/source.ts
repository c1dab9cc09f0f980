import { hashOf, navigate } from "../kit/address";
import { notify } from "../kit/notice";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { asRanges } from "../library/filter";
import { account, fromFile, fromText, intake, type Origin } from "../library/intake";
import { call } from "../workbench/api";
import { NO_ENGINE } from "../workbench/shared";
import type { Setup } from "../workbench/tab";

/** More games than this open in Library, where each is reviewed when it is wanted. */
const MOST_AT_ONCE = 25;

const isLink = (text: string): boolean => /^(https?:\/|\S*(lichess\.org|chess\.com))\/\S+$/i.test(text.trim());

const isFEN = (text: string): boolean => /^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+ [wb].*$/i.test(text.trim());

/** Where games come from: a text that is pasted, files, or a site. */
export class Source {
  readonly pgn = new Stored("pgn", "");
  readonly #setup: Setup;
  readonly #chosen = new Stored<{ readonly rules?: readonly string[]; readonly effort?: string }>("judging", {});
  readonly sampling = new Task();
  /** The games that came in last. */
  taken: readonly string[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Those that were last chosen, as far as this server has them. */
  get rules(): readonly string[] {
    const offered = this.#setup.rules.map(({ name }) => name);
    return this.#chosen.value.rules?.filter((name) => offered.includes(name)) ?? offered.slice(0, 1);
  }

  set rules(rules: readonly string[]) {
    this.#chosen.value = { ...this.#chosen.value, rules };
  }

  get effort(): string {
    const { efforts, engineFault } = this.#setup;
    const offered = engineFault ? [NO_ENGINE] : [...efforts, NO_ENGINE];
    return [this.#chosen.value.effort, "standard", ...offered].find((effort) => effort && offered.includes(effort)) ?? "";
  }

  set effort(effort: string) {
    this.#chosen.value = { ...this.#chosen.value, effort };
  }

  loadSample(): void {
    void this.sampling.run(async (signal) => {
      const [before, sample] = [this.pgn.value, await (await call("/sample.pgn", undefined, signal)).text()];
      const undo = (): void => {
        this.pgn.value = before;
      };
      this.pgn.value = sample;
      notify("The sample game is loaded.", before.trim() && before !== sample ? undo : undefined);
    });
  }

  /** A bare position has no moves to review, and opens in Play. */
  reviewText(): void {
    const text = this.pgn.value;
    if (isFEN(text)) navigate(hashOf("play", { fen: text.trim(), you: "both" }));
    else void this.#review([isLink(text) ? { route: "fetch", body: { link: text.trim() } } : fromText(text)]);
  }

  reviewFiles(files: readonly File[]): void {
    void this.#review(files.map(fromFile));
  }

  reviewAccount(): void {
    const { site, user, speed, most } = account.value;
    void this.#review([{ route: "fetch", body: { site, user: user.trim(), max: Number(most), speeds: speed ? [speed] : [] } }]);
  }

  async #review(origins: readonly Origin[]): Promise<void> {
    const games = await intake.take(origins);
    const judging = { rules: this.rules.join(), effort: this.effort };
    const ids = games.map(Number);
    if (games.length === 0) return;
    this.taken = games;
    if (games.length > MOST_AT_ONCE && ids.every(Number.isInteger))
      navigate(hashOf("library", { games: asRanges(ids), ...judging }));
    else navigate(hashOf("review", { games: games.join(), ...judging }));
  }
}
