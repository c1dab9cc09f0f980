import { uciOf } from "../board/position";
import { listIn, type Params } from "../kit/address";
import { Latest } from "../kit/latest";
import { Stored } from "../kit/stored";
import { Task } from "../kit/task";
import { download, fileName } from "../kit/transfer";
import { me } from "../library/names";
import type { Game } from "../record";
import { fenOf, type Reader, readerOf, titleOf } from "../viewer/game";
import { Study } from "../viewer/study";
import type { Variations } from "../viewer/variations";
import { analystFor } from "../workbench/analyst";
import { ask, call, stream } from "../workbench/api";
import { effortOf, type Judging, type RuleFile, ruleFileOf } from "../workbench/shared";

interface StudyLine {
  readonly headings?: Readonly<Record<string, Game>>;
  readonly done: number;
  readonly total: number;
  readonly ref?: string;
  readonly game?: Game;
}

/** Some games, and their reviews as they come. A game goes by its ref: see internal/workbench/refs.go. */
export class Session {
  readonly refs: readonly string[];
  readonly rules: readonly string[];
  readonly effort: string;
  /** The philosophy in Tune whose rule file judges too, and that file as it was. */
  readonly tuned: string;
  readonly #ruleFile: RuleFile | undefined;
  readonly headings = new Map<string, Game>();
  readonly studies = new Map<string, Study>();
  readonly reviewing = new Task();
  readonly downloading = new Task();
  progress = { done: 0, total: 0 };
  /** The headings again, for their readers, which change with the user's names. */
  readonly #named = new Latest((_: number, signal) =>
    ask<Record<string, Game>>("/workbench/headings", { games: this.refs }, signal),
  );
  readonly #firstVersion = me.version;

  constructor(params: URLSearchParams) {
    const refs = [...listIn(params, "games"), ...listIn(params, "game")];
    this.refs = [...new Set(refs)];
    this.rules = listIn(params, "rules");
    this.effort = params.get("effort") ?? "";
    this.tuned = params.get("tuned") ?? "";
    this.#ruleFile = ruleFileOf(this.tuned);
  }

  isSameAs(other: Session): boolean {
    const identity = (each: Session): string => JSON.stringify([each.refs, each.address(), each.#ruleFile]);
    return identity(this) === identity(other);
  }

  /** How the games are judged. */
  address(): Params {
    return { rules: this.rules.join(), effort: this.effort, tuned: this.tuned };
  }

  /** The games that have yet to get a review. */
  get missing(): string[] {
    return this.refs.filter((ref) => !this.studies.has(ref) && !this.headings.get(ref)?.error);
  }

  /** Reviews the games that are missing, starting with one. onGame hears of each. */
  async goOn(first: string | undefined, onGame: (ref: string) => void): Promise<void> {
    const games = this.missing.sort((a, b) => Number(b === first) - Number(a === first));
    this.progress = { done: 0, total: 0 };
    await this.reviewing.run(async (signal) => {
      if (this.tuned && this.#ruleFile === undefined)
        throw new Error("This address judges by a rule file in Tune, which this browser lacks.");
      for await (const line of stream<StudyLine>("/workbench/review", { ...this.#judging(), games }, signal)) {
        this.progress = line;
        for (const [ref, heading] of Object.entries(line.headings ?? {})) this.headings.set(ref, heading);
        if (!line.ref || !line.game) continue;
        this.headings.set(line.ref, { ...line.game, reader: this.headings.get(line.ref)?.reader });
        if (!line.game.error) this.studies.set(line.ref, this.#studyOf(line.ref, line.game));
        onGame(line.ref);
      }
    });
  }

  /** A PGN has the variations, and the review with an index alone. */
  async download(refs: readonly string[], format: string, extension: string, review: number): Promise<void> {
    const variations = Object.fromEntries(refs.map((ref) => [ref, this.studies.get(ref)?.variations]));
    const readers = Object.fromEntries(refs.map((ref) => [ref, this.studies.get(ref)?.reader]));
    const request = format === "pgn" ? { ...this.#judging(review), variations } : { ...this.#judging(), readers };
    const first = this.headings.get(refs[0] ?? "");
    const name = fileName(
      `${first && titleOf(first)} ${first?.tags.Date ?? ""} ${refs.length > 1 ? `and ${refs.length - 1} more` : ""}`,
    );
    await this.downloading.run(async (signal) =>
      download(
        `${name}.${extension}`,
        await (await call("/workbench/download", { ...request, games: refs, format }, signal)).blob(),
      ),
    );
  }

  /** The user's side of a game, by the names that the library has. */
  ownSide(ref: string): Reader {
    const heading =
      (me.version === this.#firstVersion ? undefined : this.#named.get(me.version)?.[ref]) ?? this.headings.get(ref);
    return heading ? readerOf(heading) : "";
  }

  /** For every review, or for the one with an index. The rule file's is the last. */
  #judging(review?: number): Judging {
    const rules = review === undefined ? this.rules : this.rules.slice(review, review + 1);
    return { rules, ...(review === undefined || rules.length === 0 ? this.#ruleFile : {}), ...effortOf(this.effort) };
  }

  #studyOf(ref: string, game: Game): Study {
    const ratings = { whiteRating: game.whiteRating, blackRating: game.blackRating };
    return new Study(game, {
      reader: () => this.ownSide(ref),
      analyst: analystFor(
        fenOf(game),
        game.reviews.map((_, i) => ({ ...this.#judging(i), ...ratings })),
      ),
      variations: new Stored<Variations>(`variations.${fenOf(game)} ${uciOf(game.moves).join("")}`, {}),
    });
  }
}
