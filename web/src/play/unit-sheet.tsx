/** All about a unit, and the umpire's corrections to it. */
import { useState } from "preact/hooks";
import type { Request, Unit } from "../engine/replies";
import { useLook } from "../parts/asking";
import {
  Button,
  type Choice,
  Choose,
  Fold,
  Form,
  Select,
  Send,
  Setter,
  Stepper,
} from "../parts/controls";
import { Sheet } from "../parts/frame";
import { Grid } from "../parts/grid";
import { Sure } from "../parts/sure";
import { COVERS, DESCRIBING, FORMATIONS, QUALITIES } from "../parts/troops";
import { Typing } from "../parts/typing";
import { titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "./battle";

const LEVELS = ["confident", "steady", "shaken", "broken", "routed", "frenzied"];
const DOCTRINES = ["by-arms", "hold", "assault", "skirmish", "flank", "support", "reserve"];
const MOST_FIGURES = 1000;

interface Props {
  battle: Battle;
  unit: Unit;
}

function rulerOf({ battle, unit }: Props) {
  return (request: Request) => battle.give({ ...request, unit: unit.name }, AS_UMPIRE);
}

function Property({
  name,
  value,
  choices,
  ...props
}: Props & { name: string; value: string | number; choices: Choice[] }) {
  const known = choices.some((choice) => [choice].flat()[0] === `${value}`);
  return (
    <Select
      label={titled(name)}
      value={`${value}`}
      groups={{ "": known ? choices : [...choices, `${value}`] }}
      onChange={(word) => rulerOf(props)({ command: "set", [name]: word })}
    />
  );
}

/** Of a unit, or of one part of a formation. */
function Losses(props: Props) {
  const { figures, wounded, dead, captured } = props.unit;
  const rule = rulerOf(props);
  const fate = (name: string, value: number) => (
    <Stepper
      label={titled(name)}
      value={value}
      most={value + figures}
      onChange={(count) =>
        rule({ command: "casualties", now: true, count: `${count}`, [name]: true })
      }
    />
  );
  return (
    <>
      {fate("dead", dead)}
      {fate("wounded", wounded)}
      {captured > 0 && fate("captured", captured)}
      <Stepper
        label="Fit"
        value={figures}
        least={1}
        most={MOST_FIGURES}
        onChange={(count) => rule({ command: "set", words: `${count}` })}
      />
      <p class="faint">
        The dead and wounded come from the fit, and go back to them. To change the fit changes the
        unit's size.
      </p>
    </>
  );
}

function Condition(props: Props) {
  const { unit } = props;
  const counts = (most: number) => Array.from({ length: most + 1 }, (_, at) => `${at}`);
  return (
    <>
      <div class="row">
        <Property {...props} name="confidence" value={unit.confidence} choices={LEVELS} />
        <Property {...props} name="suppression" value={unit.suppression} choices={counts(3)} />
      </div>
      <div class="row">
        {unit.size ? (
          <Property {...props} name="hull" value={unit.hull ?? 0} choices={counts(unit.size)} />
        ) : (
          <Property {...props} name="formation" value={unit.formation} choices={FORMATIONS} />
        )}
        <Property {...props} name="cover" value={unit.cover} choices={COVERS} />
      </div>
    </>
  );
}

function Character(props: Props) {
  const { battle, unit } = props;
  const [words, setWords] = useState("");
  const rule = rulerOf(props);
  return (
    <>
      <Setter
        label="Its name"
        verb="Rename"
        value={unit.name}
        onSet={(name) => rule({ command: "rename", name })}
      />
      <div class="row">
        <Property
          {...props}
          name="quality"
          value={QUALITIES[unit.quality / 2 - 2] ?? ""}
          choices={QUALITIES}
        />
        <Property {...props} name="leadership" value={unit.leadership} choices={["1", "2", "3"]} />
      </div>
      <div class="row">
        <Property
          {...props}
          name="motivation"
          value={unit.motivation}
          choices={["low", "medium", "high"]}
        />
        {unit.doctrine && (
          <Property {...props} name="doctrine" value={unit.doctrine} choices={DOCTRINES} />
        )}
      </div>
      <Form
        kind="row top"
        onSend={async () => (await rule({ command: "set", words })) && setWords("")}
      >
        <Typing
          desk={battle.link}
          label="Anything else"
          hint="sharpshooters"
          before={DESCRIBING}
          value={words}
          onChange={setWords}
        />
        <Send disabled={!words.trim()}>Set</Send>
      </Form>
    </>
  );
}

/** Where it belongs in the battle, and whether it is there yet. */
function Standing(props: Props) {
  const { battle, unit } = props;
  const rule = rulerOf(props);
  const hidden = unit.traits.includes("hidden");
  const arrive = (turn: string) =>
    rule({
      command: "reserve",
      ...(turn ? { turn: true, [/^\d+$/.test(turn) ? "number" : "roll"]: turn } : { none: true }),
    });
  return (
    <>
      <Setter
        label="Its side"
        value={unit.side ?? ""}
        hint={battle.state.sides[0]?.side}
        onSet={(side) => rule({ command: "set", side })}
      />
      <Setter
        label="In reserve until turn"
        hint="3, or 1d3+2"
        value={`${unit.reserve_roll ?? unit.reserve ?? ""}`}
        onSet={arrive}
      />
      <div class="row">
        <Button onClick={() => rule({ command: hidden ? "reveal" : "hide", force: true })}>
          {hidden ? "Reveal" : "Hide"}
        </Button>
        {unit.parts.length ? (
          <Button onClick={() => rule({ command: "split" })}>Split into its parts</Button>
        ) : (
          <Sure
            doubt={() => `${titled(unit.name)} leaves the battle.`}
            onClick={() => rule({ command: "remove" })}
          >
            Remove
          </Sure>
        )}
      </div>
    </>
  );
}

function Corrections({ battle, unit }: Props) {
  const parts = battle.state.units.filter(({ part_of }) => part_of === unit.name);
  const [picked, setPicked] = useState([...parts].sort((a, b) => b.figures - a.figures)[0]?.name);
  const shown = parts.find(({ name }) => name === picked) ?? parts[0] ?? unit;
  return (
    <>
      <h3>The umpire's corrections</h3>
      {parts.length > 0 && (
        <Choose
          label="Which part"
          value={shown.name}
          choices={parts.map(({ name }) => [name, titled(name)])}
          onChange={setPicked}
        />
      )}
      <Losses key={shown.name} battle={battle} unit={shown} />
      <Condition battle={battle} unit={unit} />
      <Fold title={`Name, quality and the rest${parts.length ? `, of ${titled(shown.name)}` : ""}`}>
        <Character battle={battle} unit={shown} />
      </Fold>
      <Fold title="Side, reserve, hiding and removal" open={!unit.side}>
        <Standing battle={battle} unit={unit} />
      </Fold>
    </>
  );
}

export function UnitSheet({
  battle,
  unit,
  onClose,
  asUmpire,
}: Props & { onClose(): void; asUmpire?: boolean }) {
  const { link } = battle;
  const shown = useLook(link, { command: "show", unit: unit.name }, link.view, asUmpire);
  return (
    <Sheet title={titled(unit.name)} onClose={onClose}>
      <Fold title={(!unit.parts.length && unit.arms) || "Its record"} open={!link.mayUmpire}>
        {shown?.tables?.map((table, at) => (
          <Grid key={at} table={table} />
        ))}
      </Fold>
      {link.mayUmpire && <Corrections battle={battle} unit={unit} />}
    </Sheet>
  );
}
