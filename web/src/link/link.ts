/** What the screens know of a battle, whether it is kept in this browser or on a server. */
import type { Patience } from "../engine/engine";
import type { Dice, Seat } from "../engine/messages";
import type { LogEntry, Parcel, Reply, Request, State } from "../engine/replies";

export interface View {
  /** It is another after each change, whoever made it. */
  version: number;
  state: State;
  /** The last few commands. */
  log: LogEntry[];
}

export interface How extends Patience {
  dice?: Dice;
  html?: boolean;
  /** The version on which the player decided, if that may not be the present one. */
  heard?: number;
  /** Whoever holds a battle on his own phone may be its umpire for one command. */
  asUmpire?: boolean;
  /** Or speak for another side, whose player is beside him. */
  asSide?: string | null;
}

/** A request, or a line that the user has typed. */
export type Command = Request | { typed: string };

/** As the library takes it. */
export function lineOf(command: Command): string {
  return "command" in command ? JSON.stringify(command) : command.typed;
}

export interface Desk {
  /** A command that may change the battle. When it is answered, it is safe and in the view. */
  run(command: Command, how?: How): Promise<Reply>;
  /** A question that is answered at once. */
  look(request: Request, how?: How): Promise<Reply>;
  /** One that may take long, and holds nothing else up. */
  ask(request: Request, how?: How): Promise<Reply>;
  complete(line: string): Promise<Reply>;
}

export abstract class Link implements Desk {
  view: View | undefined;
  abstract seat: Seat;
  abstract readonly mayUmpire: boolean;
  /** It is on a server, and other phones play it too. */
  abstract readonly shared: boolean;
  /** Why it cannot be shown at all. */
  failure: string | undefined;
  /** Why what is shown may be unsaved, or out of date. */
  trouble: string | undefined;
  private readonly watchers = new Set<() => void>();

  abstract run(command: Command, how?: How): Promise<Reply>;
  abstract look(request: Request, how?: How): Promise<Reply>;
  abstract ask(request: Request, how?: How): Promise<Reply>;
  abstract complete(line: string): Promise<Reply>;
  /** Runs `roster`, `period`, `scenario` or `source` on a player's file, which it adds to the request. */
  abstract read(request: Request, file: Parcel): Promise<Reply>;
  /** The battle file, under "files". */
  abstract export(): Promise<Reply>;
  /** Catches up with whatever has happened elsewhere. */
  abstract wake(): void;
  abstract close(): void;
  /** Its tab is hidden, until it is next woken. */
  rest(): void {}

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  protected notify(): void {
    for (const watcher of this.watchers) watcher();
  }
}
