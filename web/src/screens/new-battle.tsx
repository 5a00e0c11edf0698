/** Choosing a scenario, and how to play it. */
import { useEffect, useState } from "preact/hooks";
import { SPECTATOR } from "../engine/messages";
import type { Listed, Reply, Request, State } from "../engine/replies";
import { Copy, scratch } from "../link/copy";
import { Local } from "../link/local";
import { BattleMap } from "../map/map";
import { useLook } from "../parts/asking";
import { Button, Entry, Field, Pick } from "../parts/controls";
import { Bar, Page } from "../parts/frame";
import { counted, Lines, Problem, plain, titled } from "../parts/words";
import { LEVELS, TURNS } from "../prepare/game";
import { go } from "../route";

const WAYS = {
  figures: [
    "With figures",
    "You move the figures, measure, and say who is in cover. The phone keeps the books and rolls. It asks who holds each objective before the end.",
  ],
  computer: [
    "Against the computer",
    "On the map. The computer takes the other side, and says why it does what it does.",
  ],
  passing: ["Passing the phone", "On the map. Each side sees only what it may know."],
  umpire: ["As umpire", "On the map, seeing everything and moving both sides."],
} as const;
type Way = keyof typeof WAYS;

async function begin(
  requests: Request[],
  name: string,
  passing: boolean,
  screen = "",
): Promise<string | undefined> {
  const copy = new Copy();
  for (const request of requests) {
    const { error } = await copy.run(request);
    if (error) return error;
  }
  const { id, error } = await Local.adopt(copy, name, passing);
  if (id) go(`/battle/${id}${screen}`, "/");
  return error;
}

export function Scenarios() {
  const listing = useLook(scratch, { command: "scenario" });
  const [problem, setProblem] = useState<string>();
  return (
    <>
      <Bar title="New battle" back="/" />
      <Page>
        <Problem text={problem ?? listing?.error} />
        <Button
          icon="pencil"
          onClick={async () => setProblem(await begin([], "My battle", false, "/prepare"))}
        >
          Build your own
        </Button>
        <h2>Or take a scenario</h2>
        {listing?.scenarios?.map(({ name, title, subtitle }) => (
          <Entry key={name} to={`/new/${name}`} title={title} about={titled(subtitle)} />
        ))}
      </Page>
    </>
  );
}

/** The set-up as a spectator may know it. */
function usePreview(scenario: string) {
  const [preview, setPreview] = useState<{ reply: Reply; state?: State; listed?: Listed }>();
  useEffect(() => {
    const copy = new Copy();
    copy.run({ command: "scenario", name: scenario }).then(async (reply) => {
      const state = await copy.look({ command: "state" }, {}, SPECTATOR);
      const { scenarios } = await copy.look({ command: "scenario" });
      const listed = scenarios?.find(({ name }) => name === scenario);
      setPreview({ reply, listed, state: reply.error ? undefined : (state as unknown as State) });
    });
  }, [scenario]);
  return preview;
}

export function Scenario({ name }: { name: string }) {
  const { reply, state, listed } = usePreview(name) ?? {};
  const [way, setWay] = useState<Way>("figures");
  const [mine, setMine] = useState<string>();
  const [level, setLevel] = useState("drill");
  const [turns, setTurns] = useState("off");
  const [called, setCalled] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const title = listed?.title ?? plain(name);
  const sides = state?.sides.map(({ side }) => side) ?? [];
  const side = mine ?? sides[0] ?? "";

  const start = async () => {
    const requests = [
      { command: "scenario", name },
      ...(turns === "on" ? [{ command: "rule", name: "phases", definition: "on" }] : []),
      ...(way === "figures" ? [{ command: "table", off: true }] : []),
      ...(way === "computer"
        ? sides
            .filter((other) => other !== side)
            .map((other) => ({ command: "computer", side: other, level }))
        : []),
      { command: "checkpoint" },
    ];
    setBusy(true);
    setProblem(await begin(requests, called?.trim() || title, way === "passing"));
    setBusy(false);
  };

  return (
    <>
      <Bar title={title} back="/new" />
      <Page
        kind="halves"
        foot={
          <Button kind="main" icon="flag" disabled={!state || busy} onClick={start}>
            Take the field
          </Button>
        }
      >
        <div class="stack">
          <Problem text={problem ?? reply?.error} />
          <Pick
            label="How will you play?"
            value={way}
            choices={Object.entries(WAYS).map(([key, [label]]) => [key, label])}
            onChange={(key) => setWay(key as Way)}
          />
          <p class="faint">{WAYS[way][1]}</p>
          {way === "computer" && (
            <>
              <Pick
                label="Your side"
                value={side}
                choices={sides.map((each) => [each, titled(each)])}
                onChange={setMine}
              />
              <Pick
                label="The computer's level"
                value={level}
                choices={LEVELS}
                onChange={setLevel}
              />
            </>
          )}
          <Pick label="Turns" value={turns} choices={TURNS} onChange={setTurns} />
          <Field label="Call it" value={called ?? title} onChange={setCalled} />
        </div>
        <div class="stack">
          <h2>The situation</h2>
          <Lines lines={state?.briefing} />
          {state?.table && <BattleMap state={state} ground={state.table} />}
          <Lines
            kind="faint"
            lines={reply?.forces?.map(
              ({ side, figures }) => `${titled(side)}: ${counted(figures, "figure")}.`,
            )}
          />
          <Lines kind="faint" lines={reply?.terms} />
        </div>
      </Page>
    </>
  );
}
