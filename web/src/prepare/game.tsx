/** Who plays each side and how the turns go; and the set-up as a scenario to keep. */
import { useState } from "preact/hooks";
import { download } from "../files";
import { Local } from "../link/local";
import { keepScenario, ownScenarios, storageFault } from "../link/shelf";
import { useLook } from "../parts/asking";
import { Button, Field, Pick, Setter, Tick } from "../parts/controls";
import { Sure } from "../parts/sure";
import { titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "../play/battle";
import { PlayAgain } from "../play/ending";
import { Balance } from "./balance";

export const LEVELS = ["random", "drill", "cunning"];
export const TURNS = [
  ["off", "A unit at a time"],
  ["on", "In phases"],
] as const;

function Keeping({ battle: { show }, link }: { battle: Battle; link: Local }) {
  const [typed, setTyped] = useState<string>();
  const { unmapped } = link.label;
  const name = (typed ?? `${link.label.name}${unmapped ? ", with figures" : ""}`).trim();
  const written = async () => {
    const reply = await link.look(
      { command: "scenario", save: true, "set-up": true, file: "set-up.scenario" },
      AS_UMPIRE,
    );
    if (reply.error) show(reply);
    return { reply, bytes: reply.files?.[0]?.bytes };
  };
  const keep = async () => {
    const { reply, bytes } = await written();
    const told = {
      kind: "summary",
      text: `${name} is kept. It is listed under New battle.`,
    } as const;
    const notices = reply.events?.filter(({ kind }) => kind === "notice") ?? [];
    if (bytes)
      await keepScenario({ name, bytes }).then(
        () => show({ title: "Kept", summary: [], events: [told, ...notices] }),
        (fault) =>
          show({ error: `${storageFault(fault)}, so it was not kept. Export it instead.` }),
      );
  };
  const send = async () => {
    const { reply, bytes } = await written();
    if (bytes) download({ name: `${name}.scenario`, bytes });
    if (reply.notices?.length) show(reply);
  };
  const doubt = async () =>
    (await ownScenarios().catch(() => [])).some((own) => own.name === name) &&
    `It takes the place of your scenario ${name}${unmapped ? ", and has no map" : ""}.`;
  return (
    <>
      <h2>As a scenario</h2>
      <p class="faint">That is the battle as it stood before its first turn.</p>
      {unmapped && (
        <p class="problem">
          It has no map, since this game is with figures. To keep the map, choose its scenario under
          New battle, and then “Change or balance it”.
        </p>
      )}
      <Field label="The scenario's name" value={typed ?? name} onChange={setTyped} />
      {name && (
        <div class="row">
          <Sure doubt={doubt} onClick={keep}>
            Keep it
          </Sure>
          <Button icon="file" onClick={send}>
            Export this set-up
          </Button>
        </div>
      )}
    </>
  );
}

export function Game({ battle }: { battle: Battle }) {
  const { link, state, give } = battle;
  const phases =
    useLook(link, { command: "rule", name: "phases" }, link.view, true)?.rulings?.[0]?.value ?? "";
  const play = (side: string, level: string) =>
    give({ command: "computer", side, ...(level === "off" ? { off: true } : { level }) });
  return (
    <>
      <div class="stack">
        <h2>Players</h2>
        {!state.sides.length && (
          <p class="faint">There are no sides yet: add units under Forces.</p>
        )}
        {state.table ? (
          state.sides.map(({ side, computer }) => (
            <Pick
              key={side}
              label={`${titled(side)}: people, or the computer`}
              value={computer ?? "off"}
              choices={[["off", "People"], ...LEVELS]}
              onChange={(level) => play(side, level)}
            />
          ))
        ) : (
          <p class="faint">To play against the computer, lay out a table under Ground.</p>
        )}
        {link instanceof Local && (
          <Tick
            label="Pass the phone, and keep secrets"
            on={link.label.passing}
            onChange={(passing) => link.relabel({ passing })}
          />
        )}
        <Pick
          label="Turns"
          value={phases}
          choices={TURNS}
          onChange={(value) => give({ command: "rule", name: "phases", definition: value })}
        />
        {link instanceof Local && (
          <Setter
            label="The battle's name"
            value={link.label.name}
            onSet={async (name) => !!name && link.relabel({ name })}
          />
        )}
        <PlayAgain battle={battle} />
      </div>
      <div class="stack">
        {link instanceof Local && state.units.length > 0 && <Keeping battle={battle} link={link} />}
        <Balance battle={battle} />
      </div>
    </>
  );
}
