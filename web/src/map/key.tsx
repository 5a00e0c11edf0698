/** What the map's signs mean. */
import type { State } from "../engine/replies";
import { Sheet } from "../parts/frame";
import { titled } from "../parts/words";
import { marksOf } from "../play/units";
import { placedIn } from "./counters";
import { ARMS, BADGES, CounterFace } from "./pieces";

export function MapKey({ state, onClose }: { state: State; onClose(): void }) {
  const marks = marksOf(state);
  const badges = Object.entries(BADGES).map(([level, badge]) => `${badge} is ${level}`);
  return (
    <Sheet title="The map's signs" onClose={onClose}>
      <p>
        A counter has the start of the unit's name, its arm, and how many are fit. Its point shows
        the front, and the tinted block under it is the ground that it covers.
      </p>
      <p>
        In its corner, {badges.join(", ")}. Each yellow dot is a suppression marker. A pale counter
        has had its go, and one with a broken edge is hidden from the enemy.
      </p>
      <p>
        For the chosen unit, the gold patch is how far its middle can go in one move. The rings are
        its range bands, and the straight lines part its front from its flanks. Enemies that it can
        attack are ringed. The grid is in feet.
      </p>
      <ul class="key">
        {Object.values(ARMS).map(([path, name]) => (
          <li key={name}>
            <svg class="icon" viewBox="-2 -2 14 14" aria-hidden="true">
              <path d={path} stroke-width="1" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
      <ul class="key">
        {placedIn(state).map((unit) => (
          <li key={unit.name}>
            <svg viewBox="-22 -22 46 38" width="46" aria-hidden="true">
              <CounterFace unit={unit} state={state} mark={marks.get(unit.name)} />
            </svg>
            {titled(unit.name)}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
