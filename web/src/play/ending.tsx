/** The end of a battle, and the screen between two players of one phone. */

import type { LogEntry, State } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { Page, Sheet } from "../parts/frame";
import { Emblem } from "../parts/icons";
import { Odds } from "../parts/odds";
import { titled } from "../parts/words";
import { go } from "../route";
import type { Battle } from "./battle";
import { Doings } from "./doings";
import { whatIsDue } from "./units";

/** As in the sentence above the bars, where 49.9% must not read as a limit of 50. */
function roundedDown(shares: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(shares).map(([side, share]) => [side, Math.floor(share * 100 + 1e-9) / 100]),
  );
}

export function Ending({
  battle: { link, state, base },
  onClose,
}: {
  battle: Battle;
  onClose(): void;
}) {
  const lost = useLook(link, { command: "score" }, link.view)?.lost;
  return (
    <Sheet
      title="The battle is over"
      onClose={onClose}
      foot={
        <>
          <Button onClick={onClose}>See the field</Button>
          <Button
            kind="main"
            onClick={() => {
              onClose();
              go(`${base}/report`);
            }}
          >
            Read the report
          </Button>
        </>
      }
    >
      <div class="verdict stack centred">
        <Emblem />
        <p class="large">{whatIsDue(state)}</p>
        <p>{state.ending}</p>
      </div>
      {lost && <Odds reply={{ odds: { share_lost: roundedDown(lost) } }} />}
    </Sheet>
  );
}

export function Curtain({
  sides,
  due,
  lately,
  state,
  onTake,
}: {
  sides: string[];
  due: string | null;
  lately: LogEntry[];
  state: State;
  onTake(side: string): void;
}) {
  return (
    <Page
      kind="centred"
      foot={[...sides]
        .sort((a, b) => +(a === due) - +(b === due))
        .map((side) => (
          <Button key={side} kind={!due || side === due ? "main" : ""} onClick={() => onTake(side)}>
            I am {titled(side)}
          </Button>
        ))}
    >
      <Emblem />
      <h2 class="large">{due ? `Pass the phone to ${titled(due)}` : "Who has the phone?"}</h2>
      <p class="faint">Each side sees only its own hidden units, reserves and briefing.</p>
      {lately.length > 0 && <Doings log={lately} state={state} />}
    </Page>
  );
}
