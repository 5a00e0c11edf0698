/** Setting a battle up. All of it is done as the umpire, who sees both sides' secrets. */
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { State } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { Page } from "../parts/frame";
import { AS_UMPIRE, type Battle } from "../play/battle";

interface Props {
  battle: Battle;
  menu: ComponentChildren;
  Part: ComponentType<{ battle: Battle }>;
}

export function Prepare({ battle, menu, Part }: Props) {
  const { link } = battle;
  const isUmpire = link.seat.role === "umpire";
  const [warned, setWarned] = useState(isUmpire);
  const whole = useLook(link, isUmpire ? undefined : { command: "state" }, link.view, true) as
    | State
    | undefined;
  if (!warned)
    return (
      <Page kind="centred">
        <h2 class="large">The umpire's desk</h2>
        <p>It shows every unit, hidden ones and reserves too.</p>
        <Button kind="main" onClick={() => battle.mayPeek("looked as the umpire").then(setWarned)}>
          Look as the umpire
        </Button>
      </Page>
    );
  return (
    <Page kind="halves">
      {menu}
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
