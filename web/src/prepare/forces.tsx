/** Adding units, one at a time or from a roster. */
import { useState } from "preact/hooks";
import { Button, Field, Pick, Select, Setter } from "../parts/controls";
import { useDraft } from "../parts/draft";
import { Sheet } from "../parts/frame";
import { TroopPicker, troops, wordsOf } from "../parts/troops";
import { listed, titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { Muster } from "../play/muster";
import { UnitSheet } from "../play/unit-sheet";
import { OpenFile } from "./opening";

const COPIES = ["1", "2", "3", "4", "5", "6", "8", "10"];

function NewUnit({
  battle: { link, state, base, give },
  onClose,
}: {
  battle: Battle;
  onClose(): void;
}) {
  const [{ name, side, newSide, kind, copies }, amend, forget] = useDraft(`${base} new unit`, {
    name: "",
    side: state.sides.length > 1 ? (state.units.at(-1)?.side ?? "") : "",
    newSide: "",
    kind: troops({ template: "british-company" }),
    copies: "1",
  });
  const whose = side || newSide.trim();
  const add = async () => {
    const words = [...wordsOf(kind), ...(copies === "1" ? [] : [`x${copies}`])];
    if (!(await give({ command: "unit", name: name.trim(), side: whose, words }))) return;
    forget();
    onClose();
  };
  return (
    <Sheet
      title="A new unit"
      onClose={onClose}
      foot={
        <Button kind="main" disabled={!name.trim() || !whose} onClick={add}>
          {!name.trim() ? "It needs a name" : whose ? "Add it" : "It needs a side"}
        </Button>
      }
    >
      <Field label="Name" hint="A Company" value={name} onChange={(name) => amend({ name })} />
      {state.sides.length > 0 && (
        <Pick
          label="Side"
          value={side}
          choices={[
            ...state.sides.map((each) => [each.side, titled(each.side)] as const),
            ["", "A new side"],
          ]}
          onChange={(side) => amend({ side })}
        />
      )}
      {!side && (
        <Field
          label="The side's name"
          hint={state.sides.length ? "Zulus" : "British"}
          value={newSide}
          onChange={(newSide) => amend({ newSide })}
        />
      )}
      <TroopPicker desk={link} label="Troops" value={kind} onChange={(kind) => amend({ kind })} />
      <Select
        label="How many such units"
        groups={{ "": COPIES }}
        value={copies}
        onChange={(copies) => amend({ copies })}
      />
    </Sheet>
  );
}

export function Forces({ battle }: { battle: Battle }) {
  const { link, state, give } = battle;
  const [adding, setAdding] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const unit = state.units.find(({ name }) => name === chosen);
  const sideless = state.units
    .filter(({ side, part_of }) => !side && !part_of)
    .map(({ name }) => name);
  const exporter = (label: string, way: string, file: string) => (
    <Button icon="file" onClick={() => give({ command: "roster", [way]: true, file })}>
      {label}
    </Button>
  );
  return (
    <div class="stack across">
      <div class="row">
        <Button kind="main" icon="plus" onClick={() => setAdding(true)}>
          Add a unit
        </Button>
        <OpenFile label="Import a roster" into={{ battle, request: { command: "roster" } }} />
      </div>
      <p class="faint">
        {state.units.length
          ? "Tap a unit to change it."
          : "Add a unit for each of two sides. A roster is a CSV file with the columns name, side, figures and weapon."}
      </p>
      {sideless.length > 0 && (
        <Setter
          label={`The side of ${listed(sideless.map(titled))}`}
          hint={state.sides[0]?.side ?? "British"}
          onSet={(side) => give({ command: "set", unit: sideless, side })}
        />
      )}
      <Muster state={state} onUnit={setChosen} />
      {state.units.length > 0 && !link.shared && (
        <div class="row">
          {exporter("Export the roster", "save", "roster.csv")}
          {state.turn > 0 && exporter("Export the survivors", "survivors", "survivors.csv")}
        </div>
      )}
      {adding && <NewUnit battle={battle} onClose={() => setAdding(false)} />}
      {unit && (
        <UnitSheet asUmpire battle={battle} unit={unit} onClose={() => setChosen(undefined)} />
      )}
    </div>
  );
}
