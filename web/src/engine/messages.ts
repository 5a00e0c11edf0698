/** What passes between the page and a worker. */
import type { Bytes, Parcel, Reply } from "./replies";

export type Role = "umpire" | "player" | "spectator";

export interface Seat {
  role: Role;
  side: string | null;
}

export const UMPIRE: Seat = { role: "umpire", side: null };
export const SPECTATOR: Seat = { role: "spectator", side: null };

/** A player's answers so far, in which 0 leaves a die to the engine; `auto` leaves it all the rest. */
export type Dice = (number | "auto")[];

export type Job =
  | { open: Bytes }
  | { run: string; seat?: Seat; dice?: Dice; html?: boolean; file?: Parcel }
  | { complete: string; seat: Seat };

/** The battle file now ends with these bytes, from an offset on. */
export interface Tail {
  from: number;
  bytes: Bytes;
}

export interface Answer {
  reply: Reply;
  tail?: Tail;
}

export type Report = Answer | { progress: number } | { crashed: string };
