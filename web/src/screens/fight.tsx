/** A fight between any two units: its odds, and how they change with the range or the cover. */
import { useState } from "preact/hooks";
import type { Unit } from "../engine/replies";
import { type Desk, quoted } from "../link/link";
import { useAsk } from "../parts/asking";
import { Pick, Select } from "../parts/controls";
import { RangePad } from "../parts/range";
import { Answer } from "../parts/reply";
import { TroopPicker, troops, wordsOf } from "../parts/troops";

const ACTIONS = ["volley", "fire", "charge", "melee"];
const SWEEPS = [
  ["", "The odds"],
  ["by range", "A chart by range"],
  ["by range by cover", "By range and cover"],
  ["by cover", "By the target's cover"],
  ["by formation", "By the target's formation"],
  ["by attacker quality", "By the attacker's quality"],
  ["simulate", "A whole engagement, played out"],
] as const;

/** In a battle, it begins with the first side's largest unit, and one of another's. */
export function useFight(desk: Desk, units: Unit[] = [], since?: unknown) {
  const [first] = units
    .filter(({ side }) => side === units[0]?.side)
    .sort((a, b) => b.figures - a.figures);
  const enemy = units.findLast(({ side }) => side !== first?.side);
  const [action, setAction] = useState(first ? "fire" : "volley");
  const [attacker, setAttacker] = useState(troops(first ? quoted(first.name) : "british-company"));
  const [target, setTarget] = useState(troops(enemy ? quoted(enemy.name) : "zulu-warriors"));
  const [range, setRange] = useState("12");
  const [by, setBy] = useState("");

  const pair = `${wordsOf(attacker)} at ${wordsOf(target)}`;
  const sweeps = SWEEPS.filter(([words]) => action !== "melee" || !/range|simulate/.test(words));
  const sweep = sweeps.some(([words]) => words === by) ? by : "";
  const line = action === "melee" ? `melee ${pair}` : range && `${action} ${pair} range ${range}`;
  const question = sweep.includes("range")
    ? `odds ${action} ${pair} ${sweep}`
    : line && (sweep === "simulate" ? `simulate ${pair} range ${range}` : `odds ${line} ${sweep}`);
  const asked = useAsk(desk, question || undefined, since);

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
        {action !== "melee" && <RangePad value={range} onChange={setRange} />}
      </div>
      <div class="stack">
        {question ? (
          <Answer brief={sweep !== "simulate"} asked={asked} />
        ) : (
          <p class="faint">Give a range to see the odds.</p>
        )}
        <Select label="Show" groups={{ "": sweeps }} value={sweep} onChange={setBy} />
      </div>
    </>
  );
  return { form, line };
}
