/** Whether a player rolls his own dice and makes his own choices, which the battle keeps. */
import type { Unit } from "../engine/replies";
import { Button, Pick, Tick } from "../parts/controls";
import { titled } from "../parts/words";
import { useSetting } from "../settings";
import { isAskedOfMe } from "./answering";
import { type Battle, commands, isMates, isMine } from "./battle";

/** Those that he has taken; or with none, all that he may speak for. */
function unitsOf(battle: Battle): Unit[] {
  const { units, sides } = battle.state;
  const played = sides.filter(({ computer }) => !computer).map(({ side }) => side);
  const ours = units.filter(
    (unit) =>
      played.includes(unit.side ?? "") && commands(battle, unit.side) && !isMates(battle, unit),
  );
  const taken = ours.filter((unit) => isMine(battle, unit));
  return taken.length ? taken : ours;
}

/** Who they are, for a request. */
function whose(battle: Battle) {
  const units = unitsOf(battle);
  const player = units.find((unit) => isMine(battle, unit))?.player;
  return player ? { player } : { side: [...new Set(units.flatMap(({ side }) => side ?? []))] };
}

export function MyDice({ battle }: { battle: Battle }) {
  const [, prefer] = useSetting("dice");
  const units = unitsOf(battle);
  const change = (on: boolean) => {
    prefer(on ? "own" : "engine");
    battle.give({ command: "dice", ...whose(battle), [on ? "ask" : "auto"]: true });
  };
  /* A server's umpire has no dice of his own, and a question must be answered as it was put. */
  const isAsked = battle.state.waiting_orders.some((asking) => isAskedOfMe(battle, asking));
  if (!units.length || isAsked || (battle.link.shared && battle.link.mayUmpire)) return null;
  return <Tick label="My dice" on={units.every(({ dice }) => dice === "ask")} onChange={change} />;
}

export function OwnSay({ battle }: { battle: Battle }) {
  const { link, state, give } = battle;
  const ordered = unitsOf(battle).filter(({ standing }) => standing.length);
  const asks = (side: string) =>
    state.units.some((unit) => unit.side === side && unit.dice === "ask");
  return (
    <>
      <MyDice battle={battle} />
      {link.shared &&
        link.mayUmpire &&
        state.sides.map(
          ({ side, computer }) =>
            !computer && (
              <Pick
                key={side}
                label={`Who rolls for ${titled(side)}?`}
                value={asks(side) ? "ask" : "auto"}
                choices={[
                  ["ask", "Its players"],
                  ["auto", "The server"],
                ]}
                onChange={(who) => give({ command: "dice", side, [who]: true })}
              />
            ),
        )}
      {ordered.length > 0 && (
        <Button onClick={() => give({ command: "standing", ...whose(battle), ask: true })}>
          Take back the standing orders of {ordered.map(({ name }) => titled(name)).join(", ")}
        </Button>
      )}
    </>
  );
}
