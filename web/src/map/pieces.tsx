/** The units on the map, with their names where there is room; and the chosen one's reach. */
import type { Box, Point, Reach, State, Unit } from "../engine/replies";
import { titled } from "../parts/words";
import { hasGone, isOut, sideNumber } from "../play/units";
import { beyond, type Lens } from "./lens";

export type Placed = Unit & Box;

const SMALLEST = 9;
const FINGER = 22;
const OVERHANG = 10;
/** Of a caption, in rem. */
const [LETTER, LINE] = [0.41, 0.88];

export function placedIn({ units }: State): Placed[] {
  return units.filter(
    (unit): unit is Placed =>
      unit.x !== undefined && !unit.part_of && (!isOut(unit) || !!unit.reserve),
  );
}

function halves({ wide, deep }: Box, lens: Lens): [number, number] {
  return [Math.max(SMALLEST, wide * lens.scale) / 2, Math.max(SMALLEST, deep * lens.scale) / 2];
}

/** The nearest that is under a finger. Each counts as at least a finger across. */
export function unitAt(units: Placed[], lens: Lens, at: Point): Placed | undefined {
  const distance = (unit: Placed) => {
    const { x, y } = lens.pixel(unit);
    const { x: along, y: across } = beyond({ x: 0, y: 0 }, unit.facing, 1);
    const [side, ahead] = [
      (at.x - x) * across + (at.y - y) * along,
      (at.x - x) * along - (at.y - y) * across,
    ].map(Math.abs) as [number, number];
    const [wide, deep] = halves(unit, lens);
    if (side > Math.max(wide, FINGER) || ahead > Math.max(deep, FINGER))
      return Number.POSITIVE_INFINITY;
    return Math.hypot(Math.max(0, side - wide), Math.max(0, ahead - deep));
  };
  return units
    .filter((unit) => distance(unit) < Number.POSITIVE_INFINITY)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function captionOf(unit: Placed, state: State): string[] {
  const notes = [
    unit.reserve && `turn ${unit.reserve}`,
    unit.traits.includes("hidden") && "hidden",
    unit.confidence !== "confident" && unit.confidence,
    unit.suppression && "suppressed",
  ].filter(Boolean);
  return [
    `${hasGone(unit, state) ? "✓ " : ""}${titled(unit.name)} (${unit.hull ?? unit.figures})`,
    ...(notes.length ? [notes.join(", ")] : []),
  ];
}

/** Below its unit or else above, unless that would cover another caption, or the middle of a unit. */
function Captions({ units, state, lens }: { units: Placed[]; state: State; lens: Lens }) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [letter, leading] = [LETTER * rem, LINE * rem];
  const taken = units.map((unit) => ({
    ...lens.pixel(unit),
    wide: leading / 2,
    high: leading / 2,
  }));
  return (
    <>
      {units.map((unit) => {
        const lines = captionOf(unit, state);
        const centre = lens.pixel(unit);
        const [halfWide, halfDeep] = halves(unit, lens);
        const way = beyond({ x: 0, y: 0 }, unit.facing, 1);
        const [wide, high] = [
          letter * Math.max(...lines.map(({ length }) => length)),
          leading * lines.length,
        ];
        const { y } = centre;
        const x = Math.max(
          wide / 2 - OVERHANG,
          Math.min(centre.x, (state.table?.width ?? 0) * lens.scale - wide / 2 + OVERHANG),
        );
        const off = Math.abs(way.x) * halfWide + Math.abs(way.y) * halfDeep + 5 + high / 2;
        const spot = (way.y < -0.1 ? [y - off, y + off] : [y + off, y - off])
          .map((middle) => ({ x, y: middle, wide, high }))
          .find((box) =>
            taken.every(
              (other) =>
                2 * Math.abs(other.x - x) > other.wide + wide ||
                2 * Math.abs(other.y - box.y) >= other.high + high,
            ),
          );
        if (!spot) return null;
        taken.push(spot);
        return lines.map((line, at) => (
          <text
            key={unit.name + at}
            class={at ? "caption note" : "caption"}
            x={x}
            y={spot.y - high / 2 + leading * (at + 0.8)}
          >
            {line}
          </text>
        ));
      })}
    </>
  );
}

interface Props {
  state: State;
  lens: Lens;
  chosen?: string | null;
  /** Those that the chosen one can attack. */
  targets?: (string | null)[];
}

export function UnitLayer({ state, lens, chosen, targets }: Props) {
  const units = placedIn(state);
  return (
    <>
      {units.map((unit) => {
        const { x, y } = lens.pixel(unit);
        const [wide, deep] = halves(unit, lens);
        const box = (more: number) => ({
          x: -wide - more,
          y: -deep - more,
          width: 2 * (wide + more),
          height: 2 * (deep + more),
        });
        const side = sideNumber(state, unit.side);
        const faint = hasGone(unit, state) || unit.reserve || unit.traits.includes("hidden");
        return (
          <g
            key={unit.name}
            data-unit={unit.name}
            class={`piece side-${side} ${faint ? "faded" : ""}`}
            transform={`translate(${x} ${y}) rotate(${unit.facing})`}
          >
            {unit.name === chosen && <rect class="halo" {...box(4)} rx="4" />}
            {targets?.includes(unit.name) && <rect class="halo target" {...box(4)} rx="4" />}
            <rect class={`block ${unit.formation}`} {...box(0)} />
            {side % 2 === 1 && <rect fill="url(#stripes)" {...box(0)} />}
            <path class="front" d={`M${-wide} ${-deep}H-4l4-5 4 5H${wide}`} />
          </g>
        );
      })}
      <Captions
        units={[...units].sort((a, b) => +(b.name === chosen) - +(a.name === chosen))}
        state={state}
        lens={lens}
      />
    </>
  );
}

export function ReachLayer({
  reach,
  unit,
  lens,
  far,
}: {
  reach: Reach;
  unit: Placed;
  lens: Lens;
  far: number;
}) {
  const { x, y } = lens.pixel(unit);
  const [left, right] = reach.arcs;
  const end = (line: Point & { bearing: number }) => beyond(line, line.bearing, far);
  const label = (inches: number, text: string) => (
    <text {...lens.pixel(beyond(unit, unit.facing + 25, inches))} dy="0.35em">
      {text}
    </text>
  );
  return (
    <g class="reach" clip-path="url(#table)">
      {left && right && (
        <path class="ahead" d={`${lens.path([end(left), left, right, end(right)])}z`} />
      )}
      <path class="arcs" d={reach.arcs.map((line) => lens.path([line, end(line)])).join("")} />
      {reach.bands.map((inches) => (
        <g key={inches}>
          <circle cx={x} cy={y} r={inches * lens.scale} />
          {label(inches, `${inches}″`)}
        </g>
      ))}
      {!reach.bands.length && (
        <>
          <circle cx={x} cy={y} r={reach.charge * lens.scale} />
          {label(reach.charge, "longest charge")}
        </>
      )}
      <path class="moves" d={`${lens.path(reach.moves)}z`} />
    </g>
  );
}

export function Arrow({
  from,
  to,
  lens,
  kind = "",
}: {
  from: Point;
  to: Point;
  lens: Lens;
  kind?: string;
}) {
  const { x, y } = lens.pixel(to);
  const angle = (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI;
  return (
    <g class={`arrow ${kind}`}>
      <path d={lens.path([from, to])} />
      <path class="tip" d="M-6 9L0 0l6 9" transform={`translate(${x} ${y}) rotate(${angle})`} />
    </g>
  );
}
