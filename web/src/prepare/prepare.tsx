/** Setting a battle up. All of it is done as the umpire, who sees both sides' secrets. */
import { useState } from "preact/hooks";
import type { State } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button, Pick } from "../parts/controls";
import { Page } from "../parts/frame";
import { AS_UMPIRE, type Battle } from "../play/battle";
import { Forces } from "./forces";
import { Game } from "./game";
import { Ground } from "./ground";
import { Rulings } from "./rulings";

const PARTS = { forces: Forces, ground: Ground, rules: Rulings, game: Game };

export function Prepare({ battle }: { battle: Battle }) {
  const { link } = battle;
  const [part, setPart] = useState<keyof typeof PARTS>("forces");
  const [warned, setWarned] = useState(link.seat.role === "umpire");
  const whole = useLook(
    link,
    link.seat.role === "umpire" ? undefined : { command: "state" },
    link.view,
    true,
  ) as State | undefined;
  if (!warned)
    return (
      <Page kind="centred">
        <h2 class="large">The umpire's desk</h2>
        <p>It shows every unit, hidden ones and reserves too.</p>
        <Button kind="main" onClick={() => setWarned(true)}>
          Look as the umpire
        </Button>
      </Page>
    );
  const Part = PARTS[part];
  return (
    <Page kind="halves">
      <div class="across">
        <Pick
          quiet
          label="What to prepare"
          value={part}
          choices={Object.keys(PARTS)}
          onChange={(key) => setPart(key as typeof part)}
        />
      </div>
      <Part
        battle={{
          ...battle,
          state: whole ?? battle.state,
          give: (request) => battle.give(request, AS_UMPIRE),
        }}
      />
    </Page>
  );
}
