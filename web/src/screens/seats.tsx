/** For a battle on a server: the links that seat the players, and a player's name and units. */
import { useEffect, useState } from "preact/hooks";
import type { Invitation, Remote } from "../link/remote";
import { Field, Fold, Go, Tick, Ticks } from "../parts/controls";
import { Page } from "../parts/frame";
import { Sure } from "../parts/sure";
import { Problem, titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { playersOf } from "../play/units";
import { go } from "../route";
import { useSetting } from "../settings";

const QUIET_ZONE = 4;

function Code({ rows, label }: { rows: string[]; label: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label={label}
    >
      <path d={dark.join("")} />
    </svg>
  );
}

export function Links({ battle }: { battle: Battle }) {
  const { state } = battle;
  const link = battle.link as Remote;
  const [answer, setAnswer] = useState<{ links?: Invitation[]; error?: string }>();
  useEffect(() => {
    link.links().then(setAnswer);
  }, [link, state.sides.length]);
  const renew = async (old: Invitation) => {
    const fresh = await link.links(old);
    const own = old.role === "umpire" && fresh.links?.find(({ role }) => role === "umpire");
    if (own) go(`${new URL(own.url).hash.slice(1)}/links`, "/");
    else setAnswer(fresh);
  };
  return (
    <Page>
      <Problem of={answer?.error} />
      <p class="faint">Show each player his own side's code, and no other. One scan joins.</p>
      {answer?.links?.map((each) => {
        const name = each.side
          ? titled(each.side)
          : each.role === "umpire"
            ? "The umpire"
            : "Spectators";

        const computer = state.sides.some(({ side, computer }) => side === each.side && computer);
        const who = computer
          ? "the computer"
          : playersOf(state.units.filter(({ side }) => side === each.side));
        return (
          <Fold key={name} group="links" title={who ? `${name}: ${who}` : name}>
            <Code rows={each.qr} label={`The code for ${name}`} />
            <code>{each.url}</code>
            <Sure
              doubt={() => "Everyone who has the old one will be shut out, until he scans the new."}
              onClick={() => renew(each)}
            >{`Make a new link for ${name}`}</Sure>
          </Fold>
        );
      })}
    </Page>
  );
}

function isSame(one: string | null, other: string): boolean {
  return one?.toLowerCase() === other.toLowerCase();
}

/** A phone joins each battle afresh, under whatever name it last used. */
export function Me({ battle: { link, state, give, base } }: { battle: Battle }) {
  const [player, setPlayer] = useSetting("player");
  const [joined, setJoined] = useSetting("joined");
  const hasJoined = joined === base;
  const ours = state.units.filter(({ side, part_of }) => side === link.seat.side && !part_of);
  const held = ours.filter((unit) => hasJoined && isSame(unit.player, player));
  const [name, setName] = useState(player);
  const [taken, setTaken] = useState(held.map((unit) => unit.name));
  const [rolls, setRolls] = useState(held.every(({ dice }) => dice === "ask"));
  const person = name.trim();
  const namesakes = state.units.filter(
    (unit) => !unit.part_of && isSame(unit.player, person) && !held.includes(unit),
  );
  const isEnemys = namesakes.some(({ side }) => side !== link.seat.side);
  const doubt = () =>
    namesakes.length > 0 &&
    `${person} already has ${namesakes.map((unit) => titled(unit.name)).join(", ")}. If that is you, say Yes. If it is another ${person}, give another name.`;
  const join = async () => {
    const drops = held.some((unit) => !taken.includes(unit.name) || !isSame(unit.player, person));
    if (drops && !(await give({ command: "player", person: player, none: true }))) return;
    setPlayer(person);
    const hasUnits = taken.length > 0 || namesakes.length > 0;
    if (taken.length && !(await give({ command: "player", person, other: taken }))) return;
    if (hasUnits) await give({ command: "dice", player: person, [rolls ? "ask" : "auto"]: true });
    setJoined(base);
    go(base, base);
  };
  return (
    <Page
      foot={
        <>
          {hasJoined && (
            <Go to={base} from={base} kind="button">
              Leave it
            </Go>
          )}
          <Sure kind="main" disabled={!person || isEnemys} doubt={doubt} onClick={join}>
            {`Join ${titled(link.seat.side ?? "")}`}
          </Sure>
        </>
      }
    >
      <Field label="Your name" value={name} onChange={setName} />
      <Problem
        of={isEnemys ? `The enemy has a ${person} already: give another name.` : undefined}
      />
      <Ticks
        label="Your units"
        values={taken}
        onChange={setTaken}
        choices={ours.map((unit) => [
          unit.name,
          titled(unit.name) + (unit.player && !held.includes(unit) ? ` (${unit.player})` : ""),
        ])}
      />
      <Tick label="I roll my own dice, and make my own choices" on={rolls} onChange={setRolls} />
      <p class="faint">
        The game waits for you when one of your units must roll or choose, and in each phase until
        you have finished. You may order any unit of your side.
      </p>
    </Page>
  );
}
