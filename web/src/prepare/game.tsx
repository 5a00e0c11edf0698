/** Who plays each side, how the turns go, and how the battle is won. */
import { useState } from "preact/hooks";
import { Local } from "../link/local";
import { useLook } from "../parts/asking";
import { Button, Field, Form, Pick, Send, Tick } from "../parts/controls";
import { Lines, titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { ReadFile } from "./forces";

export const LEVELS = ["random", "drill", "cunning"];
export const TURNS = [
  ["off", "A unit at a time"],
  ["on", "In phases"],
] as const;

function Setter({
  label,
  hint,
  numeric,
  onSet,
}: {
  label: string;
  hint: string;
  numeric?: boolean;
  onSet(value: string): Promise<unknown>;
}) {
  const [value, setValue] = useState("");
  return (
    <Form kind="row" onSend={async () => (await onSet(value.trim())) !== false && setValue("")}>
      <Field label={label} hint={hint} numeric={numeric} value={value} onChange={setValue} />
      <Send label={`Set: ${label}`} disabled={!value.trim()}>
        Set
      </Send>
    </Form>
  );
}

export function Game({ battle }: { battle: Battle }) {
  const { link, state, give } = battle;
  const phases =
    useLook(link, { command: "rule", name: "phases" }, link.view, true)?.rulings?.[0]?.value ?? "";
  const terms = useLook(link, { command: "victory" }, link.view, true);
  return (
    <>
      <div class="stack">
        <h2>Players</h2>
        {!state.sides.length && (
          <p class="faint">There are no sides yet: add units under Forces.</p>
        )}
        {state.sides.map(({ side, computer }) => (
          <Pick
            key={side}
            label={`${titled(side)}: people, or the computer`}
            value={computer ?? "off"}
            choices={[["off", "People"], ...LEVELS]}
            onChange={(level) =>
              give({ command: "computer", side, ...(level === "off" ? { off: true } : { level }) })
            }
          />
        ))}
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
            hint={link.label.name}
            onSet={(name) => link.relabel({ name })}
          />
        )}
      </div>
      <div class="stack">
        <h2>Victory</h2>
        <Lines lines={[...(terms?.summary ?? []), ...(terms?.notices ?? [])]} />
        {state.sides.map(({ side }) => (
          <Setter
            key={side}
            label={`${titled(side)} breaks at this percentage lost`}
            hint="50"
            numeric
            onSet={(percent) => give({ command: "victory", break: true, side, percent })}
          />
        ))}
        <Setter
          label="The last turn"
          hint="10"
          numeric
          onSet={(number) => give({ command: "victory", turns: true, number })}
        />
        {!link.shared && (
          <>
            <h2>Scenario files</h2>
            <ReadFile
              battle={battle}
              request={{ command: "scenario", force: true }}
              label="Start afresh from a scenario"
            />
            <Button
              icon="file"
              onClick={() => give({ command: "scenario", save: true, file: "battle.scenario" })}
            >
              Export this set-up
            </Button>
          </>
        )}
      </div>
    </>
  );
}
