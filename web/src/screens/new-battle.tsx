/** Choosing a scenario, and how to play it. */
import { useEffect, useState } from "preact/hooks";
import { SPECTATOR } from "../engine/messages";
import type { Parcel, Reply, Request, State } from "../engine/replies";
import { download } from "../files";
import { Copy, scratch } from "../link/copy";
import { Local } from "../link/local";
import { dropScenario, type Label, ownScenarios } from "../link/shelf";
import { BattleMap } from "../map/map";
import { useLook } from "../parts/asking";
import { Button, Entry, Field, Pick } from "../parts/controls";
import { Bar, Page, Sheet } from "../parts/frame";
import { StorageRisk } from "../parts/keeping";
import { Sure } from "../parts/sure";
import { eventsOf, faultOf } from "../parts/wording";
import { counted, Lines, Problem, Sentences, titled } from "../parts/words";
import { LEVELS, TURNS } from "../prepare/game";
import { OpenFile } from "../prepare/opening";
import { go } from "../route";
import { setting } from "../settings";
import { ownPath } from "./table";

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

const LEARNING = "skirmish";
const RULES = {
  on: [
    "For pitched battles",
    "The published rules, with our rulings that make numbers, walls and squares count.",
  ],
  off: ["As written", "The published rules alone, which were made for small units."],
} as const;

function RulesChoice({ value, onChange }: { value: string; onChange(value: string): void }) {
  return (
    <>
      <Pick
        label="Which rules?"
        value={value}
        choices={Object.entries(RULES).map(([key, [label]]) => [key, label])}
        onChange={onChange}
      />
      <p class="faint">{RULES[value as keyof typeof RULES]?.[1]}</p>
    </>
  );
}

function ruling(name: string, definition: string): Request {
  return { command: "rule", name, definition };
}

/** Opens a battle that begins as the copy and these requests leave it; or gives the failure. */
async function begin(
  copy: Copy,
  requests: Request[],
  label: Partial<Label>,
  screen = "",
): Promise<Reply> {
  for (const request of [...requests, { command: "checkpoint" }]) {
    const reply = await copy.run(request);
    if (reply.error) return reply;
  }
  const adopted = await Local.adopt(copy, label);
  if (adopted.id) go(`/battle/${adopted.id}${screen}`, "/");
  return adopted;
}

