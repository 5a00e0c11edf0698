/** A fight between any two units: its odds, and how they change with the range or the cover. */
import { useState } from "preact/hooks";
import type { Request, Unit } from "../engine/replies";
import type { Desk } from "../link/link";
import { useAsk } from "../parts/asking";
import { Pick, Select } from "../parts/controls";
import { RangePad } from "../parts/range";
import { Answer } from "../parts/reply";
import { TroopPicker, troops, wordsOf } from "../parts/troops";

const ACTIONS = ["volley", "fire", "charge", "melee"];
/** Each is a request's `by`, but for the first and the last. With `ranged`, a melee has none. */
const SWEEPS = [
  { by: "", label: "The odds" },
  { by: "range", label: "A chart by range", ranged: true },
  { by: "range by cover", label: "By range and cover", ranged: true },
  { by: "cover", label: "By the target's cover" },
  { by: "formation", label: "By the target's formation" },
  { by: "attacker quality", label: "By the attacker's quality" },
  { by: "simulate", label: "A whole engagement, played out", ranged: true },
];

/** In a battle, it begins with the largest unit that has firearms, and its largest enemy. */
export function useFight(desk: Desk, units: Unit[] = [], since?: unknown) {
  const largest = units.filter(({ part_of }) => !part_of).sort((a, b) => b.figures - a.figures);
  const first = largest.find(({ arm }) => arm === "firearms") ?? largest[0];
  const enemy = largest.find(({ side }) => side !== first?.side);
  const [action, setAction] = useState(
    !first ? "volley" : first.arm === "blades" ? "charge" : "fire",
  );
  const [attacker, setAttacker] = useState(
    troops(first ? { unit: first.name } : { template: "british-company" }),
  );
  const [target, setTarget] = useState(
    troops(enemy ? { unit: enemy.name } : { template: "zulu-warriors" }),
  );
  const [range, setRange] = useState("12");
  const [by, setBy] = useState("");

  const melee = action === "melee";
  const pair = {
    unit: attacker.unit,
    words: wordsOf(attacker),
    target: target.unit,
    target_words: wordsOf(target),
  };
  const sweeps = SWEEPS.filter(({ ranged }) => !melee || !ranged);
  const sweep = sweeps.find((each) => each.by === by);
  const simulates = sweep?.by === "simulate";
  const request = melee || range ? { command: action, ...pair, range: !melee && range } : undefined;
  const odds = { command: "odds", "off-table": true, action, by: sweep?.by || undefined };
  const question: Request | undefined = simulates
    ? request && { ...request, command: "simulate" }
    : sweep?.ranged
      ? { ...pair, ...odds }
      : request && { ...request, ...odds };
  const asked = useAsk(desk, question, since);

  const form = (
    <>
      <div class="stack">
        <Pick quiet label="Action" choices={ACTIONS} value={action} onChange={setAction} />
        <TroopPicker
          desk={desk}
          label="Attacker"
          units={units}
          since={since}
          value={attacker}
          onChange={setAttacker}
        />
        <TroopPicker
          desk={desk}
          label="Target"
          units={units}
          since={since}
          value={target}
          onChange={setTarget}
        />
        {!melee && <RangePad value={range} onChange={setRange} />}
      </div>
      <div class="stack">
        {question ? (
          <Answer brief={!simulates} asked={asked} />
        ) : (
          <p class="faint">Give a range to see the odds.</p>
        )}
        {units.some(({ x }) => x !== undefined) && (
          <p class="faint">This is at the range that you give, wherever they stand on the map.</p>
        )}
        <Select
          label="Show"
          groups={{ "": sweeps.map(({ by, label }) => [by, label]) }}
          value={sweep?.by ?? ""}
          onChange={setBy}
        />
      </div>
    </>
  );
  return { form, request };
}
