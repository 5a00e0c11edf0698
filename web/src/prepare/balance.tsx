/** Finding the strength that would make a battle even, and giving a side that strength. */
import { useState } from "preact/hooks";
import type { Request } from "../engine/replies";
import { useAsk } from "../parts/asking";
import { Button, Choose } from "../parts/controls";
import { Answer } from "../parts/reply";
import { titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "../play/battle";

/** With no table, the sides are drawn up so many inches apart. */
const USUAL_RANGE = 36;

export function Balance({ battle: { link, state, give } }: { battle: Battle }) {
  const [picked, setPicked] = useState<string>();
  const [wanted, setWanted] = useState<{ request: Request; view: unknown }>();
  const side = picked ?? state.sides[1]?.side ?? "";
  const isCurrent = wanted?.view === link.view && wanted?.request.side === side;
  const asked = useAsk(link, isCurrent ? wanted?.request : undefined, wanted, AS_UMPIRE);
  const percent = Math.round(100 * ((!asked.waiting && asked.reply?.strength) || 1));
  const request = { command: "balance", forecast: true, side, range: !state.table && USUAL_RANGE };
  if (state.sides.length < 2) return null;
  return (
    <>
      <h2>Balance</h2>
      <Choose
        label="By changing the strength of"
        value={side}
        choices={state.sides.map(({ side }) => [side, titled(side)])}
        onChange={setPicked}
      />
      {percent === 100 ? (
        <Button
          icon="odds"
          disabled={asked.waiting}
          onClick={() => setWanted({ request, view: link.view })}
        >
          Find an even battle
        </Button>
      ) : (
        <Button kind="main" onClick={() => give({ command: "strength", side, percent })}>
          Make {titled(side)} {percent}% as strong
        </Button>
      )}
      {isCurrent && <Answer brief asked={asked} />}
    </>
  );
}
