/** Words for what the state says of units, and of whose go it is. */
import type { Asking, State, Unit } from "../engine/replies";
import { counted, plain, titled } from "../parts/words";

const DUTIES: Record<string, string> = {
  panic: "Must test for panic",
  confidence: "Must test for the colours",
  stand: "Must test for its flank",
  recover: "Must recover",
  pursue: "Must pursue",
  "may-pursue": "May pursue",
  charge: "Must charge",
  retreat: "Must retreat",
  "take-cover": "Must take cover",
};
const SHOWN_TRAITS = [
  "hidden",
  "panicked",
  "in-position",
  "prone",
  "mounted",
  "limbered",
  "airborne",
  "immobilised",
  "disabled",
];
const KINDS: Record<string, string> = {
  down: "Go to ground",
  up: "Get up",
  reorganise: "Form",
  panic: "Panic test",
  done: "Done",
  hold: "Hold fire",
  declare: "Declare charge",
  react: "Reaction fire",
  stand: "Test to stand",
  steal: "Steal initiative",
  abandon: "Leave wounded",
  communicate: "Send word",
  transfer: "Give a fresh go",
  confidence: "Confidence test",
  reaction: "Reaction test",
  idle: "Stand idle",
  melee: "Melee",
};

export const ATTACKS = ["declare", "fire", "charge", "react", "steal"];
/** The orders that are offered first. */
export const PRESSING = [
  "panic",
  "pursue",
  "recover",
  ...ATTACKS,
  "move",
  "hold",
  "grant",
  "reorganise",
  "rally",
];
const COLOURS = ["red", "blue", "green", "purple"];
const MARK_LETTERS = 3;

/** Its place among the sides, unless they are all named for colours. */
export function sideNumber({ sides }: State, name: string | null): number {
  const coloured = sides.every(({ side }) => COLOURS.includes(side.toLowerCase()));
  const number = coloured
    ? COLOURS.indexOf(name?.toLowerCase() ?? "")
    : sides.findIndex(({ side }) => side === name);
  return number < 0 ? 3 : number % 4;
}

/** What is left of it, and what it had. */
export function strengthOf(unit: Unit): [number, number] {
  return unit.size
    ? [unit.hull ?? 0, unit.size]
    : [unit.figures, unit.figures + unit.wounded + unit.dead + unit.captured];
}

/** A few letters for each unit, and no two the same: the start of its name, and any number. */
export function marksOf({ units }: State): Map<string, string> {
  const marks = new Map<string, string>();
  const taken = new Set<string>();
  for (const { name } of units.filter(({ part_of }) => !part_of)) {
    const number = /\d{1,2}$/.exec(name)?.[0] ?? "";
    const [first = "?", ...rest] = [
      ...titled(name)
        .slice(0, name.length - number.length)
        .replace(/[\s\p{P}]/gu, ""),
    ];
    const room = MARK_LETTERS - 1 - number.length;
    const tries = [
      first + rest.slice(0, room).join("") + number,
      ...rest
        .slice(room)
        .map((letter) => first + rest.slice(0, Math.max(0, room - 1)).join("") + letter + number),
    ];
    const mark = tries.find((each) => !taken.has(each)) ?? `${first}${taken.size}`;
    marks.set(name, mark);
    taken.add(mark);
  }
  return marks;
}

export function isOut(unit: Unit): boolean {
  return unit.confidence === "destroyed" || !!unit.left_table || !!unit.reserve;
}

export function hasGone(unit: Unit, { turn, phase, over }: State): boolean {
  return turn > 0 && !over && !phase && !unit.waiting && !unit.idle && !isOut(unit);
}

/** Each name once. */
export function playersOf(units: Unit[]): string {
  return [...new Set(units.flatMap(({ player }) => player || []))].join(", ");
}

export function dutyOf({ due }: Unit): string | undefined {
  return due ? (DUTIES[due] ?? plain(due)) : undefined;
}

export function markersOf(unit: Unit): string[] {
  return [
    unit.suppression && `Suppressed ${unit.suppression}`,
    unit.jammed && `${unit.jammed} jammed`,
    unit.cover !== "no-cover" && plain(unit.cover),
    ...SHOWN_TRAITS.filter((trait) => unit.traits.includes(trait)).map(plain),
    unit.holds_fire && "Holds fire",
    unit.declared && `To charge ${titled(unit.declared)}`,
    unit.reserve && `Arrives turn ${unit.reserve_roll ?? unit.reserve}`,
    unit.left_table && "Left the table",
  ].filter((marker): marker is string => typeof marker === "string");
}

export function kindName(kind: string): string {
  return KINDS[kind] ?? plain(kind);
}

export function sideDue(state: State): string | null {
  const [first, ...others] = new Set(state.awaited.map(({ side }) => side));
  return state.turn_over
    ? null
    : (state.side ?? state.chooser ?? (others.length ? null : first) ?? null);
}

export function nameOfAsked({ player, side }: Pick<Asking, "player" | "side">): string {
  return titled(player ?? side ?? "anyone");
}

export function turnName({ turn, last_turn, over }: State): string {
  if (over) return `Ended in turn ${turn}`;
  return turn ? `Turn ${turn}${last_turn ? ` of ${last_turn}` : ""}` : "The set-up";
}

/** What is due next, in a few words. */
export function whatIsDue(state: State): string {
  const { turn, over, winner, active, chooser, phase_name, players } = state;
  const side = phase_name ? sideDue(state) : state.side;
  const waited = players.length ? ` (${players.join(", ")})` : "";
  if (over) return winner === "none" || !winner ? "A draw" : `Victory for ${titled(winner)}`;
  const asked = new Set(state.waiting_orders.map(nameOfAsked));
  if (asked.size && !phase_name) return `Waiting for ${[...asked].join(", ")}`;
  if (!turn) return state.units.length ? "Ready to begin" : "No forces yet";
  if (phase_name) return `${side ? titled(side) : "Both sides"}: ${phase_name}${waited}`;
  if (active)
    return `${titled(active)}: ${counted(state.units.find(({ name }) => name === active)?.actions ?? 0, "action")} left${waited}`;
  if (state.turn_over) return "All have gone";
  return side ? `${titled(side)} to go${waited}` : `${titled(chooser ?? "")} to choose who starts`;
}
