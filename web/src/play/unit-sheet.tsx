/** All about a unit, and the umpire's corrections to it. */
import { useState } from "preact/hooks";
import type { Request, Unit } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button, Field, Fold, Form, Select, Send } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { Grid } from "../parts/grid";
import { COVERS, DESCRIBING, FORMATIONS } from "../parts/troops";
import { Typing } from "../parts/typing";
import { titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "./battle";

const LEVELS = ["confident", "steady", "shaken", "broken", "routed", "frenzied"];

function Corrections({ battle, unit }: { battle: Battle; unit: Unit }) {
  const [words, setWords] = useState("");
  const [newName, setNewName] = useState("");
  const rule = (request: Request) => battle.give({ ...request, unit: unit.name }, AS_UMPIRE);
  const book = (fate: string) => rule({ command: "casualties", count: 1, [fate]: true });
  const setter = (key: string, value: string, choices: string[]) => (
    <Select
      label={titled(key)}
      value={value}
      groups={{ "": [...new Set([...choices, value])] }}
      onChange={(word) => rule({ command: "set", [key]: word })}
    />
  );
  const hidden = unit.traits.includes("hidden");
  return (
    <>
      <h3>The umpire's corrections</h3>
      <p role="status">
        {unit.size ? "Crew: " : ""}
        {unit.figures} fit, {unit.wounded} wounded, {unit.dead} dead
      </p>
      <div class="row">
        <Button onClick={() => book("dead")}>1 dead</Button>
        <Button onClick={() => book("wounded")}>1 wounded</Button>
        <Button onClick={() => book("fit")}>1 back</Button>
      </div>
      <div class="row">
        {setter("confidence", unit.confidence, LEVELS)}
        {setter("suppression", `${unit.suppression}`, ["0", "1", "2", "3"])}
      </div>
      <div class="row">
        {unit.size
          ? setter(
              "hull",
              `${unit.hull}`,
              Array.from({ length: unit.size + 1 }, (_, at) => `${at}`),
            )
          : setter("formation", unit.formation, FORMATIONS)}
        {setter("cover", unit.cover, COVERS)}
      </div>
      <Form
        kind="row top"
        onSend={async () => (await rule({ command: "set", words })) && setWords("")}
      >
        <Typing
          desk={battle.link}
          label="Anything else"
          hint="veteran prone"
          before={DESCRIBING}
          value={words}
          onChange={setWords}
        />
        <Send disabled={!words.trim()}>Set</Send>
      </Form>
      <Form kind="row" onSend={() => rule({ command: "rename", name: newName.trim() })}>
        <Field label="A new name" value={newName} onChange={setNewName} />
        <Send disabled={!newName.trim()}>Rename</Send>
      </Form>
      <div class="row">
        <Button onClick={() => rule({ command: hidden ? "reveal" : "hide", force: true })}>
          {hidden ? "Reveal" : "Hide"}
        </Button>
        <Button onClick={() => rule({ command: "split" })}>Split</Button>
        <Button icon="bin" onClick={() => rule({ command: "remove" })}>
          Remove
        </Button>
      </div>
    </>
  );
}

export function UnitSheet({
  battle,
  unit,
  onClose,
  asUmpire,
}: {
  battle: Battle;
  unit: Unit;
  onClose(): void;
  asUmpire?: boolean;
}) {
  const { link } = battle;
  const shown = useLook(link, { command: "show", unit: unit.name }, link.view, asUmpire);
  return (
    <Sheet title={titled(unit.name)} onClose={onClose}>
      <Fold title={unit.arms || "Its record"} open={!link.mayUmpire}>
        {shown?.tables?.map((table, at) => (
          <Grid key={at} table={table} />
        ))}
      </Fold>
      {link.mayUmpire && <Corrections battle={battle} unit={unit} />}
    </Sheet>
  );
}
