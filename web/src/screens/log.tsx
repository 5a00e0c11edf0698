/** The game so far, the latest first. */
import { useState } from "preact/hooks";
import type { State } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { Page } from "../parts/frame";
import { Said } from "../parts/words";
import { AS_UMPIRE, type Battle } from "../play/battle";
import { sideNumber } from "../play/units";

const AT_A_TIME = 100;

export function Log({ battle: { link, state, give, log: latest } }: { battle: Battle }) {
  const [count, setCount] = useState(AT_A_TIME);
  const log = useLook(link, `log ${count}`, link.view)?.log ?? latest;
  const whole = useLook(
    link,
    link.mayUmpire && link.seat.role !== "umpire" ? "state" : undefined,
    link.view,
    true,
  ) as State | undefined;
  return (
    <Page>
      {(whole ?? state).can_redo && (
        <Button onClick={() => give("redo", AS_UMPIRE)}>Redo what was undone</Button>
      )}
      {!log.length && (
        <p class="faint">
          Nothing has happened yet. Every order will be listed here, with its dice.
        </p>
      )}
      {log.length > 0 && (
        <ol class="log">
          {[...log].reverse().map(({ command, summary, dice, reason, side, turn }, at, all) => (
            <li key={log.length - at}>
              {turn !== all[at - 1]?.turn && <h2>{turn ? `Turn ${turn}` : "The set-up"}</h2>}
              <div class={side ? `side-${sideNumber(state, side)}` : ""}>
                <p>
                  {reason && <i>{reason} </i>}
                  <Said text={summary} />
                </p>
                <small>
                  <code>{command}</code>
                  {dice && ` dice ${dice}`}
                </small>
              </div>
            </li>
          ))}
        </ol>
      )}
      {log.length >= count / 2 && (
        <Button onClick={() => setCount(count + 5 * AT_A_TIME)}>Earlier</Button>
      )}
    </Page>
  );
}
