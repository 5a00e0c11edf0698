/** Orders that wait: the sheet of whoever is asked, and what the others see meanwhile. */
import { useState } from "preact/hooks";
import type { Asking, Request } from "../engine/replies";
import { Button, Choose, Fold, Tick } from "../parts/controls";
import { DieFace, DieKeys, LastStage, lastStages, Steps } from "../parts/dice";
import { useDraft } from "../parts/draft";
import { Scroll, Sheet } from "../parts/frame";
import { RangePad } from "../parts/range";
import { Sure } from "../parts/sure";
import { titled } from "../parts/words";
import { type Battle, isMates } from "./battle";
import { nameOfAsked } from "./units";

const DICE_SHOWN = 7;

/** On one phone every question is put to whoever holds it. */
export function isAskedOfMe(battle: Battle, asking: Asking): boolean {
  const { link } = battle;
  return !link.shared || (asking.side === link.seat.side && !isMates(battle, asking));
}

interface Props {
  battle: Battle;
  asking: Asking;
  onClose(): void;
}

function answerer({ battle: { link, give }, asking }: Props) {
  const isAnothers = !link.shared && link.seat.role !== "umpire" && asking.side !== link.seat.side;
  const how = asking.player ? { asUmpire: true } : { asSide: isAnothers ? asking.side : null };
  return (words: Partial<Request>) =>
    give({ ...words, command: "answer", question: true, number: asking.question }, how);
}

function SoFar({ asking: { reason, title, steps } }: { asking: Asking }) {
  return (
    <>
      <p>
        <b>{title}.</b> {reason}
      </p>
      {steps.length > 0 && (
        <Fold title="So far">
          <Steps steps={steps} />
        </Fold>
      )}
    </>
  );
}

function DiceAnswer(props: Props) {
  const { battle, asking, onClose } = props;
  const { faces = [], purpose, steps } = asking;
  const [{ rolled }, amend] = useDraft(`${battle.base} question ${asking.question}`, {
    rolled: [] as number[],
  });
  const answer = answerer(props);
  const next = faces[rolled.length];
  const send = () => answer({ rolled: rolled.join(" ") });
  const leave = () =>
    answer(rolled.length ? { rolled: `${rolled.join(" ")} auto` } : { auto: true });
  const first = Math.max(0, Math.min(rolled.length + 2, faces.length) - DICE_SHOWN);
  /* With all of them in, another key corrects the last. */
  const pick = (face: number) => amend({ rolled: [...rolled.slice(0, faces.length - 1), face] });
  return (
    <Sheet
      tall
      title={`${nameOfAsked(asking)} to roll`}
      onClose={onClose}
      foot={
        <>
          <Button
            repeats
            icon="rub"
            label="Take back the last die"
            disabled={!rolled.length}
            onClick={() => amend({ rolled: rolled.slice(0, -1) })}
          />
          <Button disabled={!next} onClick={leave}>
            Roll for me
          </Button>
          <Button kind="main" disabled={!!next} onClick={send}>
            Send
          </Button>
        </>
      }
    >
      <SoFar asking={asking} />
      <div class="brief-stage">
        <LastStage steps={steps} />
      </div>
      <p class="wanted" role="status">
        <b>d{next ?? faces.at(-1)}</b> {purpose}{" "}
        <small>{next ? `(die ${rolled.length + 1} of ${faces.length})` : "(all in)"}</small>
      </p>
      <p class="thrown" role="img" aria-label={`Entered: ${rolled.join(", ") || "none"}`}>
        {faces.slice(first, first + DICE_SHOWN).map((each, at) => (
          <span key={at} class={first + at < rolled.length ? "die" : "die against"}>
            <DieFace faces={each} shows={rolled[first + at] ?? ""} />
            <small>d{each}</small>
          </span>
        ))}
      </p>
      <DieKeys faces={next ?? faces.at(-1) ?? 0} onPick={pick} />
    </Sheet>
  );
}

function StandAnswer(props: Props) {
  const { asking, onClose } = props;
  const [always, setAlways] = useState(false);
  const answer = answerer(props);
  const unit = titled(asking.unit ?? "");
  return (
    <Sheet
      title={`${nameOfAsked(asking)}: does ${unit} stand?`}
      onClose={onClose}
      foot={
        <>
          <Button onClick={() => answer({ withdraw: true, always })}>Withdraw</Button>
          <Button kind="main" onClick={() => answer({ stand: true, always })}>
            Stand
          </Button>
        </>
      }
    >
      <SoFar asking={asking} />
      <p>To stand, it must pass a test. If it withdraws, it falls back with no test and no shot.</p>
      <Tick label={`${unit} always does this`} on={always} onChange={setAlways} />
    </Sheet>
  );
}

