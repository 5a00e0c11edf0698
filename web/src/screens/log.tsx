/** The game so far, the latest first. */
import { useState } from "preact/hooks";
import type { State } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button, Setter } from "../parts/controls";
import { Page } from "../parts/frame";
import type { Battle } from "../play/battle";
import { Doings } from "../play/doings";

const AT_A_TIME = 100;

export function Log({ battle: { link, state, give, log: latest } }: { battle: Battle }) {
  const [count, setCount] = useState(AT_A_TIME);
  const log = useLook(link, { command: "log", count }, link.view)?.log ?? latest;
  const whole = useLook(
    link,
    link.mayUmpire && link.seat.role !== "umpire" ? { command: "state" } : undefined,
    link.view,
    true,
  ) as State | undefined;
  return (
    <Page>
      {(whole ?? state).can_redo && (
        <Button onClick={() => give({ command: "redo" }, { asUmpire: !state.can_redo })}>
          Redo what was undone
        </Button>
      )}
      {link.seat.role !== "spectator" && (
        <Setter
          label="A note for the log"
          verb="Add"
          onSet={(text) => give({ command: "note", text })}
        />
      )}
      {!log.length && (
        <p class="faint">
          Nothing has happened yet. Every order will be listed here, with its dice.
        </p>
      )}
      {log.length > 0 && <Doings full log={log} state={state} />}
      {(log[0]?.number ?? 1) > 1 && (
        <Button onClick={() => setCount(count + 5 * AT_A_TIME)}>Earlier</Button>
      )}
    </Page>
  );
}
