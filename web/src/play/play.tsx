/** The screen on which a battle is played: the units or the map, and a dock under the thumb. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Box, Point, Reach, Unit } from "../engine/replies";
import { Local } from "../link/local";
import { placedIn } from "../map/counters";
import { apart, type Lens } from "../map/lens";
import { BattleMap } from "../map/map";
import { Arrow, ReachLayer } from "../map/overlays";
import { Footprint } from "../map/pieces";
import { useLook } from "../parts/asking";
import { Scroll } from "../parts/frame";
import { useBack } from "../route";
import { Unfolding } from "./answering";
import { type Battle, commands, isMates } from "./battle";
import { Coach } from "./coach";
import { Doings } from "./doings";
import { slotOf } from "./filling";
import { MarchDock, useMarch } from "./march";
import { Muster } from "./muster";
import { OrderSheet, type Wanted } from "./order-sheet";
import { type Replay, ReplayArrows, ReplayDock, stateIn, stepOf } from "./replay";
import { TurnDock } from "./turn-dock";
import { AllOrders, UnitDock } from "./unit-dock";
import { UnitSheet } from "./unit-sheet";
import { ATTACKS } from "./units";

const LATELY = 4;

/** What is open over the screen. */
type Open = Wanted | "all" | "details";

interface Props {
  battle: Battle;
  /** On a small screen, the list is shown and not the map. */
  listed: boolean;
  replay?: Replay;
  mentioned: ComponentChildren;
  onShown(shown: number): void;
  onEnding(): void;
  onHandOver?(): void;
}

/** Whoever has no units of his own watches every order. */
function isInvolved(battle: Battle, names: string[]): boolean {
  const { link, state } = battle;
  const isHis = (unit: Unit) => unit.side === link.seat.side && !isMates(battle, unit);
  return (
    !link.seat.side ||
    !names.length ||
    state.units.some((unit) => names.includes(unit.name) && isHis(unit))
  );
}

