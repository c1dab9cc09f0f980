import { Hand, type Turn } from "../board/hand";
import { type Side, type Step, turnAfter } from "../board/position";
import { listIn, type Params } from "../kit/address";
import { Latest } from "../kit/latest";
import { Task } from "../kit/task";
import { type Filter, filterIn } from "../library/filter";
import { me } from "../library/names";
import { Sweep } from "../library/sweep";
import { ask } from "../workbench/api";

/** These follow internal/workbench/openings.go. */
export interface Heading {
  readonly game: number;
  readonly title: string;
  readonly date: string;
  readonly result: string;
  readonly ply: number;
}

export interface Branch {
  readonly step: Step;
  readonly cells: readonly string[];
  readonly opening: string;
  readonly advice: string;
}

export interface Place {
  readonly speeds: readonly string[];
  /** "" if no game is picked. */
  readonly player: string;
  readonly path: readonly Step[];
  readonly legal: readonly Step[];
  readonly fen: string;
  readonly opening: string;
  readonly columns: readonly string[];
  readonly all: readonly string[];
  readonly branches: readonly Branch[];
  readonly notes: readonly string[];
  readonly reached: number;
  readonly unjudged: number;
  readonly games: readonly Heading[];
}

export interface Departure extends Heading {
  readonly text: string;
}

interface Question {
  readonly filter: Filter;
  readonly color: string;
}

/** The Openings tab: a position in the tree of a player's games with one colour. */
export class Explorer {
  filter: Filter = {};
  side: Side = "White";
  moves: readonly string[] = [];
  repertoire: { readonly name: string; readonly file: string } | undefined;
  readonly hand = new Hand();
  readonly reading = new Task();
  readonly sweep = new Sweep();
  readonly places = new Latest(([question]: [Question & { moves: readonly string[] }, version: number], signal) =>
    ask<Place>("/workbench/openings", question, signal),
  );
  readonly departing = new Latest(([question]: [Question & { file: string }, version: number], signal) =>
    ask<readonly Departure[]>("/workbench/openings/repertoire", question, signal),
  );

  get #question(): Question {
    return { filter: this.filter, color: this.side.toLowerCase() };
  }

  /** It may be of an earlier position, until the answer comes. */
  get place(): Place | undefined {
    return this.places.get([{ ...this.#question, moves: this.moves }, me.version]);
  }

  get departures(): readonly Departure[] | undefined {
    return this.repertoire && this.departing.get([{ ...this.#question, file: this.repertoire.file }, me.version]);
  }

  get turn(): Turn | undefined {
    const { place } = this;
    return place && { side: turnAfter(place.fen), legal: place.legal, play: (step) => this.go([...place.path, step]) };
  }

  go(path: readonly Step[]): void {
    this.moves = path.map(({ uci }) => uci);
    this.hand.drop();
  }

  key(key: string): boolean {
    const { place } = this;
    const actions: Readonly<Record<string, readonly Step[] | undefined>> = {
      ArrowLeft: place?.path.slice(0, Math.max(this.moves.length - 1, 0)),
      ArrowRight: place && [...place.path, ...place.branches.slice(0, 1).map(({ step }) => step)],
      Home: [],
    };
    const path = actions[key];
    if (path) this.go(path);
    return path !== undefined;
  }

  /** The file goes as its bytes, so that the server reads it as the command does. */
  takeRepertoire([picked]: readonly File[]): void {
    if (!picked) return;
    void this.reading.run(async () => {
      const bytes = new Uint8Array(await picked.arrayBuffer());
      this.departing.forget();
      this.repertoire = { name: picked.name, file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
    });
  }

  reviewTheRest(): void {
    const filter = { ...this.filter, color: this.#question.color };
    void this.sweep.start("/workbench/weaknesses/review", { filter }, () => this.places.refresh());
  }

  open(params: URLSearchParams): void {
    this.filter = filterIn(params);
    this.side = params.get("side") === "Black" ? "Black" : "White";
    this.moves = listIn(params, "moves");
    me.refresh();
  }

  address(): Params {
    return { ...this.filter, side: this.side === "Black" ? this.side : undefined, moves: this.moves.join() };
  }
}
