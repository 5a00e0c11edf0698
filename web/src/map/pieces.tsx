/** The units on the map: the ground that each covers, and a counter that says what it is. */
import type { Box, State, Unit } from "../engine/replies";
import { hasGone, marksOf, sideNumber, strengthOf } from "../play/units";
import { COUNTER_HIGH, COUNTER_WIDE, type Counter, type Placed } from "./counters";
import { apart, type Lens } from "./lens";

/** Each on a grid of 10, with what a player would call it. */
export const ARMS: Record<string, [string, string]> = {
  firearms: ["M0 9l3-3.5M2 9.5L4 6M3 5.5L10 0", "Firearms"],
  blades: ["M1 1l8 8M9 1L1 9", "Spears or swords"],
  horse: ["M2 9.5C0 5 1.5 1 5 1s5 4 3 8.5", "Mounted"],
  guns: ["M1 5.5L10 1.5M4 5a2.2 2.2 0 100 4.4A2.2 2.2 0 004 5", "Guns"],
  machine: ["M1 9V5h8v4zM3.5 5V2h3v3", "A machine"],
  commander: ["M2 10V0l7 2.5L2 5", "A commander"],
  baggage: ["M1 2h8v4H1zM2.5 8.5h.5M7 8.5h.5", "Baggage"],
};
export const BADGES: Record<string, string> = {
  shaken: "!",
  broken: "!!",
  routed: "×",
  frenzied: "★",
};
const SMALLEST = 6;
const [HALF_WIDE, HALF_HIGH] = [COUNTER_WIDE / 2, COUNTER_HIGH / 2];

export function Footprint({ box, lens, kind }: { box: Box; lens: Lens; kind: string }) {
  const { x, y } = lens.pixel(box);
  const [wide, deep] = [box.wide, box.deep].map(
    (inches) => Math.max(SMALLEST, inches * lens.scale) / 2,
  ) as [number, number];
  return (
    <g
      class={`footprint ${kind}`}
      transform={`translate(${x} ${y}) rotate(${lens.angle(box.facing)})`}
    >
      <rect x={-wide} y={-deep} width={2 * wide} height={2 * deep} />
      <path d={`M${-wide} ${-deep}H${wide}`} />
    </g>
  );
}

/** A point on the counter's edge, toward its front. */
function Pointer({ angle }: { angle: number }) {
  const [sine, cosine] = [Math.sin, Math.cos].map((of) =>
    Math.abs(of((angle * Math.PI) / 180)),
  ) as [number, number];
  const edge = Math.min(HALF_WIDE / sine, HALF_HIGH / cosine);
  return (
    <path
      class="pointer"
      transform={`rotate(${angle})`}
      d={`M-8 ${3 - edge}L0 ${-edge - 8}L8 ${3 - edge}z`}
    />
  );
}

/** It is drawn about 0,0. Sides differ in its corners as well as its colour. */
export function CounterFace({ unit, state, mark }: { unit: Unit; state: State; mark?: string }) {
  const side = sideNumber(state, unit.side);
  const unseen = unit.reserve || unit.traits.includes("hidden");
  const badge = BADGES[unit.confidence];
  return (
    <g
      class={`counter side-${side} ${hasGone(unit, state) || unit.reserve ? "gone" : ""} ${unseen ? "hidden" : ""}`}
    >
      <rect
        class="block"
        x={-HALF_WIDE}
        y={-HALF_HIGH}
        width={COUNTER_WIDE}
        height={COUNTER_HIGH}
        rx={side % 2 ? 9 : 2}
      />
      <text class="mark" y="-2">
        {mark}
      </text>
      <path class="arm" transform="translate(-12.5 1.5)" d={ARMS[unit.arm]?.[0]} />
      <text x="6" y="10.5">
        {strengthOf(unit)[0]}
      </text>
      {badge && (
        <g class="badge" transform={`translate(${HALF_WIDE - 1} ${-HALF_HIGH})`}>
          <circle r="6.5" />
          <text y="3.5">{badge}</text>
        </g>
      )}
      {Array.from({ length: unit.suppression }, (_, at) => (
        <circle key={at} class="pinned" cx={-HALF_WIDE} cy={8 * at - HALF_HIGH + 2} r="3.5" />
      ))}
    </g>
  );
}

interface Props {
  state: State;
  units: Placed[];
  counters: Counter[];
  lens: Lens;
  chosen?: string | null;
  /** Those that the chosen one can attack. */
  targets?: string[];
}

export function UnitLayer({ state, units, counters, lens, chosen, targets }: Props) {
  const marks = marksOf(state);
  const halo = {
    x: -HALF_WIDE - 3,
    y: -HALF_HIGH - 3,
    width: COUNTER_WIDE + 6,
    height: COUNTER_HIGH + 6,
    rx: 6,
  };
  return (
    <>
      {units.map((unit) => (
        <Footprint
          key={unit.name}
          box={unit}
          lens={lens}
          kind={`side-${sideNumber(state, unit.side)} ${unit.formation} ${unit.name === chosen ? "chosen" : ""}`}
        />
      ))}
      {counters.map(({ unit, x, y }) => {
        const centre = lens.pixel(unit);
        return (
          <g key={unit.name} data-unit={unit.name} class="piece" transform={`translate(${x} ${y})`}>
            {apart(centre, { x, y }) > HALF_HIGH && (
              <path class="leader" d={`M0 0L${centre.x - x} ${centre.y - y}`} />
            )}
            {unit.name === chosen && <rect class="halo" {...halo} />}
            {targets?.includes(unit.name) && <rect class="halo target" {...halo} />}
            {unit.formation !== "square" && <Pointer angle={lens.angle(unit.facing)} />}
            <CounterFace unit={unit} state={state} mark={marks.get(unit.name)} />
          </g>
        );
      })}
    </>
  );
}
