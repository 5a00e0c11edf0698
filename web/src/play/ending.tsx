/** The end of a battle. */
import { Local } from "../link/local";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { Emblem } from "../parts/icons";
import { Odds } from "../parts/odds";
import { Sure } from "../parts/sure";
import { go } from "../route";
import { AS_UMPIRE, type Battle } from "./battle";
import { Peeks } from "./curtain";
import { whatIsDue } from "./units";

/** As in the sentence above the bars, where 49.9% must not read as a limit of 50. */
function roundedDown(shares: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(shares).map(([side, share]) => [side, Math.floor(share * 100 + 1e-9) / 100]),
  );
}

export function PlayAgain({ battle }: { battle: Battle }) {
  const { link, state, base, give, mayPeek } = battle;
  const again = async () => {
    if (!state.over && !(await mayPeek())) return;
    if (await give({ command: "restart" }, AS_UMPIRE)) go(base, base);
  };
  return link.mayUmpire && (state.turn || state.over) ? (
    <Sure
      doubt={() =>
        "The battle goes back to how it stood before its first turn, with fresh dice. Undo brings this game back."
      }
      onClick={again}
    >
      Play it again
    </Sure>
  ) : null;
}

export function Ending({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const { link, state, base } = battle;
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
      {link instanceof Local && <Peeks label={link.label} turn={state.turn} />}
      {lost && <Odds reply={{ odds: { share_lost: roundedDown(lost) } }} />}
      <PlayAgain battle={battle} />
    </Sheet>
  );
}
