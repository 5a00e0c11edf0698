/** Entries of the log, the latest first. */
import type { LogEntry, State } from "../engine/replies";
import { eventsOf, textOf } from "../parts/wording";
import { Said, titled } from "../parts/words";
import { sideNumber } from "./units";

/** For the orders whose own sentences tell only what came of them. */
const VERBS: Record<string, string> = {
  fire: "fires",
  volley: "volleys",
  react: "fires in reaction",
  charge: "charges",
  steal: "charges from hiding",
  melee: "fights",
  pursue: "pursues",
};
const OF_THE_TURN: Record<string, string> = {
  phase: "The phase is over.",
  done: "The phase is over.",
};

/** Who did what, and what came of it. */
export function storyOf(entry: LogEntry): string {
  const { kind, unit, reason, summary, events, taken_back } = entry;
  const came = events.length ? textOf(eventsOf(entry)) : summary;
  if (taken_back) return `An order was taken back${events.length ? `: ${came}` : "."}`;
  const verb = VERBS[kind ?? ""];
  const opening = reason ?? (unit && verb ? `${titled(unit)} ${verb}.` : "");
  return `${opening} ${came}`.trim() || (OF_THE_TURN[kind ?? ""] ?? "");
}

/** In full, they have their turns, their commands and their dice. */
export function Doings({ log, state, full }: { log: LogEntry[]; state: State; full?: boolean }) {
  return (
    <ol class="log">
      {[...log].reverse().map((entry, at, all) => (
        <li key={entry.number}>
          {full && entry.turn !== all[at - 1]?.turn && (
            <h2>{entry.turn ? `Turn ${entry.turn}` : "The set-up"}</h2>
          )}
          <div class={entry.side ? `side-${sideNumber(state, entry.side)}` : ""}>
            {entry.plan && <p class="reason">{entry.plan}</p>}
            <p>
              <Said text={storyOf(entry)} />
            </p>
            {full && (
              <small>
                <code>{entry.command}</code>
                {entry.dice && ` dice ${entry.dice}`}
              </small>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
