/** What a unit can do about a point on the map, as the library's previews have it. */
import type { Point, Preview, Request, Unit } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { eventsOf, faultOf, textOf } from "../parts/wording";
import { counted, percent, Said } from "../parts/words";
import type { Battle } from "./battle";
import { Head } from "./unit-dock";

interface Option extends Preview {
  label: string;
  request: Request;
}

export interface March {
  /** The plain move, legal or not. */
  move: Option;
  /** Those that would get somewhere, the usual one first. */
  ways: Option[];
  /** A turn on the spot, if that would change anything. */
  wheel?: Option;
}

const WARNINGS = ["would-be-seen", "would-escape", "would-leave", "would-find"];

/** Nothing, until all are known. */
export function useMarch({ link, state }: Battle, unit?: Unit, goal?: Point): March | undefined {
  const useOption = (label: string, order: Request): Option | undefined => {
    const request = unit && goal && { ...order, unit: unit.name, way: "to", place: goal };
    const preview = useLook(link, request && { ...request, preview: true }, link.view);
    return request && preview && { ...preview, label, request };
  };
  const move = useOption("Move", { command: "move" });
  const turning = useOption("Wheel and move", { command: "move", wheel: true });
  const twice = useOption("Move twice", { command: "move", twice: true });
  const combat = useOption("Combat move", { command: "move", combat: true });
  const wheel = useOption("Face it", { command: "wheel" });
  if (!move || !turning || !twice || !combat || !wheel) return undefined;
  const reachOf = ({ legal, distance = 0, left_table }: Option) =>
    legal ? distance || (left_table ? 1 : 0) : 0;
  const further = [...(state.turn ? [twice] : []), combat].filter(
    (way) => reachOf(way) > reachOf(move),
  );
  const turns = wheel.legal && wheel.facing !== unit?.facing && unit?.formation !== "open";
  return {
    move,
    ways: reachOf(move) ? [move, ...further] : [turning, combat].filter(reachOf),
    wheel: turns ? wheel : undefined,
  };
}

/** A preview stops at the first die, so the chances of a legal order that rolls are asked apart. */
function useOdds({ link }: Battle, option: Option | undefined) {
  const request = option?.die ? option.request : undefined;
  return useLook(link, request && { ...request, command: "odds", action: "move" }, link.view);
}

function turnOf(unit: Unit, { facing = 0 }: Option): number {
  return Math.abs(((facing - (unit.facing ?? 0) + 540) % 360) - 180);
}

function tellOfWay(way: Option, unit: Unit, passes: number, inTurn: boolean): string {
  const { request, distance = 0, stopped_by, actions, actions_left } = way;
  const degrees = ["line", "mass"].includes(unit.formation) ? turnOf(unit, way) : 0;
  const stop = stopped_by ? `, stopped by ${stopped_by}` : "";
  const test = passes < 1 ? `, if it passes a test (${percent(passes)})` : "";
  const cost =
    inTurn && actions
      ? ` That takes ${counted(actions, "action")}, and leaves ${actions_left}.`
      : "";
  return `It would ${degrees ? `wheel ${degrees}° and ` : ""}go ${request.combat ? "up to " : ""}${distance}″${stop}${test}.${cost}`;
}

function warningsOf({ events = [] }: Option): string {
  return textOf(eventsOf({ events: events.filter(({ key }) => WARNINGS.includes(key ?? "")) }));
}

interface Props {
  battle: Battle;
  unit: Unit;
  march?: March;
  /** Opens that order, if the unit has it. */
  onWithdraw?(): void;
  onClose(): void;
}

export function MarchDock({ battle, unit, march, onWithdraw, onClose }: Props) {
  const { move, ways = [], wheel } = march ?? {};
  const [usual, ...others] = ways;
  const dash = ways.find(({ request }) => request.combat);
  const passes = useOdds(battle, usual === move ? move : undefined)?.odds?.passed?.true ?? 1;
  const mean = useOdds(battle, dash)?.means?.distance;
  const isBehind = !!wheel && turnOf(unit, wheel) > 120;
  const stuck = faultOf(move)?.text ?? "It would only wheel, and get no nearer.";
  const warning = usual && warningsOf(usual);
  const told = [
    move && (usual ? tellOfWay(usual, unit, passes, battle.state.turn > 0) : stuck),
    isBehind && onWithdraw && "To turn bares its rear; it may withdraw instead, facing as it is.",
    ...others.map((way) => {
      const average = way === dash && mean ? `, ${mean.toFixed(0)}″ on average` : "";
      const more = warningsOf(way) === warning ? "" : warningsOf(way);
      return `${way.label}: ${way === dash ? "up to " : ""}${way.distance}″${average}. ${more}`;
    }),
  ];
  const go = async ({ request }: Option, closes = true) =>
    (await battle.give(request)) && closes && onClose();
  return (
    <>
      <Head unit={unit} onClose={onClose}>
        {warning && <b class="warning">{warning} </b>}
        <Said text={told.filter(Boolean).join(" ")} />
      </Head>
      <div class="row">
        {isBehind && onWithdraw && <Button onClick={onWithdraw}>Withdraw…</Button>}
        {wheel && <Button onClick={() => go(wheel, !!usual)}>Face it</Button>}
        {[...ways].reverse().map((way) => (
          <Button
            key={way.label}
            kind={way === usual && !isBehind ? "main" : ""}
            onClick={() => go(way)}
          >
            {way.label}
          </Button>
        ))}
      </div>
    </>
  );
}
