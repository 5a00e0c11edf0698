/** The library's errors and notices in the page's own words, by their keys, each with any cure. */
import type { Event, Marked, Preview, Reply, Request } from "../engine/replies";
import type { BattlePath } from "../screens/table";

/** A button that gives a command as the umpire, or leads to a screen. */
export interface Cure {
  label: string;
  request?: Request;
  screen?: BattlePath;
}

export interface Worded {
  /** Empty if the screen shows it already. */
  text: string;
  cure?: Cure;
}

type Facts = NonNullable<Marked["facts"]>;
type Wording = (facts: Facts, units: string[]) => Partial<Worded>;

const says = (text: string) => () => ({ text });
const leadsTo = (screen: BattlePath, label: string, text?: string) => () => ({
  text,
  cure: { label, screen },
});
const switchesOn = (name: string) => () => ({
  text: `That needs the ruling “${name.replaceAll("-", " ")}”, which is off.`,
  cure: { label: "Switch it on", request: { command: "rule", name, definition: "on" } },
});
const SHOWN = says("");
const PLACE = leadsTo("ground", "Place the units");
const TERMS = "Set the terms";

const WORDINGS: Record<string, Wording> = {
  "now-at": SHOWN,
  waiting: SHOWN,
  "rules-put-away": SHOWN,
  legal: SHOWN,
  "would-end": SHOWN,
  "phase-ends": SHOWN,
  "own-dice": SHOWN,
  "engines-dice": SHOWN,
  wrote: ({ file }) => ({ text: `${file} has been made.` }),

  "no-table": leadsTo("ground", "Lay out a table", "That needs a table on the map."),
  "needs-table": leadsTo("ground", "Lay out a table", "That needs a table on the map."),
  "not-placed": PLACE,
  "not-on-table": PLACE,
  "units-not-placed": ({ units }) => ({ ...PLACE(), text: `Not yet on the table: ${units}.` }),
  "place-removed": ({ unit }) => ({ text: `${unit} is off the map, so you will measure for it.` }),
  "needs-two-sides": leadsTo("prepare", "Add units", "A battle needs units on two sides."),
  "no-units": leadsTo("prepare", "Add units"),
  "no-side": ({ unit }) => ({
    text: `${unit} has no side.`,
    cure: { label: "Give it one", screen: "prepare" },
  }),
  "side-missing": ({ rows }) => ({
    text: `These rows have no side: ${rows}. Their units are listed under “No side”, where they can be given one.`,
  }),
  "no-last-turn": leadsTo("terms", TERMS),
  "no-way-out": leadsTo("terms", TERMS),
  "assumed-break": ({ percent }) => ({
    text: `This battle has no terms, so a side is taken to break at ${percent}% lost.`,
    cure: { label: TERMS, screen: "terms" },
  }),
  "assumed-last-turn": leadsTo("terms", TERMS),
  "battle-over": leadsTo("briefing", "See the score"),
  "battle-reopened": says("The battle goes on, and is judged again when this turn ends."),
  "in-reserve": (_, [unit]) =>
    unit
      ? { cure: { label: "Bring it on", request: { command: "reserve", unit, none: true } } }
      : {},
  "rule-is-off": switchesOn("army-morale"),
  "needs-phases": switchesOn("phases"),
  "needs-split-fire": switchesOn("split-fire"),
  "split-fire-off": switchesOn("split-fire"),
  "no-initiative": switchesOn("initiative"),
  "at-checkpoint": says("There is nothing to take back: this is how the battle began."),
  "ends-solo-play": says("That changes who plays a side, and so shows the computer's secrets."),

  "may-enter": says("It could go inside: choose Join, under More."),
  "colours-fallen": says("Friends who see the colours fall must take a confidence test."),
  "colours-retiring": says("Friends who see the colours go back must take a confidence test."),
  "mass-must-wheel": ({ unit, limit }) => ({
    text: `${unit} is a mass, which goes within ${limit}° of its facing: it must wheel first.`,
  }),
  "order-waits": says("An order is waiting for an answer."),
  "already-answered": says("That has been answered already."),
  "cannot-react": ({ unit }) => ({ text: `${unit} cannot fire that far.` }),
  "no-range": says("How far is it? Give the range."),
  "scenario-starts-afresh": says(
    "It starts afresh from here, without the turns that have been played.",
  ),
  "line-torn": ({ file }) => ({
    text: `${file} is cut short, so it opens at an earlier point than it was saved at. If you can, get the whole file again.`,
  }),
  "not-a-battle": ({ file }) => ({ text: `${file} is not a battle or a scenario.` }),
  "too-close": says("Some are too close to call: more battles would settle it."),
  "mostly-drawn": leadsTo("terms", TERMS),
  "try-other-terms": leadsTo("terms", TERMS, "Try other terms or ground, or better troops."),
};

/** The library spells a side as the battle does, which may be with no capital. */
function withCapitals(text: string, { side, other_side }: Facts): string {
  const names = [side, other_side];
  return text.replace(/[\p{L}\d-]+/gu, (word) =>
    names.includes(word) ? word.charAt(0).toUpperCase() + word.slice(1) : word,
  );
}

/** With no wording of its own, a sentence loses only its advice on what to type. */
export function worded(text: string, { key, facts = {} }: Marked, units: string[] = []): Worded {
  const own = WORDINGS[key ?? ""]?.(facts, units);
  const cause = facts.cause && `${facts.cause}`.replace(/[^?]$/, "$&.");
  return {
    cure: own?.cure,
    text: withCapitals(own?.text ?? (cause || `${facts.refusal ?? text}`), facts),
  };
}

export function eventsOf({ events = [] }: Pick<Reply, "events">, kind?: Event["kind"]): Worded[] {
  return events
    .filter((event) => !kind || event.kind === kind)
    .map((event) => worded(event.text, event, event.units))
    .filter(({ text }) => text);
}

/** Why a command failed, or why a preview says that it would. */
export function faultOf(reply: Preview | undefined): Worded | undefined {
  const text = reply?.error ?? (reply?.legal === false ? reply.reason : undefined);
  if (!reply || !text) return undefined;
  /* A file's fault names its rows, and what to write in them. */
  return reply.facts?.file && reply.key !== "not-a-battle" ? { text } : worded(text, reply);
}

export function textOf(sentences: Worded[]): string {
  return sentences.map(({ text }) => text).join(" ");
}
