/** The controls for a form's slots, and what the page calls each and its choices. */
import type { Filling, Point, Request, Slot } from "../engine/replies";
import { Choose, Field, Tick, Ticks } from "../parts/controls";
import { plain, titled } from "../parts/words";
import { type Entries, idOf, type Question } from "./filling";

/** A slot's label, and what leaving it out is called. */
const NAMES: Record<string, [string, string?]> = {
  target: ["At"],
  unit: ["Who"],
  face: ["Which face", "Any"],
  arms: ["What fires", "Everything"],
  volley: ["Volley"],
  rapid: ["Rapid fire, which may jam"],
  ammunition: ["Load", "The best"],
  platoon: ["Which platoon", "Both"],
  way: ["Where"],
  combat: ["A combat move, which is rolled"],
  heading: ["Which way", "Any way"],
  formation: ["Formation", "As it is"],
  words: ["Which", "As usual"],
  grant: ["What is granted"],
  threat: ["Threat"],
  self: ["It rallies itself"],
  cover: ["Cover", "As it is"],
  enfiladed: ["Enfiladed"],
  struck: ["Struck in the", "Front"],
  "higher-ground": ["They are on higher ground"],
  twice: ["Twice, with both actions"],
  "to-flank": ["Only those on a flank fire"],
  withdraws: ["The defender chooses to withdraw"],
  dismount: ["Dismount and fire, after one move"],
  react: ["Another unit fires on the charge", "None"],
  going: ["Ground on the way", "Open"],
  climb: ["At a riverbed or ravine", "No bank"],
  with: ["Together with"],
  distance: ["Inches, if less than a whole move"],
  firing: ["How many can fire, if not all"],
  count: ["How many figures"],
  name: ["Its name"],
};
const TO_A_FRIEND = ["communicate", "transfer", "grant"];
const CHOICES: Record<string, string> = { "small-arms": "Rifles", "guns-only": "Guns" };

function labelOf(key: string, command = ""): string {
  if (key === "target" && TO_A_FRIEND.includes(command)) return "To";
  if (key === "unit" && command === "join") return "With";
  if (key === "unit" && command === "rally") return "Who is rallied";
  return NAMES[key]?.[0] ?? plain(key);
}

function nameOf(key: string, value: Filling): string {
  if (value === null || value === undefined) return NAMES[key]?.[1] ?? "No";
  if (Array.isArray(value)) return titled(`${value.at(-1)}`);
  return ["unit", "target", "react", "with"].includes(key)
    ? titled(`${value}`)
    : (CHOICES[`${value}`] ?? plain(`${value}`));
}

function goalOf({ way, place }: Request): string {
  if (!place) return "Straight ahead";
  const where =
    typeof place === "string" ? titled(place) : `${(place as Point).x},${(place as Point).y}`;
  return `${titled(`${way}`)} ${where}`;
}

interface Entering {
  entries: Entries;
  amend(change: Partial<Entries>): void;
}

function Picker({
  slot,
  label,
  chosen,
  choices,
  entries,
  amend,
}: Entering & { slot: string; label: string; chosen: string; choices: [string, string][] }) {
  const pick = (id: string) => amend({ picks: { ...entries.picks, [slot]: id } });
  return choices.some(([id]) => id === "true") ? (
    <Tick label={label} on={chosen === "true"} onChange={(on) => pick(on ? "true" : "null")} />
  ) : (
    <Choose label={label} value={chosen} choices={choices} onChange={pick} />
  );
}

export function QuestionControl({
  question: { key, choices, chosen },
  ...entering
}: Entering & { question: Question }) {
  return (
    <Picker
      {...entering}
      slot={key}
      label={labelOf(key, choices.get(chosen)?.command)}
      chosen={chosen}
      choices={[...choices].map(([id, request]) => [
        id,
        key === "way" ? goalOf(request) : nameOf(key, request[key]),
      ])}
    />
  );
}

/** `usual` is what holds if nothing is said. */
export function OpenControl({
  slot: { key, choices, many, extra, takes },
  usual,
  ...entering
}: Entering & { slot: Slot; usual?: Filling }) {
  const { entries, amend } = entering;
  const field = (name: string, label: string, value: Filling, numeric: boolean) => (
    <Field
      label={label}
      numeric={numeric}
      value={entries.written[name] ?? `${value ?? ""}`}
      onChange={(text) => amend({ written: { ...entries.written, [name]: text } })}
    />
  );
  if (many)
    return (
      <Ticks
        label={labelOf(key)}
        choices={choices.flatMap((name) => (name ? [[`${name}`, nameOf(key, name)] as const] : []))}
        values={entries.partners}
        onChange={(partners) => amend({ partners })}
      />
    );
  if (!extra) return field(key, labelOf(key), usual, takes !== "name");
  const offered = usual && choices.includes(usual) ? choices.filter(Boolean) : choices;
  const chosen = entries.picks[key] ?? idOf(offered === choices ? null : usual);
  const named = (choice: Filling) =>
    key === "cover" && !choice ? "No cover" : nameOf(key, choice);
  return (
    <>
      <Picker
        {...entering}
        slot={key}
        label={labelOf(key)}
        chosen={chosen}
        choices={offered.map((choice) => [idOf(choice), named(choice)])}
      />
      {key === "going" &&
        chosen !== "null" &&
        field(key, "Inches of it, or to a wall; blank for all the way", "", true)}
    </>
  );
}