export function Play({ battle, listed, replay, mentioned, onShown, onEnding, onHandOver }: Props) {
  const { link, state: now } = battle;
  const [chosen, setChosen] = useState<string | null>(null);
  const [goal, setGoal] = useState<Point>();
  const [open, setOpen] = useState<Open>();
  const state = useMemo(() => (replay ? stateIn(replay, now) : now), [replay, now]);
  const unit = replay ? undefined : state.units.find(({ name }) => name === chosen);
  const placed = placedIn(state).find((each) => each === unit);
  const choose = (name: string | null) => {
    setChosen(name);
    setGoal(undefined);
    setOpen(undefined);
  };
  const close = () => setOpen(undefined);
  useBack(!!unit, () => (goal ? setGoal(undefined) : choose(null)));

  /* The unit whose go it is stays in hand, and one that has finished is let go. */
  const acting = now.units.find(
    (each) =>
      each.name === now.active &&
      commands(battle, each.side) &&
      (each.name === chosen || !isMates(battle, each)),
  );
  const waiting = now.units.find(({ name }) => name === chosen)?.waiting;
  useLayoutEffect(() => {
    /* Nobody else's order closes a sheet, or drops a move that is being weighed. */
    const isAtWork = open === "details" || (link.shared && !!(open || goal));
    if (
      !isAtWork &&
      (acting?.name ?? null) !== chosen &&
      (acting || link.seat.role !== "spectator")
    )
      choose(acting?.name ?? null);
  }, [acting?.name, now.turn, now.phase, now.viewer, now.side]);
  const [wasWaiting, setWasWaiting] = useState<[string | null, boolean | undefined]>([null, false]);
  useLayoutEffect(() => {
    if (wasWaiting[0] === chosen && wasWaiting[1] && !waiting && open !== "details")
      choose(acting?.name ?? null);
    setWasWaiting([chosen, waiting]);
  }, [chosen, waiting]);

  const listing = useLook(link, unit && { command: "forms", unit: unit.name }, link.view);
  const forms = listing && (listing.forms ?? []);
  const kinds = forms?.map(({ command }) => command) ?? [];
  /* Every phone on a server asks again after every order, so this waits until the unit has changed. */
  const reach = useLook(
    link,
    placed && { command: "reach", unit: placed.name },
    link.shared && !goal ? placed : link.view,
  ) as Partial<Reach> | undefined;
  const mover =
    placed && kinds.includes("move") && reach?.moves
      ? { name: placed.name, moves: reach.moves }
      : undefined;
  const arrived = placed && goal && apart(placed, goal) < 0.1;
  const march = useMarch(battle, placed, arrived ? undefined : goal);
  const targets = useMemo(
    () =>
      forms?.flatMap((form) =>
        ATTACKS.includes(form.command) ? (slotOf(form, "target")?.choices as string[]) : [],
      ),
    [listing],
  );
  const want = async (wanted: Wanted) => {
    const wasForced = typeof open === "object" && open.forced;
    if (wanted.forced && !wasForced && !(await battle.mayPeek("looked at overruling the rules")))
      return;
    setGoal(undefined);
    setOpen(wanted);
  };

  const tapUnit = (name: string) => {
    if (replay) return;
    const other = state.units.find((each) => each.name === name);
    const isEnemy = other !== unit && (other?.side !== unit?.side || !other?.side);
    if (isEnemy && (kinds.includes("done") || targets?.includes(name))) want({ target: name });
    else choose(name);
  };
  const tapGround = (point: Point) =>
    placed && (kinds.includes("move") || kinds.includes("done")) ? setGoal(point) : choose(null);

  const over = (lens: Lens) => {
    if (replay) return <ReplayArrows replay={replay} now={now} lens={lens} />;
    if (!placed || !goal || arrived) return null;
    const end = march?.ways[0]?.x === undefined ? undefined : (march.ways[0] as Box);
    return (
      <>
        <Arrow kind="shot" from={placed} to={goal} lens={lens} />
        {end && <Footprint kind="ghost" box={end} lens={lens} />}
        {end && <Arrow from={placed} to={end} lens={lens} />}
      </>
    );
  };

  const sheet = () => {
    if (!unit || !open) return null;
    if (open === "details") return <UnitSheet battle={battle} unit={unit} onClose={close} />;
    if (open === "all")
      return (
        forms && (
          <AllOrders battle={battle} unit={unit} forms={forms} onWant={want} onClose={close} />
        )
      );
    return (
      <OrderSheet
        key={`${open.kinds}`}
        battle={battle}
        unit={unit}
        wanted={open}
        onWant={want}
        onChoose={choose}
        onClose={close}
      />
    );
  };

  const dock = () => {
    if (replay) return <ReplayDock replay={replay} onShown={onShown} />;
    /* When the sides take turns, everyone waits for it; in phases, only those in it. */
    const asking = now.waiting_orders.find(
      ({ units }) =>
        !now.phase ||
        !link.shared ||
        (unit ? units.includes(unit.name) : isInvolved(battle, units)),
    );
    if (asking) return <Unfolding battle={battle} asking={asking} />;
    if (!unit)
      return (
        <TurnDock battle={battle} onEnding={onEnding} onHandOver={onHandOver} onUnit={choose} />
      );
    if (goal && !arrived)
      return (
        <MarchDock
          battle={battle}
          unit={unit}
          march={march}
          onWithdraw={kinds.includes("withdraw") ? () => want({ kinds: ["withdraw"] }) : undefined}
          onClose={() => setGoal(undefined)}
        />
      );
    return (
      <UnitDock
        battle={battle}
        unit={unit}
        forms={forms}
        onWant={want}
        onAll={() => setOpen("all")}
        onDetails={() => setOpen("details")}
        onClose={() => choose(null)}
      />
    );
  };

  const { table } = state;
  const lately = battle.log
    .slice(battle.log.findLastIndex(({ turn }) => !turn) + 1)
    .filter(({ turn, dice, reason }) => turn && (dice || reason))
    .slice(-LATELY);
  const marked = replay ? stepOf(replay)?.units?.[0]?.name : unit?.name;
  return (
    <main class={`play ${table ? "mapped" : ""} ${listed ? "listed" : ""}`}>
      {table && (
        <BattleMap
          state={state}
          ground={table}
          chosen={marked}
          targets={targets}
          mover={mover}
          onUnit={tapUnit}
          onPoint={tapGround}
          under={(lens) =>
            placed &&
            reach?.moves && (
              <ReachLayer
                reach={reach as Reach}
                unit={placed}
                lens={lens}
                far={table.width + table.depth}
              />
            )
          }
          over={over}
        />
      )}
      <Scroll label="Units" kind="page units">
        <Muster state={state} chosen={marked} targets={targets} onUnit={tapUnit} />
        {!replay && lately.length > 0 && (
          <section class="stack">
            <h2>Lately</h2>
            <Doings log={lately} state={state} />
          </section>
        )}
      </Scroll>
      <div class="dock">
        {mentioned}
        {link instanceof Local && link.label.coached && !state.over && (
          <Coach
            moment={{ state, unit, kinds, isMarching: !!goal, isReplaying: !!replay }}
            onEnough={() => link.relabel({ coached: false })}
          />
        )}
        {dock()}
      </div>
      {sheet()}
    </main>
  );
}
