import type { Params } from "../kit/address";
import { Latest } from "../kit/latest";
import { type Filter, filterIn } from "../library/filter";
import { me } from "../library/names";
import { Sweep } from "../library/sweep";
import { ask } from "../workbench/api";
import { effortOf, type Judging, NO_ENGINE } from "../workbench/shared";
import type { Diagnosis } from "./view";

type Request = Judging & { readonly filter: Filter; readonly isClass: boolean };

/** The Weaknesses tab: what the games that a filter picks have in common. */
export class Clinic {
  filter: Filter = {};
  /** "" leaves each to the server. */
  rules = "";
  effort = "";
  /** Whether all the players are set side by side. */
  isClass = false;
  readonly diagnoses = new Latest(([request]: [Request, version: number], signal) =>
    ask<Diagnosis>("/workbench/weaknesses", request, signal),
  );
  readonly sweep = new Sweep();

  get diagnosis(): Diagnosis | undefined {
    return this.diagnoses.get([this.#request(this.effort), me.version]);
  }

  /** How the games that count were judged, as part of an address. */
  get judging(): { rules: string; effort: string } {
    return { rules: this.rules, effort: this.diagnosis?.effort || NO_ENGINE };
  }

  open(params: URLSearchParams): void {
    this.filter = filterIn(params);
    this.rules = params.get("rules") ?? "";
    this.effort = params.get("effort") ?? "";
    this.isClass = params.has("class");
    me.refresh();
  }

  address(): Params {
    return { ...this.filter, rules: this.rules, effort: this.effort, class: this.isClass ? 1 : undefined };
  }

  /** The findings grow as the games are done. */
  reviewTheRest(): void {
    void this.sweep.start("/workbench/weaknesses/review", this.#request(this.judging.effort), () => this.diagnoses.refresh());
  }

  #request(effort: string): Request {
    return { filter: this.filter, isClass: this.isClass, rules: this.rules ? [this.rules] : undefined, ...effortOf(effort) };
  }
}
