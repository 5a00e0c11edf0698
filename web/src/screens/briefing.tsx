/** What the sides are fighting for and how they stand; and what a player may say of that. */
import { useLook } from "../parts/asking";
import { Button, Choose, Setter } from "../parts/controls";
import { Page } from "../parts/frame";
import { Told } from "../parts/reply";
import { Sure } from "../parts/sure";
import { Lines, titled } from "../parts/words";
import { type Battle, commands } from "../play/battle";
import { sideDue } from "../play/units";
import { go } from "../route";

function Sayings({ battle }: { battle: Battle }) {
  const { link, state, base, give } = battle;
  const sides = state.sides.map(({ side }) => [side, titled(side)] as const);
  const due = sideDue(state);
  const thenPlay = async (done: Promise<boolean>) => (await done) && go(base, base);
  const armyMorale =
    useLook(link, { command: "rule", name: "army-morale" }, link.view)?.rulings?.[0]?.value ===
    "on";
  return (
    <>
      {Object.entries(state.table ? {} : state.objectives).map(([name, holder]) => (
        <Choose
          key={name}
          label={`Who holds ${titled(name)}?`}
          value={holder ?? ""}
          choices={[["", "Nobody"], ...sides]}
          onChange={(side) =>
            give({ command: "objective", name, held: true, ...(side ? { side } : { none: true }) })
          }
        />
      ))}
      {armyMorale &&
        link.seat.role === "umpire" &&
        sides.map(([side, name]) => (
          <Setter
            key={side}
            label={`Army morale of ${name}: its dice`}
            hint="4d6+2"
            verb="Roll"
            onSet={(roll) => give({ command: "army-morale", side, roll })}
          />
        ))}
      {state.table && due && commands(battle, due) && (
        <Button onClick={() => thenPlay(give({ command: "auto" }))}>
          Let the computer play this go
        </Button>
      )}
      {sides.map(
        ([side, name]) =>
          state.turn > 0 &&
          commands(battle, side) && (
            <Sure
              key={side}
              doubt={() => `The battle ends, and ${name} has lost.`}
              onClick={() => thenPlay(give({ command: "concede", side }))}
            >
              {`Concede for ${name}`}
            </Sure>
          ),
      )}
    </>
  );
}

export function Briefing({ battle }: { battle: Battle }) {
  const { link, state } = battle;
  const score = useLook(link, { command: "score" }, link.view);
  const parts = useLook(link, { command: "briefing" }, link.view)?.parts;
  return (
    <Page>
      <h2>Briefing</h2>
      {parts?.map((part) => (
        <section key={part.for} class="stack">
          {part.for && <h3>Secret: for {titled(part.for)} only</h3>}
          <Lines lines={part.paragraphs} />
        </section>
      ))}
      {parts?.length === 0 && <p class="faint">This battle has none.</p>}
      <h2>Score</h2>
      {score && <Told reply={score} />}
      {!state.over && link.seat.role !== "spectator" && <Sayings battle={battle} />}
    </Page>
  );
}
