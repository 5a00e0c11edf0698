/** The screen on which a battle is played: the units or the map, and a dock under the thumb. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Order, Point, Reach } from "../engine/replies";
import { apart } from "../map/camera";
import type { Lens } from "../map/lens";
import { BattleMap } from "../map/map";
import { Arrow, placedIn, ReachLayer } from "../map/pieces";
import { useLook } from "../parts/asking";
import { Scroll } from "../parts/frame";
import { titled } from "../parts/words";
import { useBack } from "../route";
import { type Battle, commands, isMates } from "./battle";
import { Doings } from "./doings";
import { MarchDock, useMarch } from "./march";
import { Muster } from "./muster";
import { OrderSheet } from "./order-sheet";
import { type Replay, ReplayArrows, ReplayDock, stateIn, stepOf } from "./replay";
import { TurnDock } from "./turn-dock";
import { AllOrders, UnitDock } from "./unit-dock";
import { UnitSheet } from "./unit-sheet";
import { kindName } from "./units";

const LATELY = 4;

/** What is open over the screen: the orders of a kind or at a target, one that is forced, or a list. */
type Open = { kind: string } | { target: string } | { forced: Order[] } | "all" | "details";

interface Props {
  battle: Battle;
  /** On a small screen, the list is shown and not the map. */
  listed: boolean;
  replay?: Replay;
  onShown(shown: number): void;
  onEnding(): void;
  onHandOver?(): void;
}

export function Play({ battle, listed, replay, onShown, onEnding, onHandOver }: Props) {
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
    if (
      open !== "details" &&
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

  /* Every phone on a server asks again after every order, so the costly answers wait until they are wanted. */
  const why = !!open || !link.shared;
  const sifted = useLook(link, unit && { command: "orders", unit: unit.name, why }, link.view);
  const menu = useMemo(
    () =>
      sifted && { orders: sifted.orders ?? [], refused: sifted.refused ?? [], error: sifted.error },
    [sifted],
  );
  const reach = useLook(
    link,
    placed && { command: "reach", unit: placed.name },
    why || goal ? link.view : placed,
  ) as Partial<Reach> | undefined;
  const arrived = placed && goal && apart(placed, goal) < 0.1;
  const march = useMarch(battle, placed, arrived ? undefined : goal);
  const isEnemy = (name: string | null) =>
    state.units.some(
      (other) =>
        other.name === name && (other.side !== unit?.side || !other.side) && other !== unit,
    );
  const targets = useMemo(() => menu?.orders.map(({ target }) => target).filter(isEnemy), [menu]);

  const tapUnit = (name: string) => {
    if (replay) return;
    const hasGo = menu?.orders.some(({ kind }) => kind === "done");
    if (!isEnemy(name) || !(hasGo || targets?.includes(name))) return choose(name);
    setGoal(undefined);
    setOpen({ target: name });
  };
  const tapGround = (point: Point) =>
    placed && menu?.orders.length ? setGoal(point) : choose(null);

  const over = (lens: Lens) => {
    if (replay) return <ReplayArrows replay={replay} now={now} lens={lens} />;
    if (!placed || !goal || arrived) return null;
    const { x, y, distance } = march?.move ?? {};
    return (
      <>
        <Arrow kind="shot" from={placed} to={goal} lens={lens} />
        {!!distance && x !== undefined && y !== undefined && (
          <Arrow from={placed} to={{ x, y }} lens={lens} />
        )}
      </>
    );
  };

  const sheet = () => {
    if (!unit || !open) return null;
    if (open === "details") return <UnitSheet battle={battle} unit={unit} onClose={close} />;
    if (!menu) return null;
    if (open === "all")
      return (
        <AllOrders
          battle={battle}
          unit={unit}
          menu={menu}
          onKind={(kind) => setOpen({ kind })}
          onForce={(forced) => setOpen({ forced })}
          onClose={close}
        />
      );
    const wanted = (order: Order) =>
      "kind" in open ? order.kind === open.kind : "target" in open && order.target === open.target;
    const what =
      "target" in open
        ? `at ${titled(open.target)}`
        : `· ${"kind" in open ? kindName(open.kind) : "Overruled"}`;
    return (
      <OrderSheet
        key={what}
        battle={battle}
        unit={unit}
        title={`${titled(unit.name)} ${what}`}
        orders={menu.orders.filter(wanted)}
        refused={menu.refused.filter(wanted)}
        forced={"forced" in open ? open.forced : undefined}
        instead={
          "target" in open ? { name: open.target, choose: () => choose(open.target) } : undefined
        }
        onClose={close}
      />
    );
  };

  const dock = () => {
    if (replay) return <ReplayDock replay={replay} onShown={onShown} />;
    if (!unit)
      return (
        <TurnDock battle={battle} onEnding={onEnding} onHandOver={onHandOver} onUnit={choose} />
      );
    if (goal && !arrived)
      return (
        <MarchDock battle={battle} unit={unit} march={march} onClose={() => setGoal(undefined)} />
      );
    return (
      <UnitDock
        battle={battle}
        unit={unit}
        menu={menu}
        onKind={(kind) => setOpen({ kind })}
        onAll={() => setOpen("all")}
        onDetails={() => setOpen("details")}
        onClose={() => choose(null)}
      />
    );
  };

  const { table } = state;
  const lately = battle.log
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
        {battle.undone && (
          <p class="undone" role="status">
            Undone: <code>{battle.undone.command}</code>
          </p>
        )}
        {dock()}
      </div>
      {sheet()}
    </main>
  );
}
