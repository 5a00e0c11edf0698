/** The periods and rulings in force, all as the library lists them. */
import { useState } from "preact/hooks";
import type { Ruling } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button, Field, Fold, Form, Pick, Select, Send, Setter } from "../parts/controls";
import { Typing } from "../parts/typing";
import { plain, Said, titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { OpenFile } from "./opening";

const DEFINED = {
  templates: ["Troops", "regular line 16 breech-rifle"],
  weapon: ["A weapon", "like breech-rifle impact d8"],
  ability: ["An ability", "melee +1 against cavalry"],
  terrain: ["Terrain", "like scrub all 2"],
  pace: ["A formation's pace", "8 encumbered 6"],
  phrases: ["A phrase", "means breech-rifle"],
} as const;

function Setting({
  ruling: { name, about, value, choices, takes },
  give,
}: {
  ruling: Ruling;
  give: Battle["give"];
}) {
  const set = (definition: string) =>
    give({ command: "rule", name, definition: definition || "default" });
  return (
    <div class="ruling">
      {choices.length ? (
        <Pick label={plain(name)} value={value} choices={choices} onChange={set} />
      ) : (
        <Setter label={`${plain(name)} (${takes.replaceAll("`", "")})`} value={value} onSet={set} />
      )}
      <p class="faint">
        <Said text={about} />
      </p>
    </div>
  );
}

/** A new word for the period, or a change to an old one. */
function Definition({ battle: { link, give } }: { battle: Battle }) {
  const [command, setCommand] = useState<keyof typeof DEFINED>("templates");
  const [name, setName] = useState("");
  const [definition, setDefinition] = useState("");
  const send = async () =>
    (await give({ command, name: name.trim(), definition })) && setDefinition("");
  return (
    <Form onSend={send}>
      <Select
        label="What kind of thing"
        value={command}
        groups={{ "": Object.entries(DEFINED).map(([key, [label]]) => [key, label]) }}
        onChange={(key) => setCommand(key as typeof command)}
      />
      <Field label="Its name, in one word" value={name} onChange={setName} />
      <Typing
        desk={link}
        label="What it is"
        hint={DEFINED[command][1]}
        before={`${command} ${name.trim() || "new"} `}
        value={definition}
        onChange={setDefinition}
      />
      <Send disabled={!name.trim() || !definition.trim()}>Define it</Send>
    </Form>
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
          <Fold key={group} title={group.split(":")[0] ?? ""} open={!at}>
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
              <b>{titled(name)}</b>{" "}
              <small>
                <Said text={about} />
              </small>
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
        <Fold title="Troops, weapons and ground of your own">
          <Definition battle={battle} />
        </Fold>
        {!link.shared && (
          <>
            <OpenFile
              label="Read a period file"
              into={{ battle, request: { command: "period" } }}
            />
            <OpenFile label="Read house rules" into={{ battle, request: { command: "source" } }} />
          </>
        )}
      </div>
    </>
  );
}
