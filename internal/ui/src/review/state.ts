import { hashOf, type Params } from "../kit/address";
import { intake } from "../library/intake";
import { titleOf } from "../viewer/game";
import type { Study } from "../viewer/study";
import { openGame } from "../workbench/shared";
import type { Setup } from "../workbench/tab";
import { Session } from "./session";
import { Source } from "./source";

/** The Review tab: the form, the index of a session's games, or one of them. */
export class Reviewing {
  readonly source: Source;
  /** It goes on while the form is shown, so that Forward returns to it. */
  #session: Session | undefined;
  #isInSession = false;
  /** The game that is open, and the view of it that was asked for. */
  ref: string | undefined;
  #asked = new URLSearchParams();

  constructor(setup: Setup) {
    this.source = new Source(setup);
  }

  get session(): Session | undefined {
    return this.#isInSession ? this.#session : undefined;
  }

  get study(): Study | undefined {
    return this.session?.studies.get(this.ref ?? "");
  }

  open(params: URLSearchParams): void {
    const session = new Session(params);
    this.#isInSession = session.refs.length > 0;
    this.#asked = params;
    this.ref = session.refs.length === 1 ? session.refs[0] : (params.get("game") ?? undefined);
    if (!this.#isInSession) return;
    if (this.#session?.isSameAs(session)) {
      this.#arrive();
      return;
    }
    if (!session.refs.some((ref) => this.source.taken.includes(ref))) intake.clear(); // its notes are about other games
    this.#session?.reviewing.cancel();
    this.#session = session;
    this.goOn();
  }

  goOn(): void {
    void this.#session?.goOn(this.ref, (ref) => ref === this.ref && this.#arrive());
  }

  #arrive(): void {
    const { study, ref, session } = this;
    if (!study || !ref || !session) return;
    study.open(this.#asked);
    openGame.value = { ref, title: titleOf(study.game), effort: session.effort };
  }

  /** The address of the index or of one of its games. */
  hashTo(game?: string): string {
    return hashOf("review", { games: this.session?.refs.join(), game, ...this.session?.address() });
  }

  address(): Params {
    const { session, study, ref } = this;
    if (!session) return {};
    const games = session.refs.length > 1 ? session.refs.join() : undefined;
    return { ...(study ? {} : Object.fromEntries(this.#asked)), games, game: ref, ...session.address(), ...study?.address() };
  }
}
