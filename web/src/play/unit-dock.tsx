/** The foot of the screen while a unit is chosen: its orders. */
import type { ComponentChildren } from "preact";
import type { Order, Refusal, Unit } from "../engine/replies";
import { Button, Fold } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { Said, titled } from "../parts/words";
import type { Battle } from "./battle";
import { Refusals } from "./order-sheet";
import { dutyOf, kindName } from "./units";

const ATTACKS = ["declare", "fire", "charge", "react"];
/** These come first, and two that are open stand in the dock. Only one is an attack, since a tap on an enemy offers the rest. */
const PRESSING = ["panic", "pursue", "recover", ...ATTACKS, "move", "hold", "reorganise", "rally"];

export interface Menu {
  orders: Order[];
  refused: Refusal[];
  /** Why there are neither. */
  error?: string;
}

function kindsOf({ orders }: Menu): string[] {
  const kinds = new Set(orders.map(({ kind }) => kind));
  return [...new Set([...PRESSING.filter((kind) => kinds.has(kind)), ...kinds])].filter(
    (kind) => kind !== "done",
  );
}

export function Head({
  unit,
  onDetails,
  onClose,
  children,
}: {
  unit: Unit;
  onDetails?(): void;
  onClose(): void;
  children: ComponentChildren;
}) {
  return (
    <div class="head">
      <p role="status">
        <b>{titled(unit.name)}.</b> {children}
      </p>
      {onDetails && (
        <Button kind="bare" icon="pencil" label={`Details of ${unit.name}`} onClick={onDetails} />
      )}
      <Button kind="bare" icon="close" label="Let go" onClick={onClose} />
    </div>
  );
}

interface Props {
  battle: Battle;
  unit: Unit;
  menu?: Menu;
  onKind(kind: string): void;
  onAll(): void;
  onDetails(): void;
  onClose(): void;
}

export function UnitDock({ battle, unit, menu, onKind, onAll, onDetails, onClose }: Props) {
  const kinds = menu ? kindsOf(menu) : [];
  const done = menu?.orders.find(({ kind }) => kind === "done");
  const attack = kinds.find((kind) => ATTACKS.includes(kind));
  const docked = kinds.filter((kind) => kind === attack || !ATTACKS.includes(kind)).slice(0, 2);
  const taps = [
    attack && "an enemy",
    unit.x !== undefined && kinds.includes("move") && "the ground",
  ]
    .filter(Boolean)
    .join(" or ");
  const barred =
    !kinds.includes("move") && menu?.refused.find(({ kind }) => kind === "move")?.reason;
  const last = battle.log.at(-1);
  const did =
    unit.name === battle.state.active &&
    unit.x === undefined &&
    !last?.dice &&
    !last?.taken_back &&
    last?.summary;
  const hint =
    menu?.error ??
    dutyOf(unit) ??
    (taps ? `Tap ${taps}.` : barred || `${unit.arms}, ${unit.confidence}`);
  return (
    <>
      <Head unit={unit} onDetails={onDetails} onClose={onClose}>
        {menu && <Said text={hint} />}{" "}
        {did && (
          <span class="faint">
            <Said text={did} />
          </span>
        )}
      </Head>
      <div class="row">
        {docked.map((kind) => (
          <Button key={kind} onClick={() => onKind(kind)}>
            {kindName(kind)}
          </Button>
        ))}
        {menu &&
          battle.link.seat.role !== "spectator" &&
          (battle.link.mayUmpire || unit.side === battle.link.seat.side) && (
            <Button onClick={onAll}>{kinds.length ? "More…" : "Why not…"}</Button>
          )}
        {done && (
          <Button kind="main" onClick={() => battle.give(done.request)}>
            Done
          </Button>
        )}
      </div>
    </>
  );
}

export function AllOrders({
  battle,
  unit,
  menu,
  onKind,
  onForce,
  onClose,
}: Pick<Props, "battle" | "unit" | "onKind" | "onClose"> & {
  menu: Menu;
  onForce(orders: Order[]): void;
}) {
  const kinds = kindsOf(menu);
  const rank = ({ kind }: Order) => (PRESSING.includes(kind) ? 0 : 1);
  return (
    <Sheet title={`Orders for ${titled(unit.name)}`} onClose={onClose}>
      <div class="tiles">
        {kinds.map((kind) => (
          <Button key={kind} onClick={() => onKind(kind)}>
            {kindName(kind)}
          </Button>
        ))}
      </div>
      <Fold title="Why not…" open={!kinds.length}>
        <Refusals
          battle={battle}
          refused={menu.refused
            .filter(({ kind }) => !kinds.includes(kind))
            .sort((a, b) => rank(a) - rank(b))}
          onForce={onForce}
        />
      </Fold>
    </Sheet>
  );
}