function FromNothing({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("My battle");
  const [rules, setRules] = useState("");
  const [reply, setReply] = useState<Reply>();
  const start = async () =>
    setReply(
      await begin(
        new Copy(),
        rules === "on" ? [ruling("pitched-battles", rules)] : [],
        { name: name.trim() || "My battle" },
        "/prepare",
      ),
    );
  return (
    <Sheet
      title="Build your own"
      onClose={onClose}
      foot={
        <Button kind="main" disabled={!rules} onClick={start}>
          {rules ? "Add the forces" : "Choose the rules first"}
        </Button>
      }
    >
      <Problem of={faultOf(reply)} />
      <Field label="Call it" value={name} onChange={setName} />
      <RulesChoice value={rules} onChange={setRules} />
    </Sheet>
  );
}

export function Scenarios() {
  const listing = useLook(scratch, { command: "scenario" });
  const [own, setOwn] = useState<Parcel[]>([]);
  const [building, setBuilding] = useState(false);
  useEffect(() => {
    ownScenarios().then(setOwn, () => {});
  }, []);
  return (
    <Page>
      <Problem of={faultOf(listing)} />
      <div class="row">
        <Button icon="pencil" onClick={() => setBuilding(true)}>
          Build your own
        </Button>
        <OpenFile label="Open a file" />
      </div>
      <StorageRisk />
      <h2>Or take a scenario</h2>
      {own.map(({ name }) => (
        <Entry key={name} to={ownPath(name)} title={name} about="Your own" />
      ))}
      {listing?.scenarios?.map(({ name, title, subtitle }) => (
        <Entry
          key={name}
          to={`/new/${name}`}
          title={title}
          about={name === LEARNING ? "Five minutes, with tips as you go" : titled(subtitle)}
        />
      ))}
      {building && <FromNothing onClose={() => setBuilding(false)} />}
    </Page>
  );
}

interface SetUp {
  copy: Copy;
  reply: Reply;
  title: string;
  file?: Parcel;
  /** As a spectator may know it. */
  state?: State;
  /** The value of each ruling. */
  rules: Record<string, string>;
}

async function setUp(name: string, isOwn: boolean): Promise<SetUp> {
  const copy = new Copy();
  const file = isOwn
    ? (await ownScenarios().catch(() => [])).find((own) => own.name === name)
    : undefined;
  if (isOwn && !file)
    return {
      copy,
      title: name,
      rules: {},
      reply: { error: "That scenario is not in this browser." },
    };
  const reply = await (file
    ? copy.read({ command: "scenario" }, { ...file, name: `${name}.scenario` })
    : copy.run({ command: "scenario", name }));
  const state = (await copy.look({ command: "state" }, {}, SPECTATOR)) as unknown as State;
  const { scenarios } = await copy.look({ command: "scenario" });
  const { rulings = [] } = await copy.look({ command: "rule" });
  return {
    copy,
    reply,
    file,
    title: (!isOwn && scenarios?.find((each) => each.name === name)?.title) || name,
    state: reply.error ? undefined : state,
    rules: Object.fromEntries(rulings.map(({ name, value }) => [name, value])),
  };
}

function Owning({ file }: { file: Parcel }) {
  return (
    <div class="row">
      <Button icon="file" onClick={() => download({ ...file, name: `${file.name}.scenario` })}>
        Export
      </Button>
      <Sure
        doubt={() => "It will be gone from this browser for good."}
        onClick={() => dropScenario(file.name).then(() => go("/new", "/"))}
      >
        Delete this scenario
      </Sure>
    </div>
  );
}

function Choices({
  name,
  setUp: { copy, reply, title, file, state, rules },
}: {
  name: string;
  setUp: SetUp & { state: State };
}) {
  const isLearning = name === LEARNING && !file;
  const sides = state.sides.map(({ side }) => side);
  const ways = Object.entries(WAYS).filter(([way]) => state.table || way === "figures");
  const [way, setWay] = useState<Way>(isLearning ? "computer" : "figures");
  const [side, setSide] = useState(sides[0] ?? "");
  const [level, setLevel] = useState("drill");
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [called, setCalled] = useState(title);
  const [failure, setFailure] = useState<Reply>();
  const inForce = (rule: string) => chosen[rule] ?? (rules[rule] === "on" ? "on" : "off");

  const rulings = Object.entries(chosen).flatMap(([rule, value]) =>
    value === rules[rule] ? [] : ruling(rule, value),
  );
  /** One that is to be changed first keeps its map. */
  const start = async (screen?: string) => {
    const unmapped = way === "figures" && !!state.table && !screen;
    const requests: Request[] = [
      ...rulings,
      ...(state.sides.some(({ computer }) => computer) ? [{ command: "computer", off: true }] : []),
      ...(unmapped ? [{ command: "table", off: true }] : []),
      ...sides.flatMap((other) =>
        way === "computer" && other !== side ? { command: "computer", side: other, level } : [],
      ),
      ...(setting("dice") === "own"
        ? [{ command: "dice", side: way === "computer" ? side : sides, ask: true }]
        : []),
    ];
    const label = {
      name: called.trim() || title,
      passing: way === "passing",
      coached: isLearning,
      unmapped,
    };
    setFailure(await begin(new Copy(copy.file), requests, label, screen));
  };

  return (
    <Page
      kind="halves"
      foot={
        <Button kind="main" icon="flag" onClick={() => start()}>
          Take the field
        </Button>
      }
    >
      <div class="stack">
        <Problem of={faultOf(failure)} />
        <Pick
          label="How will you play?"
          value={way}
          choices={ways.map(([key, [label]]) => [key, label])}
          onChange={(key) => setWay(key as Way)}
        />
        <p class="faint">{WAYS[way][1]}</p>
        {way === "computer" && (
          <>
            <Pick
              label="Your side"
              value={side}
              choices={sides.map((each) => [each, titled(each)])}
              onChange={setSide}
            />
            <Pick label="The computer's level" value={level} choices={LEVELS} onChange={setLevel} />
          </>
        )}
        <RulesChoice
          value={inForce("pitched-battles")}
          onChange={(value) => setChosen({ ...chosen, "pitched-battles": value })}
        />
        <Pick
          label="Turns"
          value={inForce("phases")}
          choices={TURNS}
          onChange={(phases) => setChosen({ ...chosen, phases })}
        />
        <Field label="Call it" value={called} onChange={setCalled} />
      </div>
      <div class="stack">
        <h2>The situation</h2>
        <Lines lines={state.briefing} />
        {state.table && <BattleMap state={state} ground={state.table} />}
        <Lines
          kind="faint"
          lines={reply.forces?.map(
            ({ side, figures }) => `${titled(side)}: ${counted(figures, "figure")} in view.`,
          )}
        />
        <Lines kind="faint" lines={reply.terms} />
        {file && (
          <Sentences
            of={eventsOf(reply, "notice").filter(({ text }) => !reply.terms?.includes(text))}
            kind="faint"
          />
        )}
        <Button icon="pencil" onClick={() => start("/prepare")}>
          Change or balance it
        </Button>
        {file && <Owning file={file} />}
      </div>
    </Page>
  );
}

export function Scenario({ name, isOwn }: { name: string; isOwn: boolean }) {
  const [ready, setReady] = useState<SetUp>();
  useEffect(() => {
    setUp(name, isOwn).then(setReady);
  }, []);
  return (
    <>
      <Bar title={ready?.title ?? "Opening…"} back="/new" />
      {ready?.state ? (
        <Choices name={name} setUp={{ ...ready, state: ready.state }} />
      ) : (
        <Page>
          <div aria-busy={!ready}>
            <Problem of={faultOf(ready?.reply)} />
          </div>
          {ready?.file && <Owning file={ready.file} />}
        </Page>
      )}
    </>
  );
}
