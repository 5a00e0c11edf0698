/** Filling in one of the library's forms: which choices are left, and the request that they make. */
import type { Filling, Form, Request, Slot, Value } from "../engine/replies";

/** What the player has said so far. Whatever he has not, is as usual. */
export interface Entries {
  /** Each slot's choice, as its id. */
  picks: Record<string, string>;
  /** Ranges by the name of their unit, and other numbers and names by their slot's key. */
  written: Record<string, string>;
  partners: string[];
}

export const NO_ENTRIES: Entries = { picks: {}, written: {}, partners: [] };

/** A slot with the choices that those before it have left. Each stands for a request that has it. */
export interface Question {
  key: string;
  choices: Map<string, Request>;
  chosen: string;
}

/** In the order in which they narrow one another. A place is asked with its way. */
const FIRST = ["target", "unit", "face", "arms", "volley", "way"];

export function idOf(value: Filling): string {
  return JSON.stringify(value ?? null);
}

function idIn(request: Request, key: string): string {
  return key === "way" ? idOf([request.way, request.place].map(idOf)) : idOf(request[key]);
}

/** The key of a unit's range among what is written. */
export function rangeOf(name: string): string {
  return `range of ${name}`;
}

const FACES = ["front", "right", "rear", "left"];

function byFace(one: Request, other: Request): number {
  return FACES.indexOf(`${one.face}`) - FACES.indexOf(`${other.face}`);
}

function narrow(form: Form, picks: Entries["picks"]): [Question[], Request] {
  const keys = form.slots.filter(({ extra, takes }) => !extra && !takes).map(({ key }) => key);
  const questions: Question[] = [];
  let left = form.requests;
  for (const key of new Set([...FIRST.filter((key) => keys.includes(key)), ...keys])) {
    if (key === "place") continue;
    /* The usual choice is listed first, but its button must not move. */
    const steady = key === "face" ? [...left].sort(byFace) : left;
    const choices = new Map(steady.map((request) => [idIn(request, key), request]));
    const chosen =
      [picks[key], idIn(form.default, key), ...choices.keys()].find(
        (id) => id && choices.has(id),
      ) ?? "";
    left = left.filter((request) => idIn(request, key) === chosen);
    if (choices.size > 1) questions.push({ key, choices, chosen });
  }
  return [questions, left[0] ?? form.default];
}

export interface Filled {
  questions: Question[];
  /** The other slots that go with the choices that have been made. */
  open: Slot[];
  /** The units that each need a range, the first being "" for the one that acts. */
  measured: string[];
  /** Nothing, while a range is lacking. */
  request?: Request;
  /** As chosen, before anything is added. */
  listed: Request;
}

export function slotOf(form: Form, key: string): Slot | undefined {
  return form.slots.find((slot) => slot.key === key);
}

export function rangeIn(form: Form, { written }: Entries, name: string): string {
  return written[rangeOf(name)] ?? `${(!name && slotOf(form, "range")?.default) || ""}`;
}

export function fill(form: Form, entries: Entries): Filled {
  const { picks, written } = entries;
  const [questions, listed] = narrow(form, picks);
  /* To run into a formation, or back to a unit, makes nothing new to name or to form. */
  const isMoot = ({ key }: Slot) =>
    (listed.command === "join" && !listed.name) || key === "place" || key === "range";
  const open = form.slots.filter((slot) => (slot.extra || slot.takes) && !isMoot(slot));
  const units = [listed.unit].flat() as string[];
  const partners = entries.partners.filter(
    (name) =>
      open.some(({ many, choices }) => many && choices.includes(name)) && !units.includes(name),
  );
  const added: Record<string, Request[string]> = {};
  for (const { key, extra, many } of open)
    if (!many)
      added[key] = (extra ? JSON.parse(picks[key] ?? "null") : written[key]?.trim()) || listed[key];

  const { going, react, ...words } = added;
  const needsRange = slotOf(form, "range")?.needed;
  const own = listed.unit === listed.target;
  const ranged = needsRange && !own && !listed.self ? ["", ...partners] : [];
  const measured = [...ranged, ...(react && needsRange ? [`${react}`] : [])];
  const range = (name: string) => rangeIn(form, entries, name);
  const more = listed.target ? "target_words" : "words";
  const request: Request = {
    ...listed,
    ...words,
    unit: partners.length ? [...units, ...partners] : listed.unit,
    range: ranged.map(range),
    react: react && ([react, ...(needsRange ? [range(`${react}`)] : [])] as Value[]),
    [more]:
      [listed[more], going, going && written.going, written.more]
        .filter(Boolean)
        .join(" ")
        .trim() || undefined,
  };
  return {
    questions,
    open,
    measured,
    listed,
    request: measured.every(range) ? request : undefined,
  };
}
