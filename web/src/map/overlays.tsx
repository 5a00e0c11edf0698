/** What is drawn over the ground for a moment: the chosen unit's reach, and arrows. */
import type { Point, Reach } from "../engine/replies";
import type { Placed } from "./counters";
import { beyond, type Lens } from "./lens";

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
  const angle = lens.angle((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI);
  return (
    <g class={`arrow ${kind}`}>
      <path d={lens.path([from, to])} />
      <path class="tip" d="M-6 9L0 0l6 9" transform={`translate(${x} ${y}) rotate(${angle})`} />
    </g>
  );
}
