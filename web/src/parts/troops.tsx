/** Choosing a unit: a template, one of the battle's, or so many men with a weapon. */
import type { Unit } from "../engine/replies";
import { type Desk, quoted } from "../link/link";
import { useLook } from "./asking";
import { type Choice, Field, Fold, Select } from "./controls";
import { Typing } from "./typing";
import { titled } from "./words";

export const QUALITIES = ["untrained", "green", "regular", "veteran", "elite"];
export const FORMATIONS = ["line", "column", "square", "mass", "open", "disorganized"];
export const COVERS = ["no-cover", "soft-cover", "hard-cover"];

export interface Troops {
  /** A template or a quoted name; or nothing, for `figures` with `weapon`. */
  kind: string;
  figures: string;
  weapon: string;
  quality: string;
  formation: string;
  cover: string;
  words: string;
}

export function troops(kind: string): Troops {
  return {
    kind,
    figures: "12",
    weapon: "breech-rifle",
    quality: "",
    formation: "",
    cover: "",
    words: "",
  };
}

export function wordsOf({
  kind,
  figures,
  weapon,
  quality,
  formation,
  cover,
  words,
}: Troops): string {
  return [kind || `${figures} ${weapon}`, quality, formation, cover, words.trim()]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  desk: Desk;
  label: string;
  value: Troops;
  onChange(value: Troops): void;
  units?: Unit[];
  /** Changes when the templates may have. */
  since?: unknown;
}

export function TroopPicker({ desk, label, value, onChange, units = [], since }: Props) {
  const templates = useLook(desk, "templates", since)?.templates;
  const weapons = useLook(desk, value.kind ? undefined : "weapon", since)?.weapons ?? {};
  const bind = (key: keyof Troops) => ({
    value: value[key],
    onChange: (now: string) => onChange({ ...value, [key]: now }),
  });
  const usual = (choices: string[]): Record<string, Choice[]> => ({
    "": [["", "As usual"], ...choices],
  });
  const kinds = {
    "": [["", "Describe them…"] as const],
    "In this battle": units.map(({ name }) => [quoted(name), titled(name)] as const),
    Templates: templates ? Object.keys(templates).sort() : [value.kind],
  };
  const changes = wordsOf({ ...value, kind: " " }).trim();
  return (
    <div class="troops">
      <Select label={label} groups={kinds} {...bind("kind")} />
      {!value.kind && (
        <div class="row">
          <Field label="How many" numeric {...bind("figures")} />
          <Select label="Weapon" groups={{ "": Object.keys(weapons) }} {...bind("weapon")} />
        </div>
      )}
      <Fold title={changes ? titled(changes) : "Quality, formation, cover"}>
        {templates?.[value.kind] && <p class="faint">{templates[value.kind]}</p>}
        <div class="row">
          <Select label="Quality" groups={usual(QUALITIES)} {...bind("quality")} />
          <Select label="Formation" groups={usual(FORMATIONS)} {...bind("formation")} />
        </div>
        <Select label="Cover" groups={usual(COVERS)} {...bind("cover")} />
        <Typing
          desk={desk}
          label="Other words"
          hint="shaken prone"
          before="unit new "
          {...bind("words")}
        />
      </Fold>
    </div>
  );
}
