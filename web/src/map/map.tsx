/** The map. All that can be done by pointing at it can also be done from the list of units. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ground, Point, State } from "../engine/replies";
import { Button } from "../parts/controls";
import { useCamera } from "./camera";
import { countersOf, type Mover, placedIn, unitAt } from "./counters";
import { GroundLayer } from "./ground";
import { MapKey } from "./key";
import { Lens } from "./lens";
import { UnitLayer } from "./pieces";

/** Pixels to the inch, to which a table that is too crowded for counters is brought for an order. */
const PLAYABLE = 6;
const ZOOM = 1.6;

interface Props {
  state: State;
  ground: Ground;
  chosen?: string | null;
  targets?: string[];
  mover?: Mover;
  /** With none, a tap on a unit is one on the ground. */
  onUnit?(name: string): void;
  onPoint?(point: Point): void;
  /** What to draw beneath the units, and over them. */
  under?(lens: Lens): ComponentChildren;
  over?(lens: Lens): ComponentChildren;
}

export function BattleMap({
  state,
  ground,
  chosen,
  targets,
  mover,
  onUnit,
  onPoint,
  under,
  over,
}: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [explaining, setExplaining] = useState(false);
  const { camera, turned, beside, handlers, zoom, reveal, fit } = useCamera(box, ground, (at) => {
    const unit = onUnit && unitAt(units, counters, lens, at, mover);
    const { x, y } = lens.point(at);
    const within = (inches: number, most: number) => Math.max(0, Math.min(inches, most));
    if (unit) onUnit(unit.name);
    else onPoint?.({ x: within(x, ground.width), y: within(y, ground.depth) });
  });
  const lens: Lens = useMemo(
    () => new Lens(camera.scale, ground, turned),
    [camera.scale, ground.width, ground.depth, turned],
  );
  const units = useMemo(() => placedIn(state), [state]);
  const counters = useMemo(() => countersOf(units, lens), [units, lens]);
  const groundLayer = useMemo(() => <GroundLayer ground={ground} lens={lens} />, [ground, lens]);
  const unitLayer = useMemo(
    () => <UnitLayer {...{ state, units, counters, lens, chosen, targets }} />,
    [state, counters, chosen, targets],
  );
  const followed = units.find(({ name }) => name === chosen);
  useEffect(() => {
    if (!followed) return;
    if (counters.length) reveal(lens.pixel(followed));
    else zoom(Math.max(1, PLAYABLE / camera.scale), lens.pixel(followed));
  }, [followed?.name, followed?.x, followed?.y]);
  const zoomBy = (by: number) => () => zoom(by, followed && lens.pixel(followed));
  const north = turned ? "right" : "top";
  return (
    <div class={beside ? "map beside" : "map"}>
      <div
        ref={box}
        class="glass"
        role="img"
        aria-label={`The table, ${ground.width} by ${ground.depth} inches, with north to the ${north}. The list of units has the same.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move it
        tabIndex={0}
        {...handlers}
      >
        <svg aria-hidden="true">
          <g transform={`translate(${camera.x} ${camera.y})`}>
            {groundLayer}
            {under?.(lens)}
            {unitLayer}
            {mover && <path class="moves" d={`${lens.path(mover.moves)}z`} />}
            {over?.(lens)}
          </g>
        </svg>
      </div>
      <div class="zoom">
        <span class="north" aria-hidden="true">
          N{turned ? "→" : "↑"}
        </span>
        <Button icon="key" label="What the signs mean" onClick={() => setExplaining(true)} />
        <Button repeats icon="plus" label="Closer" onClick={zoomBy(ZOOM)} />
        <Button repeats icon="minus" label="Further" onClick={zoomBy(1 / ZOOM)} />
        <Button icon="fit" label="The whole table" onClick={fit} />
      </div>
      {explaining && <MapKey state={state} onClose={() => setExplaining(false)} />}
    </div>
  );
}
