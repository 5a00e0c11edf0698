/** The computer's orders, which have all been carried out, shown one at a time. */
import { useState } from "preact/hooks";
import type { Reply, State } from "../engine/replies";
import { placedIn } from "../map/counters";
import type { Lens } from "../map/lens";
import { Arrow } from "../map/overlays";
import { Button } from "../parts/controls";
import { hasDice } from "../parts/dice";
import { Scroll } from "../parts/frame";
import { Outcome } from "../parts/outcome";
import { eventsOf, textOf } from "../parts/wording";
import { Said } from "../parts/words";

export interface Replay {
  /** Before the command that handed over the go. */
  before: State;
  /** That command's reply. */
  reply: Reply;
  /** How many of its `played` have been shown. */
  shown: number;
}

function after(state: State, { units = [], places = [] }: Reply): State {
  const changed = state.units.map((unit) => ({
    ...unit,
    ...units.find(({ name }) => name === unit.name),
    ...places.find((place) => place.unit === unit.name),
  }));
  return { ...state, units: changed };
}

/** `now` has the units that have come into sight meanwhile. */
export function stateIn({ before, reply, shown }: Replay, now: State): State {
  const steps = [reply, ...(reply.played ?? []).slice(0, shown)];
  const met = now.units.filter(
    ({ name }) =>
      !before.units.some((unit) => unit.name === name) &&
      steps.some(({ changed }) => changed?.includes(name)),
  );
  return steps.reduce(after, { ...before, active: null, units: [...before.units, ...met] });
}

export function stepOf({ reply, shown }: Replay): Reply | undefined {
  return reply.played?.[shown - 1];
}

/** An arrow for each unit that the step has moved, and one from a firer to its target. */
export function ReplayArrows({ replay, now, lens }: { replay: Replay; now: State; lens: Lens }) {
  const step = stepOf(replay);
  const was = placedIn(stateIn({ ...replay, shown: replay.shown - 1 }, now));
  const find = (wanted?: string) =>
    was.find(({ name, parts }) => name === wanted || parts.includes(wanted ?? ""));
  const [firer, target] = [find(step?.units?.[0]?.name), find(step?.units?.at(-1)?.name)];
  return (
    <>
      {step?.hits !== undefined && firer && target && (
        <Arrow kind="shot" from={firer} to={target} lens={lens} />
      )}
      {step?.places?.map((place) => {
        const from = find(place.unit);
        return (
          from &&
          (from.x !== place.x || from.y !== place.y) && (
            <Arrow key={place.unit} from={from} to={place} lens={lens} />
          )
        );
      })}
    </>
  );
}

export function ReplayDock({ replay, onShown }: { replay: Replay; onShown(shown: number): void }) {
  const [details, setDetails] = useState(false);
  const step = stepOf(replay);
  const count = replay.reply.played?.length ?? 0;
  const left = count - replay.shown;
  return (
    <>
      <Scroll label="The computer's order" kind="says long">
        <p role="status">
          {step?.plan && <i>{step.plan} </i>}
          <b>{step?.reason}</b> <Said text={textOf(eventsOf(step ?? {}))} />
        </p>
      </Scroll>
      <div class="row">
        <Button disabled={!left} onClick={() => onShown(count + 1)}>
          Skip the rest
        </Button>
        <Button icon="die" disabled={!hasDice(step?.steps)} onClick={() => setDetails(true)}>
          Dice
        </Button>
        <Button kind="main" repeats={left > 0} onClick={() => onShown(replay.shown + 1)}>
          {left ? "Next" : "Go on"}
        </Button>
      </div>
      {details && step && <Outcome open reply={step} onClose={() => setDetails(false)} />}
    </>
  );
}
