/** What each screen of a battle is given. */
import type { LogEntry, Reply, Request, State, Unit } from "../engine/replies";
import type { How, Link } from "../link/link";
import { setting } from "../settings";

/** A way out of a failure, as a button. */
export interface Remedy {
  label: string;
  run(): void;
}

export interface Battle {
  link: Link;
  /** The path of its first screen. */
  base: string;
  state: State;
  log: LogEntry[];
  /** Runs a command and shows how it came out, or why not. True if it was done. */
  give(request: Request, how?: How): Promise<boolean>;
  /** The same for what is no request, such as reading a file. */
  show(reply: Reply, cure?: Remedy): boolean;
  /** Opens the sheet for that question. */
  answer(question: number): void;
  /** Whether the holder goes on to use the umpire's powers. On a passed phone he is asked first,
   * and the other is told of any `look`, as he is of every change. */
  mayPeek(look?: string): Promise<boolean>;
}

/** Whether the seat gives that side's orders. */
export function commands({ link: { seat } }: Battle, side: string | null): boolean {
  return seat.role === "umpire" || side === seat.side;
}

type Held = Pick<Unit, "player" | "side">;

/** On a server, a unit that a team-mate has taken. */
export function isMates(battle: Pick<Battle, "link">, held: Held): boolean {
  const { link } = battle;
  return link.shared && held.side === link.seat.side && !!held.player && !isMine(battle, held);
}

export function isMine({ link }: Pick<Battle, "link">, { player, side }: Held): boolean {
  return (
    link.shared &&
    side === link.seat.side &&
    player?.toLowerCase() === setting("player").toLowerCase()
  );
}

export const AS_UMPIRE: How = { asUmpire: true };

/** A player takes back his own order as himself, so that its dice do not come round again. */
export async function undo({
  link,
  give,
  mayPeek,
}: Pick<Battle, "link" | "give" | "mayPeek">): Promise<boolean> {
  const asUmpire = !link.view?.state.can_undo;
  if ((asUmpire || link.view?.state.over) && !(await mayPeek())) return false;
  return give({ command: "undo" }, { asUmpire });
}
