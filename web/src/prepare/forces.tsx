/** Adding units, one at a time or from a roster. */
import { useState } from "preact/hooks";
import type { Request } from "../engine/replies";
import { withFile } from "../files";
import { Button, Field, FileButton, Pick, Select } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { TroopPicker, troops, wordsOf } from "../parts/troops";
import { titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { Muster } from "../play/muster";
import { UnitSheet } from "../play/unit-sheet";

const COPIES = ["1", "2", "3", "4", "5", "6", "8", "10"];

export function ReadFile({
  battle: { link, show },
  request,
  label,
}: {
  battle: Battle;
  request: Request;
  label: string;
}) {
  return (
    <FileButton
      label={label}
      onFile={async (file) => show(await withFile(file, (parcel) => link.read(request, parcel)))}
    />
  );
}

function NewUnit({ battle: { link, state, give }, onClose }: { battle: Battle; onClose(): void }) {
  const [name, setName] = useState("");
  const [side, setSide] = useState(state.sides.length > 1 ? (state.units.at(-1)?.side ?? "") : "");
  const [newSide, setNewSide] = useState("");
  const [kind, setKind] = useState(troops({ template: "british-company" }));
  const [copies, setCopies] = useState("1");
  const whose = side || newSide.trim();
  const add = async () => {
    const words = [...wordsOf(kind), ...(copies === "1" ? [] : [`x${copies}`])];
    if (await give({ command: "unit", name: name.trim(), side: whose, words })) onClose();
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
      <Field label="Name" hint="A Company" value={name} onChange={setName} />
      {state.sides.length > 0 && (
        <Pick
          label="Side"
          value={side}
          choices={[
            ...state.sides.map((each) => [each.side, titled(each.side)] as const),
            ["", "A new side"],
          ]}
          onChange={setSide}
        />
      )}
      {!side && (
        <Field
          label="The side's name"
          hint={state.sides.length ? "Zulus" : "British"}
          value={newSide}
          onChange={setNewSide}
        />
      )}
      <TroopPicker desk={link} label="Troops" value={kind} onChange={setKind} />
      <Select
        label="How many such units"
        groups={{ "": COPIES }}
        value={copies}
        onChange={setCopies}
      />
    </Sheet>
  );
}

export function Forces({ battle }: { battle: Battle }) {
  const { state, give } = battle;
  const [adding, setAdding] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const unit = state.units.find(({ name }) => name === chosen);
  return (
    <div class="stack across">
      <div class="row">
        <Button kind="main" icon="plus" onClick={() => setAdding(true)}>
          Add a unit
        </Button>
        <ReadFile battle={battle} request={{ command: "roster" }} label="Import a roster" />
      </div>
      <p class="faint">
        {state.units.length
          ? "Tap a unit to change it."
          : "Add a unit for each of two sides. A roster is a CSV file with the columns name, side, figures and weapon."}
      </p>
      <Muster state={state} onUnit={setChosen} />
      {state.units.length > 0 && !battle.link.shared && (
        <Button
          icon="file"
          onClick={() => give({ command: "roster", save: true, file: "roster.csv" })}
        >
          Export the roster
        </Button>
      )}
      {adding && <NewUnit battle={battle} onClose={() => setAdding(false)} />}
      {unit && (
        <UnitSheet asUmpire battle={battle} unit={unit} onClose={() => setChosen(undefined)} />
      )}
    </div>
  );
}
