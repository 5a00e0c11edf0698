/** Chances, as bars and columns. */
import type { Interval, Reply } from "../engine/replies";
import { percent, plain } from "./words";

const NAMES: Record<string, Record<string, string>> = {
  result: {
    none: "No effect",
    balked: "Will not charge",
    fled: "Defender flees",
    short: "Falls short",
  },
  passed: { true: "Passes", false: "Fails" },
  winner: { none: "Neither" },
};
const HEADINGS: Record<string, string> = {
  passed: "The test",
  confidence: "Confidence afterwards",
  distance: "Inches",
  chooser: "Chooses who starts",
};
const MOST_COLUMNS = 9;
const THIN = 0.02;

interface Outcome {
  name: string;
  chances: Record<string, number>;
  mean?: number;
  intervals?: Record<string, Interval>;
}

function Bars({ name, chances, intervals }: Outcome) {
  const names = new Map(Object.entries(NAMES[name] ?? {}));
  return (
    <ul class="bars">
      {Object.entries(chances).map(([value, chance]) => (
        <li key={value}>
          <span>{names.get(value) ?? plain(value)}</span>
          <span class="track">
            <i style={{ width: `${100 * chance}%` }} />
          </span>
          <b>{percent(chance)}</b>
          {intervals?.[value] && <small>{intervals[value].map(percent).join(" to ")}</small>}
        </li>
      ))}
    </ul>
  );
}

/** Thin tails join the columns at the ends, and too many values share columns. */
function columnsOf(chances: Record<string, number>): [string, number][] {
  const rows = Object.entries(chances)
    .map(([value, chance]): [number, number] => [Number(value), chance])
    .sort((a, b) => a[0] - b[0]);
  const likeliest = rows.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const thick = rows.map(([, chance]) => chance >= THIN * likeliest);
  const [first, last] = [thick.indexOf(true), thick.lastIndexOf(true)];
  const each = Math.ceil((last - first + 1) / MOST_COLUMNS);
  const columns: [string, number][] = [];
  for (let at = first; at <= last; at += each) {
    const share = rows.slice(at === first ? 0 : at, at + each > last ? undefined : at + each);
    const [low, high] = [share[0]?.[0], share.at(-1)?.[0]];
    const label = low === high ? `${low}` : at + each > last ? `${low}+` : `${low}–${high}`;
    columns.push([label, share.reduce((sum, [, chance]) => sum + chance, 0)]);
  }
  return columns;
}

function Columns({ chances }: Outcome) {
  const columns = columnsOf(chances);
  const tallest = Math.max(...columns.map(([, chance]) => chance));
  return (
    <ul class="columns">
      {columns.map(([label, chance]) => (
        <li key={label}>
          <span>{label}</span>
          <i style={{ height: `${(2 * chance) / tallest}rem` }} />
          <b>{percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

/** The one or two figures on which a player decides. */
export function gistOf({ odds = {}, means = {} }: Reply): string {
  const chance = (outcome: string, value: string) => percent(odds[outcome]?.[value] ?? 0);
  if (odds.winner)
    return `Wins ${chance("winner", "attacker")}, loses ${chance("winner", "defender")}`;
  if (odds.hull_lost) return `${means.hull_lost?.toFixed(1)} hull lost on average`;
  if (odds.casualties)
    return `Effective ${chance("result", "effective")}, and ${means.casualties?.toFixed(1)} down on average`;
  return odds.passed?.false ? `Passes ${chance("passed", "true")}` : "";
}

/** Those that the library thinks matter. */
export function Odds({ reply }: { reply: Reply }) {
  const { odds = {}, means, intervals } = reply;
  return (
    <div class="odds">
      {(reply.focus ?? Object.keys(odds)).map((name) => {
        const outcome = {
          name,
          chances: odds[name] ?? {},
          mean: means?.[name],
          intervals: intervals?.[name],
        };
        return (
          <figure key={name}>
            <figcaption>
              {HEADINGS[name] ?? plain(name)}
              {outcome.mean !== undefined && <span>{outcome.mean.toFixed(1)} on average</span>}
            </figcaption>
            {outcome.mean === undefined ? <Bars {...outcome} /> : <Columns {...outcome} />}
          </figure>
        );
      })}
      {reply.exact === false && <p class="faint">Sampled, not exact. Intervals are 95%.</p>}
    </div>
  );
}
