/** Why a unit's other orders are not open to it. */
import type { Refusal, Unit } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { worded } from "../parts/wording";
import { Said } from "../parts/words";
import type { Battle } from "./battle";
import { kindName, PRESSING } from "./units";

const MOST_REASONS = 12;

export function useRefusals({ link }: Battle, unit: Unit | undefined): Refusal[] | undefined {
  return useLook(link, unit && { command: "orders", unit: unit.name, why: true }, link.view)
    ?.refused;
}

interface Props {
  battle: Battle;
  refused: Refusal[];
  onOverrule(kinds: string[]): void;
}

/** Each kind's first reason, and each reason once, with all that it rules out. */
export function Refusals({ battle, refused, onOverrule }: Props) {
  const rank = ({ kind }: Refusal) => (PRESSING.includes(kind) ? 0 : 1);
  const firsts = refused
    .filter((order) => refused.find(({ kind }) => kind === order.kind) === order)
    .sort((a, b) => rank(a) - rank(b));
  return (
    <ul class="refusals">
      {[...new Set(firsts.map(({ reason }) => reason))].slice(0, MOST_REASONS).map((reason) => {
        const orders = firsts.filter((order) => order.reason === reason);
        const kinds = orders.map(({ kind }) => kind);
        const names = kinds.map(kindName).join(", ");
        return (
          <li key={reason}>
            <p>
              <b>{names}.</b> <Said text={worded(reason, orders[0] ?? {}).text} />
            </p>
            {orders[0]?.overrulable && battle.link.mayUmpire && (
              <Button label={`Overrule: ${names}`} onClick={() => onOverrule(kinds)}>
                Overrule
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