function ReactAnswer(props: Props) {
  const { asking, onClose } = props;
  const units = asking.choices?.slice(0, -1) ?? [];
  const [unit, setUnit] = useState(units[0] ?? "");
  const [range, setRange] = useState("");
  const [always, setAlways] = useState(false);
  const answer = answerer(props);
  const isMeasured = !asking.needs.includes("range");
  return (
    <Sheet
      title={`${nameOfAsked(asking)}: reaction fire?`}
      onClose={onClose}
      foot={
        <>
          <Button
            disabled={!isMeasured && !range}
            onClick={() =>
              answer({ other: unit, range: !isMeasured, distance: range || undefined })
            }
          >
            {isMeasured || range ? "Fire" : "Give the range"}
          </Button>
          <Button kind="main" onClick={() => answer({ none: true, always })}>
            Let them come
          </Button>
        </>
      }
    >
      <SoFar asking={asking} />
      <p>One unit that has yet to go may fire now. That is its go for this turn.</p>
      <Choose
        label="Who"
        value={unit}
        choices={units.map((name) => [name, titled(name)])}
        onChange={setUnit}
      />
      {!isMeasured && <RangePad value={range} onChange={setRange} />}
      <Tick label="If I let them come, do not ask me again" on={always} onChange={setAlways} />
    </Sheet>
  );
}

function GoOnAnswer(props: Props) {
  return (
    <Sheet
      title="An order is waiting"
      onClose={props.onClose}
      foot={<Button onClick={() => answerer(props)({ auto: true })}>Carry it on</Button>}
    >
      <p>The battle has changed since it was given, and it has nothing more to ask.</p>
    </Sheet>
  );
}

const SHEETS = { dice: DiceAnswer, stand: StandAnswer, react: ReactAnswer, "go-on": GoOnAnswer };

export function AnswerSheet(props: Props) {
  const Shown = SHEETS[props.asking.kind];
  return <Shown key={props.asking.question} {...props} />;
}

/** One waiting order, at the foot of the screen. */
export function Unfolding({ battle, asking }: Omit<Props, "onClose">) {
  const { link, give, answer } = battle;
  const { title, purpose, steps, question, ordered_by } = asking;
  const [watching, setWatching] = useState(false);
  const isMine = isAskedOfMe(battle, asking);
  const who = nameOfAsked(asking);
  const waitsFor = `${who} to ${asking.kind === "dice" ? "roll" : "choose"}`;
  const cancel = () =>
    give({ command: "answer", question: true, number: question, cancel: true }, { asUmpire: true });
  return (
    <>
      <Scroll label="An order that waits" kind="says long">
        <div role="status">
          <p>
            <b>Waiting for {waitsFor}</b> {purpose}. {title}.
          </p>
          {link.seat.role === "spectator" && link.shared && <Steps steps={lastStages(steps, 2)} />}
        </div>
      </Scroll>
      {(link.seat.role !== "spectator" || !link.shared) && (
        <div class="row">
          {steps.length > 0 && <Button onClick={() => setWatching(true)}>Watch</Button>}
          {(link.mayUmpire || (ordered_by === link.seat.side && isMine)) && (
            <Sure
              doubt={() => "Everyone is told, with any dice that were rolled."}
              onClick={cancel}
            >
              Cancel it
            </Sure>
          )}
          {(isMine || link.mayUmpire) && (
            <Button kind={isMine ? "main" : ""} onClick={() => answer(question)}>
              {isMine ? "Answer" : `Answer for ${who}`}
            </Button>
          )}
        </div>
      )}
      {watching && (
        <Sheet title={title} onClose={() => setWatching(false)} gist={`Waiting for ${waitsFor}`}>
          <Steps steps={steps} />
        </Sheet>
      )}
    </>
  );
}

/** The question that is open on this phone. One's own opens by itself, until it is closed. */
export function useAnswering(): [(battle: Battle) => Props | undefined, (number: number) => void] {
  const [opened, setOpened] = useState<number>();
  const [closed, setClosed] = useState<number[]>([]);
  const find = (battle: Battle) => {
    const orders = battle.state.waiting_orders;
    const asking =
      orders.find(({ question }) => question === opened) ??
      orders.find((each) => isAskedOfMe(battle, each) && !closed.includes(each.question));
    const onClose = () => {
      setOpened(undefined);
      setClosed(orders.map(({ question }) => question));
    };
    return asking && { battle, asking, onClose };
  };
  return [find, setOpened];
}
