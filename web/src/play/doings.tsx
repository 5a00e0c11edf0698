/** Entries of the log, the latest first. */
import type { LogEntry, State } from "../engine/replies";
import { Said } from "../parts/words";
import { sideNumber } from "./units";

/** In full, they have their turns and dice. */
export function Doings({ log, state, full }: { log: LogEntry[]; state: State; full?: boolean }) {
  return (
    <ol class="log">
      {[...log].reverse().map(({ number, command, summary, dice, reason, side, turn }, at, all) => (
        <li key={number}>
          {full && turn !== all[at - 1]?.turn && <h2>{turn ? `Turn ${turn}` : "The set-up"}</h2>}
          <div class={side ? `side-${sideNumber(state, side)}` : ""}>
            <p>
              {reason && <i>{reason} </i>}
              <Said text={summary} />
            </p>
            {(full || !reason) && (
              <small>
                <code>{command}</code>
                {full && dice && ` dice ${dice}`}
              </small>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
