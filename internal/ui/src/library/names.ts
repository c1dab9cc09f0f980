import { Task } from "../kit/task";
import { ask } from "../workbench/api";

/** Who the user is, and who else plays in many of the games. */
export interface Identity {
  readonly names: readonly string[];
  readonly others: readonly string[];
}

/** Tells the library which names are the user's. */
export class Naming extends Task {
  typed = "";

  constructor(readonly onChange: () => void) {
    super();
  }

  async set(name: string, isOwn: boolean): Promise<void> {
    await this.run(async (signal) => {
      await ask("/workbench/library/name", { name, isOwn }, signal);
      this.typed = "";
      this.onChange();
    });
  }
}
