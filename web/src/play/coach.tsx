/** For the learning scenario: a word on each thing, as the player comes to it. */
import type { State, Unit } from "../engine/replies";
import { Button } from "../parts/controls";
import { ATTACKS } from "./units";

export interface Moment {
  state: State;
  unit?: Unit;
  kinds: string[];
  isMarching: boolean;
  isReplaying: boolean;
}

function tipFor({ state, unit, kinds, isMarching, isReplaying }: Moment): string {
  const mayAttack = kinds.some((kind) => ATTACKS.includes(kind));
  if (isReplaying)
    return "These are the computer's orders, one at a time. An arrow is a move, and a dotted one is fire.";
  if (!state.turn)
    return state.table
      ? "Each counter is a unit: its name, its arm, and how many are fit. Its point is its front. Begin turn 1 when you are ready."
      : "Each card is a unit on your table. You move the figures and measure; the phone rolls and keeps count.";
  if (state.turn_over) return "Every unit has had its go. Begin the next turn.";
  if (state.phase)
    return "In phases, all your units do one kind of thing at a time. The bar says which.";
  if (!state.side)
    return "The side that goes first acts with one unit, then the other with one, and so on.";
  if (!unit)
    return "Tap one of your units. It has two actions, such as a move and a volley. A pale one has had its go.";
  if (isMarching)
    return "The outline shows where it would end. Tap elsewhere to try another spot: nothing happens until you say.";
  if (!kinds.includes("done"))
    return "It is not this unit's go. Tap another, or the cross to let go of it.";
  if (unit.suppression)
    return "Fire has pinned it: each yellow dot is a marker. It must recover before it can do anything else.";
  if (unit.name === state.active) return "It has begun its go. Use what it has left, or tap Done.";
  if (!state.table) return "Tap an enemy, measure the range, and see the odds before you roll.";
  if (state.turn > 1 && mayAttack)
    return "Ringed enemies can be attacked: tap one to see the odds. Nearer rings are better range bands.";
  return "The gold patch is one move, and the rings are its range. Between the two straight lines is its front. Tap the ground, or a ringed enemy.";
}

export function Coach({ moment, onEnough }: { moment: Moment; onEnough(): void }) {
  return (
    <aside class="coach" aria-label="Tips">
      <p>{tipFor(moment)}</p>
      <Button kind="bare" icon="close" label="No more tips" onClick={onEnough} />
    </aside>
  );
}
