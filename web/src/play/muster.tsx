/** Every side's units at a glance. */
import type { State, Unit } from "../engine/replies";
import { counted, plain, titled } from "../parts/words";
import { dutyOf, hasGone, isOut, markersOf, sideDue, sideNumber, strengthOf } from "./units";

const PIPS = ["routed", "broken", "shaken", "steady", "confident"];

interface Props {
  state: State;
  chosen?: string | null;
  targets?: string[];
  onUnit(name: string): void;
}

function Card({ unit, state, chosen, targets, onUnit }: Props & { unit: Unit }) {
  const [left, whole] = strengthOf(unit);
  const gone = hasGone(unit, state);
  const duty = isOut(unit) ? undefined : dutyOf(unit);
  const pips = PIPS.indexOf(unit.confidence) + 1;
  const target = targets?.includes(unit.name);
  const mark = target
    ? "Target"
    : unit.name === state.active
      ? counted(unit.actions, "action")
      : gone && "✓ Gone";
  return (
    <button
      type="button"
      class={`card ${gone || isOut(unit) ? "spent" : ""} ${target ? "target" : ""}`}
      data-unit={unit.name}
      aria-pressed={unit.name === chosen}
      onClick={() => onUnit(unit.name)}
    >
      <span class="top">
        <b class="name">{titled(unit.name)}</b>{" "}
        <span class="strength">
          <b>{left}</b>/{whole}
        </span>
      </span>{" "}
      <span class="track">
        <i style={{ width: `${(100 * left) / Math.max(1, whole)}%` }} />
      </span>
      <span class="top">
        <span class={pips > 3 || unit.confidence === "frenzied" ? "" : "poor"}>
          {plain(unit.confidence)}
        </span>{" "}
        {pips > 0 && (
          <span class="pips" aria-hidden="true">
            {PIPS.map((level, at) => (
              <i key={level} class={at < pips ? "lit" : ""} />
            ))}
          </span>
        )}
      </span>{" "}
      <span class="top">
        <small>
          {[
            unit.size ? "Machine" : plain(unit.formation),
            unit.guns && counted(unit.guns, "gun"),
            unit.player,
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>{" "}
        {mark && <small class="mark">{mark}</small>}
      </span>{" "}
      {unit.parts.length > 0 && <small>{unit.parts.map(titled).join(", ")}</small>}
      <span class="markers">
        {duty && <span class="duty">{duty} </span>}
        {state.table && unit.x === undefined && !isOut(unit) && <span>Not on the table </span>}
        {markersOf(unit).map((marker) => (
          <span key={marker}>{marker} </span>
        ))}
      </span>
    </button>
  );
}

export function Muster(props: Props) {
  const { state } = props;
  const wholes = state.units.filter(({ part_of }) => !part_of);
  const sides = [
    ...state.sides,
    ...(wholes.some(({ side }) => !side) ? [{ side: null, computer: null }] : []),
  ];
  return (
    <div class="muster">
      {sides.map(({ side, computer }) => {
        const units = wholes.filter((unit) => unit.side === side);
        return (
          <section key={side} class={`side-${sideNumber(state, side)}`}>
            <h2>
              {titled(side ?? "No side")}{" "}
              <small>
                {[computer && "computer", side && side === sideDue(state) && "to go"]
                  .filter(Boolean)
                  .join(", ")}
              </small>
            </h2>
            <div class="cards">
              {units.map((unit) => (
                <Card key={unit.name} unit={unit} {...props} />
              ))}
              {!units.length && <p class="faint">None in sight.</p>}
            </div>
          </section>
        );
      })}
    </div>
  );
}
