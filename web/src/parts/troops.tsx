/** Choosing a unit: a template, one of the battle's, or so many men with a weapon. */
import type { Unit } from "../engine/replies";
import type { Desk } from "../link/link";
import { useLook } from "./asking";
import { type Choice, Field, Fold, Select } from "./controls";
import { Typing } from "./typing";
import { titled } from "./words";

export const QUALITIES = ["untrained", "green", "regular", "veteran", "elite"];
export const FORMATIONS = ["line", "column", "square", "mass", "open", "disorganized"];
export const COVERS = ["no-cover", "soft-cover", "hard-cover"];
/** The start of a line after which the library completes a unit's words. */
export const DESCRIBING = "unit new ";

export interface Troops {
  /** One of the battle's, or a template; with neither, it is `figures` with `weapon`. */
  unit?: string;
  template?: string;
  figures: string;
  weapon: string;
  /** The weapon is a gun, and the figures are its crew. */
  crewed?: boolean;
  quality: string;
  formation: string;
  cover: string;
  words: string;
}

export function troops(kind: Pick<Troops, "unit" | "template">): Troops {
  return {
    ...kind,
    figures: "12",
    weapon: "breech-rifle",
    quality: "",
    formation: "",
    cover: "",
    words: "",
  };
}

function changesIn({ quality, formation, cover, words }: Troops): string[] {
  return [quality, formation, cover, words.trim()].filter(Boolean);
}

/** All that a request says of them, besides any name. */
export function wordsOf(troops: Troops): string[] {
  const { unit, template, figures, weapon, crewed } = troops;
  const described = crewed ? ["1", weapon, figures, "revolver"] : [figures, weapon];
  return [...(unit ? [] : template ? [template] : described), ...changesIn(troops)];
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
  const { unit, template } = value;
  const described = !unit && !template;
  const templates = useLook(desk, { command: "templates" }, since)?.templates;
  const weapons =
    useLook(desk, described ? { command: "weapon" } : undefined, since)?.weapons ?? {};
  const bind = (key: Exclude<keyof Troops, "unit" | "template" | "crewed">) => ({
    value: value[key],
    onChange: (now: string) => onChange({ ...value, [key]: now }),
  });
  const usual = (choices: string[]): Record<string, Choice[]> => ({
    "": [["", "As usual"], ...choices],
  });
  /* No template has a space in it. */
  const choiceOf = (name: string) => `unit ${name}`;
  const choose = (choice: string) => {
    const named = units.find(({ name }) => choiceOf(name) === choice)?.name;
    onChange({ ...value, unit: named, template: named ? undefined : choice });
  };
  const kinds = {
    "": [["", "Describe them…"] as const],
    "In this battle": units.map(({ name }) => [choiceOf(name), titled(name)] as const),
    Templates: templates ? Object.keys(templates).sort() : template ? [template] : [],
  };
  const changes = changesIn(value).join(" ");
  return (
    <div class="troops">
      <Select
        label={label}
        groups={kinds}
        value={unit ? choiceOf(unit) : (template ?? "")}
        onChange={choose}
      />
      {described && (
        <div class="row">
          <Field label={value.crewed ? "Its crew" : "How many"} numeric {...bind("figures")} />
          <Select
            label="Weapon"
            groups={{ "": Object.keys(weapons) }}
            value={value.weapon}
            onChange={(weapon) =>
              onChange({ ...value, weapon, crewed: weapons[weapon]?.kind !== "small-arm" })
            }
          />
        </div>
      )}
      <Fold title={changes ? titled(changes) : "Quality, formation, cover"}>
        {template && templates && <p class="faint">{templates[template]}</p>}
        <div class="row">
          <Select label="Quality" groups={usual(QUALITIES)} {...bind("quality")} />
          <Select label="Formation" groups={usual(FORMATIONS)} {...bind("formation")} />
        </div>
        <Select label="Cover" groups={usual(COVERS)} {...bind("cover")} />
        <Typing
          desk={desk}
          label="Anything else"
          hint="shaken prone"
          before={DESCRIBING}
          {...bind("words")}
        />
      </Fold>
    </div>
  );
}
