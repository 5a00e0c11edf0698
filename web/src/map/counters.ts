/** Where each unit's counter is drawn, so that none lies on another; and what a finger is on. */
import type { Box, Point, State, Unit } from "../engine/replies";
import { isOut } from "../play/units";
import { apart, beyond, type Lens } from "./lens";

export type Placed = Unit & Box;

export interface Counter extends Point {
  unit: Placed;
}

/** In pixels, at any zoom. */
export const [COUNTER_WIDE, COUNTER_HIGH] = [32, 28];
const GAP = 3;
const FINGER = 24;
const SURE_OF = 11;
const NUDGES = 30;
/** Of the table's area: with more than this under counters, there are none until it is closer. */
const MOST_COVERED = 0.35;

export function placedIn({ units }: State): Placed[] {
  return units.filter(
    (unit): unit is Placed =>
      unit.x !== undefined && !unit.part_of && (!isOut(unit) || !!unit.reserve),
  );
}

/** Parts two that overlap, by the shorter way. Returns whether they did. */
function nudge(one: Counter, other: Counter): boolean {
  const overlap = {
    x: COUNTER_WIDE + GAP - Math.abs(one.x - other.x),
    y: COUNTER_HIGH + GAP - Math.abs(one.y - other.y),
  };
  if (overlap.x < 0.5 || overlap.y < 0.5) return false;
  const axis = overlap.x < overlap.y ? "x" : "y";
  const step = ((one[axis] < other[axis] ? -1 : 1) * overlap[axis]) / 2;
  one[axis] += step;
  other[axis] -= step;
  return true;
}

export function countersOf(units: Placed[], lens: Lens): Counter[] {
  const { size } = lens;
  if (units.length * COUNTER_WIDE * COUNTER_HIGH > MOST_COVERED * size.x * size.y) return [];
  const counters = units.map((unit) => ({ unit, ...lens.pixel(unit) }));
  for (let round = 0, crowded = true; crowded && round < NUDGES; round++) {
    crowded = false;
    for (const [at, counter] of counters.entries()) {
      counter.x = Math.max(COUNTER_WIDE / 2, Math.min(counter.x, size.x - COUNTER_WIDE / 2));
      counter.y = Math.max(COUNTER_HIGH / 2, Math.min(counter.y, size.y - COUNTER_HIGH / 2));
      for (let other = 0; other < at; other++)
        crowded = nudge(counter, counters[other] as Counter) || crowded;
    }
  }
  return counters;
}

/** In pixels; 0 within it. */
function gapToFootprint(unit: Placed, lens: Lens, at: Point): number {
  const { x, y } = lens.pixel(unit);
  const { x: along, y: across } = beyond({ x: 0, y: 0 }, lens.angle(unit.facing), 1);
  const side = Math.abs((at.x - x) * across + (at.y - y) * along);
  const ahead = Math.abs((at.x - x) * along - (at.y - y) * across);
  return Math.hypot(
    Math.max(0, side - (unit.wide * lens.scale) / 2),
    Math.max(0, ahead - (unit.deep * lens.scale) / 2),
  );
}

function isInside(outline: Point[], { x, y }: Point): boolean {
  return outline.reduce((inside, from, at) => {
    const to = outline[(at + 1) % outline.length] as Point;
    const crosses =
      from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
    return inside !== crosses;
  }, false);
}

/** A unit that may be sent somewhere, and the outline of one move. */
export interface Mover {
  name: string;
  moves: Point[];
}

/** The mover takes no tap, and within its reach another unit takes only one on its very middle. */
export function unitAt(
  units: Placed[],
  counters: Counter[],
  lens: Lens,
  at: Point,
  mover?: Mover,
): Placed | undefined {
  const [nearest] = [...counters].sort((a, b) => apart(a, at) - apart(b, at));
  const inReach =
    mover &&
    isInside(
      mover.moves.map((point) => lens.pixel(point)),
      at,
    );
  const gap = (unit: Placed) => gapToFootprint(unit, lens, at);
  const found =
    nearest && apart(nearest, at) < (inReach ? SURE_OF : FINGER)
      ? nearest.unit
      : units
          .filter((unit) => !inReach && gap(unit) <= (nearest ? 0 : FINGER / 2))
          .sort((a, b) => gap(a) - gap(b))[0];
  return found?.name === mover?.name ? undefined : found;
}
