/** The periods and rulings in force, all as the library lists them. */
import { useState } from "preact/hooks";
import type { Ruling } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button, Field, Fold, Form, Pick, Send } from "../parts/controls";
import { plain, Said, titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { ReadFile } from "./forces";

function Setting({
  ruling: { name, about, value, choices, takes },
  give,
}: {
  ruling: Ruling;
  give: Battle["give"];
}) {
  const [typed, setTyped] = useState<string>();
  const set = async (definition: string) =>
    (await give({ command: "rule", name, definition })) && setTyped(undefined);
  return (
    <div class="ruling">
      {choices.length ? (
        <Pick label={plain(name)} value={value} choices={choices} onChange={set} />
      ) : (
        <Form kind="row" onSend={() => set(typed ?? value)}>
          <Field label={`${plain(name)} (${takes})`} value={typed ?? value} onChange={setTyped} />
          <Send label={`Set ${name}`} disabled={!typed?.trim()}>
            Set
          </Send>
        </Form>
      )}
      <p class="faint">
        <Said text={about} />
      </p>
    </div>
  );
}

export function Rulings({ battle }: { battle: Battle }) {
  const { link, give } = battle;
  const periods = useLook(link, { command: "period" }, link.view, true)?.periods;
  const rulings = useLook(link, { command: "rule" }, link.view, true)?.rulings ?? [];
  return (
    <>
      <div class="stack">
        <h2>Rulings</h2>
        {[...new Set(rulings.map(({ group }) => group))].map((group, at) => (
          <Fold key={group} title={group} open={!at}>
            {rulings.map(
              (ruling) =>
                ruling.group === group && <Setting key={ruling.name} ruling={ruling} give={give} />,
            )}
          </Fold>
        ))}
      </div>
      <div class="stack">
        <h2>Periods</h2>
        {periods?.map(({ name, about, in_use }) => (
          <div key={name} class="row">
            <p>
              <b>{titled(name)}</b> <small>{about}</small>
            </p>
            <Button
              label={in_use ? undefined : `Add ${name}`}
              disabled={in_use}
              onClick={() => give({ command: "period", name })}
            >
              {in_use ? "In use" : "Add"}
            </Button>
          </div>
        ))}
        {!link.shared && (
          <>
            <ReadFile battle={battle} request={{ command: "period" }} label="Read a period file" />
            <ReadFile battle={battle} request={{ command: "source" }} label="Read house rules" />
          </>
        )}
      </div>
    </>
  );
}
