/** What a unit can do about a point on the map, as the library's previews have it. */
import type { Point, Preview, Request, Unit } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { counted, percent, Said } from "../parts/words";
import type { Battle } from "./battle";
import { Head } from "./unit-dock";

interface Option extends Preview {
  request: Request;
}

export interface March {
  move: Option;
  combat: Option;
  wheel: Option;
}

/** Nothing, until all three are known. */
export function useMarch({ link }: Battle, unit?: Unit, goal?: Point): March | undefined {
  const useOption = (order: Request): Option | undefined => {
    const request = unit && goal && { ...order, unit: unit.name, way: "to", place: goal };
    const preview = useLook(link, request && { ...request, preview: true }, link.view);
    return request && preview && { ...preview, request };
  };
  const move = useOption({ command: "move" });
  const combat = useOption({ command: "move", combat: true });
  const wheel = useOption({ command: "wheel" });
  return move && combat && wheel && { move, combat, wheel };
}

/** A preview stops at the first die, so the chances of a legal order that rolls are asked apart. */
function useOdds({ link }: Battle, option: Option | undefined) {
  const request = option?.legal && option.die ? option.request : undefined;
  return useLook(link, request && { ...request, command: "odds", action: "move" }, link.view);
}

function tellOfMove(move: Option, passes: number, inTurn: boolean): string {
  const { legal, reason, error, die, distance = 0, stopped_by, actions, actions_left } = move;
  if (!legal) return reason ?? error ?? "";
  const stop = stopped_by ? `, stopped by ${stopped_by}` : "";
  const test = passes < 1 ? `, if it passes a test (${percent(passes)})` : "";
  const cost =
    inTurn && actions
      ? ` That takes ${counted(actions, "action")}, and leaves ${actions_left}.`
      : "";
  return `It would go ${die && !test ? "up to " : ""}${distance}″${stop}${test}.${cost}`;
}

interface Props {
  battle: Battle;
  unit: Unit;
  march?: March;
  onClose(): void;
}

export function MarchDock({ battle, unit, march, onClose }: Props) {
  const { move, combat, wheel } = march ?? {};
  const dash = combat?.legal && (combat.distance ?? 0) > (move?.distance ?? 0) ? combat : undefined;
  const passes = useOdds(battle, move)?.odds?.passed?.true ?? 1;
  const mean = useOdds(battle, dash)?.means?.distance;
  const average = mean === undefined ? "" : `, and ${mean.toFixed(0)}″ on average`;
  const told = [
    move && tellOfMove(move, passes, battle.state.turn > 0),
    dash && `A combat move is rolled: up to ${dash.distance}″${average}.`,
    (move?.legal ? move : dash)?.reveals?.length && "It would be seen.",
  ];
  const go = async ({ request }: Option, closes = true) =>
    (await battle.give(request)) && closes && onClose();
  return (
    <>
      <Head unit={unit} onClose={onClose}>
        <Said text={told.filter(Boolean).join(" ")} />
      </Head>
      <div class="row">
        {wheel?.legal && <Button onClick={() => go(wheel, !!move?.legal)}>Face it</Button>}
        {dash && <Button onClick={() => go(dash)}>Combat move</Button>}
        {move?.legal && (
          <Button kind="main" onClick={() => go(move)}>
            Move
          </Button>
        )}
      </div>
    </>
  );
}
