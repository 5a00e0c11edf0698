/** All about a unit, and the umpire's corrections to it. */
import { useState } from "preact/hooks";
import type { Unit } from "../engine/replies";
import { quoted } from "../link/link";
import { useLook } from "../parts/asking";
import { Button, Field, Fold, Form, Select, Send } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { Grid } from "../parts/grid";
import { COVERS, FORMATIONS } from "../parts/troops";
import { Typing } from "../parts/typing";
import { titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "./battle";

const LEVELS = ["confident", "steady", "shaken", "broken", "routed", "frenzied"];

function Corrections({ battle, unit }: { battle: Battle; unit: Unit }) {
  const [words, setWords] = useState("");
  const [newName, setNewName] = useState("");
  const name = quoted(unit.name);
  const rule = (line: string) => battle.give(line, AS_UMPIRE);
  const setter = (label: string, value: string, choices: string[], before = "") => (
    <Select
      label={label}
      value={value}
      groups={{ "": [...new Set([...choices, value])] }}
      onChange={(word) => rule(`set ${name} ${before}${word}`)}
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
        <Button onClick={() => rule(`casualties ${name} 1 dead`)}>1 dead</Button>
        <Button onClick={() => rule(`casualties ${name} 1 wounded`)}>1 wounded</Button>
        <Button onClick={() => rule(`casualties ${name} 1 fit`)}>1 back</Button>
      </div>
      <div class="row">
        {setter("Confidence", unit.confidence, LEVELS)}
        {setter("Suppression", `${unit.suppression}`, ["0", "1", "2", "3"], "suppression ")}
      </div>
      <div class="row">
        {unit.size
          ? setter(
              "Hull",
              `${unit.hull}`,
              Array.from({ length: unit.size + 1 }, (_, at) => `${at}`),
              "hull ",
            )
          : setter("Formation", unit.formation, FORMATIONS)}
        {setter("Cover", unit.cover, COVERS)}
      </div>
      <Form
        kind="row top"
        onSend={async () => (await rule(`set ${name} ${words}`)) && setWords("")}
      >
        <Typing
          desk={battle.link}
          label="Anything else"
          hint="veteran prone"
          before={`set ${name} `}
          value={words}
          onChange={setWords}
        />
        <Send disabled={!words.trim()}>Set</Send>
      </Form>
      <Form kind="row" onSend={() => rule(`rename ${name} ${quoted(newName.trim())}`)}>
        <Field label="A new name" value={newName} onChange={setNewName} />
        <Send disabled={!newName.trim()}>Rename</Send>
      </Form>
      <div class="row">
        <Button onClick={() => rule(`force ${hidden ? "reveal" : "hide"} ${name}`)}>
          {hidden ? "Reveal" : "Hide"}
        </Button>
        <Button onClick={() => rule(`split ${name}`)}>Split</Button>
        <Button icon="bin" onClick={() => rule(`remove ${name}`)}>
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
  const shown = useLook(link, `show ${quoted(unit.name)}`, link.view, asUmpire);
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
