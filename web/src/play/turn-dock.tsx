/** The foot of the screen while no unit is chosen: what last happened, and the turn's own orders. */
import type { Order, State, Unit } from "../engine/replies";
import { lineOf } from "../link/link";
import { Button, Go } from "../parts/controls";
import { Scroll } from "../parts/frame";
import { Sure } from "../parts/sure";
import { eventsOf, textOf } from "../parts/wording";
import { Said, titled } from "../parts/words";
import { type Battle, commands, isMates, isMine } from "./battle";
import { storyOf } from "./doings";
import { nameOfAsked, playersOf, sideDue } from "./units";

const FEW = 3;

function nameOf({ kind, request }: Order, { turn, last_turn }: State): string {
  if (kind === "turn")
    return last_turn && turn >= last_turn ? "End the battle" : `Begin turn ${turn + 1}`;
  if (kind === "first") return `${titled(`${request.side}`)} first`;
  if (kind === "objective") return `Held by ${titled(`${request.side ?? "nobody"}`)}`;
  return "Give up this go";
}

function hintFor(left: Unit[], mates: string, named: boolean): string {
  if (!left.length) return mates ? `Waiting for ${mates}.` : "No unit is due.";
  if (!named || left.length > FEW) return "Tap a unit.";
  return `Tap a unit: ${left.map(({ name }) => titled(name)).join(", ")}.`;
}

/** It names its phase, so that a late tap ends no other. */
function Finished({ battle, left }: { battle: Battle; left: Unit[] }) {
  const { link, state, give } = battle;
  const isPlayer = link.shared && !link.mayUmpire;
  const awaited = [...new Set(state.awaited.map(nameOfAsked))].join(", ");
  const doubt = async () => {
    if (link.shared && link.mayUmpire && awaited) return `That ends it for ${awaited}.`;
    const loss = textOf(eventsOf(await link.look({ command: "phase", preview: true }), "notice"));
    /* On a server it cannot be taken back, once anyone else has given an order. */
    const names = isPlayer && left.map(({ name }) => titled(name)).join(", ");
    return loss || (names && `${names} could still act in ${state.phase_name}.`);
  };
  const phase = state.phase ?? undefined;
  return (
    <Sure
      key={phase}
      doubt={doubt}
      kind={left.length ? "" : "main"}
      onClick={() => give({ command: "finished", phase, turn: true, number: state.turn })}
    >
      {isPlayer ? `Finish phase ${phase}` : "Next phase"}
    </Sure>
  );
}

export function TurnDock({
  battle,
  onEnding,
  onHandOver,
  onUnit,
}: {
  battle: Battle;
  onEnding(): void;
  onHandOver?(): void;
  onUnit(name: string): void;
}) {
  const { state, link, log, give } = battle;
  const { seat } = link;
  const due = sideDue(state);
  const stalled =
    link.mayUmpire && state.sides.some(({ side, computer }) => computer && side === due);
  const tested = state.units.find(
    (unit) => unit.due === "panic" && !unit.part_of && commands(battle, unit.side),
  );
  const choosing = state.turn_orders.some(({ kind }) => kind === "first");
  const inPhase = !!state.phase && !state.turn_over;
  const isAwaited = state.awaited.some(
    (each) => commands(battle, each.side) && !isMates(battle, each),
  );
  const mayFinish = inPhase && seat.role !== "spectator" && (isAwaited || !state.awaited.length);
  const others = inPhase && !isAwaited && [...new Set(state.awaited.map(nameOfAsked))].join(", ");
  const waited = inPhase
    ? mayFinish
    : !state.turn_over && !choosing && (due ? commands(battle, due) : seat.role !== "spectator");
  const last = log.at(-1);
  const doubtful = state.turn_orders.find(({ kind }) => kind === "objective");
  const ours = state.units.filter(
    ({ name, waiting, part_of, side }) =>
      waited &&
      !part_of &&
      commands(battle, side) &&
      (state.active ? name === state.active : waiting && (!due || side === due)),
  );
  const left = ours.filter((unit) => !isMates(battle, unit));
  const mates = playersOf(ours.filter((unit) => isMates(battle, unit)));
  const doubt = ({ kind }: Order) => {
    const shared = link.shared && seat.role === "player";
    if (shared && !state.turn) return "It begins for everyone, whether or not they have joined.";
    return (
      shared && kind !== "first" && mates && `That ends it for ${mates} too, with units still due.`
    );
  };
  /* These have no piece to tap, or are easily forgotten. */
  const special = left.find(
    (unit) =>
      (state.table && unit.x === undefined) ||
      (unit.declared && !due && left.every(({ declared }) => declared)),
  );
  const hint = hintFor(left, inPhase ? "" : mates, !!state.phase || !!mates);
  const turnOrders = state.turn_orders.filter(({ kind }) => kind !== "phase");
  const hasNoUnits =
    link.shared && seat.role === "player" && !state.units.some((unit) => isMine(battle, unit));
  return (
    <>
      <Scroll label="The last order" kind="says">
        <p role="status">
          {waited && !stalled && <b>{hint} </b>}
          {others && <b>Waiting for {others}. </b>}
          {!state.turn && "Look over the units, and begin when all is ready."}
          {doubtful && <b>Who holds {titled(`${doubtful.request.name}`)}? </b>}
          {state.turn > 0 && last && <Said text={storyOf(last)} />}
        </p>
      </Scroll>
      <div class="row">
        {onHandOver && <Button onClick={onHandOver}>Pass the phone</Button>}
        {!state.turn && state.briefing.length > 0 && (
          <Go to={`${battle.base}/briefing`} kind="button">
            Briefing
          </Go>
        )}
        {!state.turn && link.shared && link.mayUmpire && (
          <Go to={`${battle.base}/links`} kind="button">
            Invite players
          </Go>
        )}
        {hasNoUnits && !state.turn && (
          <Go to={`${battle.base}/me`} kind="button">
            Pick your units
          </Go>
        )}
        {state.over && (
          <Button kind="main" onClick={onEnding}>
            How it ended
          </Button>
        )}
        {tested && !state.over && (
          <Button onClick={() => give({ command: "panic", unit: tested.name })}>
            Panic test: {titled(tested.name)}
          </Button>
        )}
        {special && (
          <Button kind="main" onClick={() => onUnit(special.name)}>
            {titled(special.name)}
          </Button>
        )}
        {stalled ? (
          <Button kind="main" onClick={() => give({ command: "auto" }, { asUmpire: !seat.side })}>
            Let the computer go on
          </Button>
        ) : (
          turnOrders.map((order) => (
            <Sure
              key={lineOf(order.request)}
              doubt={() => doubt(order)}
              kind={order.kind === "pass" || order.kind === "first" || ours.length ? "" : "main"}
              onClick={() => give(order.request)}
            >
              {nameOf(order, state)}
            </Sure>
          ))
        )}
        {mayFinish && !stalled && <Finished battle={battle} left={left} />}
      </div>
    </>
  );
}
