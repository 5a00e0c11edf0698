/** The map. All that can be done by pointing at it can also be done from the list of units. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Ground, Point, State } from "../engine/replies";
import { Button } from "../parts/controls";
import { useCamera } from "./camera";
import { GroundLayer } from "./ground";
import { Lens } from "./lens";
import { placedIn, UnitLayer, unitAt } from "./pieces";

const ZOOM = 1.6;

interface Props {
  state: State;
  ground: Ground;
  chosen?: string | null;
  targets?: (string | null)[];
  /** With none, a tap on a unit is one on the ground. */
  onUnit?(name: string): void;
  onPoint?(point: Point): void;
  /** What to draw beneath the units, and over them. */
  under?(lens: Lens): ComponentChildren;
  over?(lens: Lens): ComponentChildren;
}

export function BattleMap({ state, ground, chosen, targets, onUnit, onPoint, under, over }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { camera, handlers, zoom, reveal, fit } = useCamera(box, ground, (at) => {
    const unit = onUnit && unitAt(placedIn(state), lens, at);
    const point = lens.point(at);
    if (unit) onUnit(unit.name);
    else if (point.x >= 0 && point.y >= 0 && point.x <= ground.width && point.y <= ground.depth)
      onPoint?.(point);
  });
  const lens: Lens = useMemo(
    () => new Lens(camera.scale, ground.depth),
    [camera.scale, ground.depth],
  );
  const groundLayer = useMemo(() => <GroundLayer ground={ground} lens={lens} />, [ground, lens]);
  const unitLayer = useMemo(
    () => <UnitLayer state={state} lens={lens} chosen={chosen} targets={targets} />,
    [state, lens, chosen, targets],
  );
  const followed = placedIn(state).find(({ name }) => name === chosen);
  useEffect(() => {
    if (followed) reveal(lens.pixel(followed));
  }, [followed?.name, followed?.x, followed?.y]);
  return (
    <div class="map">
      <div
        ref={box}
        class="glass"
        role="img"
        aria-label={`The table, ${ground.width} by ${ground.depth} inches. The list of units has the same.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move it
        tabIndex={0}
        {...handlers}
      >
        <svg aria-hidden="true">
          <g transform={`translate(${camera.x} ${camera.y})`}>
            {groundLayer}
            {under?.(lens)}
            {unitLayer}
            {over?.(lens)}
          </g>
        </svg>
      </div>
      <div class="zoom">
        <Button icon="plus" label="Closer" onClick={() => zoom(ZOOM)} />
        <Button icon="minus" label="Further" onClick={() => zoom(1 / ZOOM)} />
        <Button icon="fit" label="The whole table" onClick={fit} />
      </div>
    </div>
  );
}
