/** How the battle is won, and what the players are told of it. */
import { useState } from "preact/hooks";
import type { Aim, Request } from "../engine/replies";
import { useLook } from "../parts/asking";
import { Button, Choose, Field, Fold, Form, Select, Send, Setter, Ticks } from "../parts/controls";
import { eventsOf } from "../parts/wording";
import { Lines, Sentences, titled } from "../parts/words";
import type { Battle } from "../play/battle";

const EDGES = ["north", "east", "south", "west"];
/** As the library names them: what each is for, and how a request says so. */
const STAKES: Record<string, [string, (name?: string) => Partial<Request>]> = {
  objective: ["Holding", (name) => ({ objective: true, name })],
  figures: ["Each figure that escapes", () => ({ escaped: true })],
  escaped: ["The escape of", (other) => ({ escaped: true, other })],
  lost: ["The loss of", (other) => ({ lost: true, other })],
};

interface Props {
  battle: Battle;
}

function stakeRequest({ side, kind, name }: Aim, points: string): Request {
  return { ...STAKES[kind]?.[1](name ?? undefined), command: "points", side, points };
}

function NewStake({ battle: { state, give }, side }: Props & { side: string }) {
  const [picked, setPicked] = useState("");
  const [points, setPoints] = useState("");
  const units = state.units.filter(({ parts }) => !parts.length);
  const aims: Aim[] = [
    ...Object.keys(state.objectives).map((name) => ({ side, kind: "objective", name })),
    { side, kind: "figures" },
    ...units.map(({ name, side: own }) => ({
      side,
      kind: own === side ? "escaped" : "lost",
      name,
    })),
  ];
  const aim = aims.find((each) => labelOf(each) === picked) ?? (aims[0] as Aim);
  return (
    <Form onSend={async () => (await give(stakeRequest(aim, points.trim()))) && setPoints("")}>
      <Select
        label="Points for"
        value={labelOf(aim)}
        groups={{ "": aims.map((each) => [labelOf(each), labelOf(each)]) }}
        onChange={setPicked}
      />
      <div class="row">
        <Field label="How many points" numeric value={points} onChange={setPoints} />
        <Send disabled={!points.trim()}>Add them</Send>
      </div>
    </Form>
  );
}

function labelOf({ kind, name }: Aim): string {
  return `${STAKES[kind]?.[0]} ${titled(name ?? "")}`.trim();
}

function SideTerms({ battle, side }: Props & { side: string }) {
  const { state, give } = battle;
  const aims = state.aims.filter((aim) => aim.side === side);
  const pointsOf = (kind: string) => `${aims.find((aim) => aim.kind === kind)?.points ?? ""}`;
  const edges = aims.find((aim) => aim.edges)?.edges ?? [];
  const breaks = state.breaks[side] ?? 100;
  const setEdges = async (edge: string[]) => {
    const cleared =
      edge.length > edges.length || (await give({ command: "escape", side, off: true }));
    if (cleared && edge.length) give({ command: "escape", side, edge });
  };
  return (
    <>
      <Setter
        label={`${titled(side)} breaks at this percentage lost`}
        hint="Only when all are lost"
        value={breaks < 100 ? `${breaks}` : ""}
        numeric
        onSet={(percent) =>
          give({ command: "victory", break: true, side, percent: percent || 100 })
        }
      />
      <Fold title={`Points and escapes, for ${titled(side)}`}>
        <Ticks
          label="It may escape by these edges"
          choices={EDGES}
          values={edges}
          onChange={setEdges}
        />
        <Setter
          label="Points that win at once"
          hint="None"
          value={pointsOf("victory")}
          numeric
          onSet={(number) =>
            give({
              command: "victory",
              points: true,
              side,
              ...(+number === 0 ? { none: true } : { number }),
            })
          }
        />
        <Setter
          label="Points to start with"
          hint="None"
          value={pointsOf("start")}
          numeric
          onSet={(number) => give({ command: "points", side, start: true, number: number || "0" })}
        />
        {aims.map(
          (aim) =>
            aim.kind in STAKES && (
              <Setter
                key={labelOf(aim)}
                label={`Points for: ${labelOf(aim)}`}
                value={`${aim.points}`}
                numeric
                onSet={(points) => give(stakeRequest(aim, points || "0"))}
              />
            ),
        )}
        <NewStake battle={battle} side={side} />
      </Fold>
    </>
  );
}

function Objectives({ battle: { state, give } }: Props) {
  return (
    <Fold title="Objectives">
      {Object.keys(state.objectives).map((name) => (
        <Button
          key={name}
          icon="bin"
          onClick={() => give({ command: "objective", name, off: true })}
        >
          Drop {titled(name)}
        </Button>
      ))}
      {state.table ? (
        <p class="faint">To add one, put it on the table under Ground.</p>
      ) : (
        <Setter
          label="A new objective"
          hint="The ford"
          verb="Add"
          onSet={(name) => give({ command: "objective", name })}
        />
      )}
    </Fold>
  );
}

function Briefings({ battle: { link, state, give } }: Props) {
  const [picked, setPicked] = useState("all");
  const side = state.sides.find((each) => `side ${each.side}` === picked)?.side;
  const whom = { command: "briefing", side, umpire: picked === "umpire" };
  const told = useLook(link, whom, link.view, true)?.briefing ?? [];
  const readers = state.sides.map((each) => [`side ${each.side}`, titled(each.side)] as const);
  return (
    <Fold title="Briefings">
      <Choose
        label="For"
        value={picked}
        choices={[["all", "Everyone"], ...readers, ["umpire", "The umpire"]]}
        onChange={setPicked}
      />
      <Lines lines={told} />
      <Setter label="Another paragraph" verb="Add" onSet={(text) => give({ ...whom, text })} />
      {told.length > 0 && (
        <Button icon="bin" onClick={() => give({ ...whom, off: true })}>
          Take this briefing away
        </Button>
      )}
    </Fold>
  );
}

export function Terms({ battle }: Props) {
  const { link, state, give } = battle;
  const terms = useLook(link, { command: "victory" }, link.view, true);
  const lastTurn = (number: string | number, side: string | null) =>
    give({
      command: "victory",
      turns: true,
      ...(number ? { number, side: side || undefined } : { none: true }),
    });
  const { last_turn } = state;
  return (
    <>
      <div class="stack">
        <h2>Victory</h2>
        <Setter
          label="The last turn"
          hint="None"
          value={`${last_turn ?? ""}`}
          numeric
          onSet={(number) => lastTurn(number, state.wins_ties)}
        />
        {last_turn && (
          <Choose
            label="If it is level then"
            value={state.wins_ties ?? ""}
            choices={[
              ["", "A draw"],
              ...state.sides.map(({ side }) => [side, `Won by ${titled(side)}`] as const),
            ]}
            onChange={(side) => lastTurn(last_turn, side)}
          />
        )}
        {state.sides.map(({ side }) => (
          <SideTerms key={side} battle={battle} side={side} />
        ))}
        <Objectives battle={battle} />
        <Briefings battle={battle} />
      </div>
      <div class="stack">
        <h2>As it stands</h2>
        <Sentences of={eventsOf(terms ?? {})} />
        {Object.keys(state.breaks).length > 0 && (
          <Button onClick={() => give({ command: "victory", off: true })}>Play with no end</Button>
        )}
      </div>
    </>
  );
}
