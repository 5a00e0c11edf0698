/** What each screen of a battle is given. */
import type { LogEntry, Reply, State } from "../engine/replies";
import type { How, Link } from "../link/link";

export interface Battle {
  link: Link;
  /** The path of its first screen. */
  base: string;
  state: State;
  log: LogEntry[];
  /** Runs a command and shows how it came out, or why not. True if it was done. */
  give(line: string, how?: How): Promise<boolean>;
  /** The same for what is no line, such as reading a file. */
  show(reply: Reply): boolean;
}

export const AS_UMPIRE: How = { asUmpire: true };
