/** Running a command, and asking for each die if the player rolls his own. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Dice } from "../engine/messages";
import type { Question, Reply } from "../engine/replies";
import { download } from "../files";
import { type Command, type Desk, type How, lineOf } from "../link/link";
import { setting, useSetting } from "../settings";
import { Waiting } from "./asking";
import { Button, Field, Fold, Form, Send, Tick } from "./controls";
import { DieKeys, LastStage, Steps } from "./dice";
import { Sheet } from "./frame";

const MOST_BUTTONS = 40;
const LONG_MS = 700;

/** A number that was rolled, 0 or `auto` as in Dice, or a step back. Nothing gives up the order. */
type Given = Dice[number] | "back" | undefined;

interface Wanted {
  question: Question;
  count: number;
  give(given: Given): void;
}

function DiceSheet({ question: { faces, purpose, steps }, count, give }: Wanted) {
  const [typed, setTyped] = useState("");
  const send = () => {
    give(+typed);
    setTyped("");
  };
  return (
    <Sheet
      title="Your dice"
      onClose={() => give(undefined)}
      foot={
        <>
          <Button
            repeats
            icon="rub"
            label="Take back the last die"
            disabled={!count}
            onClick={() => give("back")}
          />
          <Button repeats onClick={() => give(0)}>
            Roll this one
          </Button>
          <Button onClick={() => give("auto")}>Roll the rest</Button>
        </>
      }
    >
      <Fold title="So far">
        <Steps steps={steps} />
      </Fold>
      <LastStage steps={steps} />
      <p class="wanted" role="status">
        <b>d{faces}</b> {purpose} <small>(your die {count + 1})</small>
      </p>
      {faces > MOST_BUTTONS ? (
        <Form onSend={send} kind="row">
          <Field label={`A number from 1 to ${faces}`} numeric value={typed} onChange={setTyped} />
          <Send disabled={!/^\d+$/.test(typed) || +typed < 1 || +typed > faces}>Enter</Send>
        </Form>
      ) : (
        <DieKeys faces={faces} onPick={give} />
      )}
    </Sheet>
  );
}

export function OwnDice() {
  const [dice, setDice] = useSetting("dice");
  return (
    <Tick label="My dice" on={dice === "own"} onChange={(on) => setDice(on ? "own" : "engine")} />
  );
}

/** Nothing, if the player gave it up, or if another command is still running. */
export type Roll = (command: Command, how?: How) => Promise<Reply | undefined>;

/** The second thing returned is to be drawn: it is the sheet for dice, or for a long wait. The third is true until the library answers. */
export function useRolling(desk: Desk): [Roll, ComponentChildren, boolean] {
  const [wanted, setWanted] = useState<Wanted>();
  const [work, setWork] = useState<{ done: number; stop(): void }>();
  const [running, setRunning] = useState(false);
  const busy = useRef(false);
  /* Dice that lie on the table still count, when an order that was left or overtaken is given again. */
  const thrown = useRef<{ line: string; answers: [string, Dice[number]][] }>();

  const patiently = async (command: Command, how: How) => {
    const stopper = new AbortController();
    const stop = () => stopper.abort();
    setRunning(true);
    const timer = setTimeout(() => setWork({ done: 0, stop }), LONG_MS);
    const onProgress = (done: number) => setWork((shown) => shown && { done, stop });
    const reply = await desk.run(command, { ...how, signal: stopper.signal, onProgress });
    clearTimeout(timer);
    setWork(undefined);
    setRunning(false);
    return reply;
  };

  const converse = async (command: Command, how: How) => {
    const line = lineOf(command);
    const own = setting("dice") === "own";
    const answers: [string, Dice[number]][] = [];
    let earlier = thrown.current?.line === line ? thrown.current.answers : [];
    thrown.current = undefined;
    for (;;) {
      const reply = await patiently(command, {
        dice: own ? answers.map(([, die]) => die) : undefined,
        ...how,
      });
      const { question } = reply;
      if (reply.code === "stale") thrown.current = { line, answers };
      if (!question) return reply;
      const asked = `d${question.faces} ${question.purpose}`;
      const [askedThen, then] = earlier[answers.length] ?? [];
      if (askedThen !== asked) earlier = [];
      const given = earlier.length
        ? then
        : await new Promise<Given>((give) => setWanted({ question, count: answers.length, give }));
      if (given === undefined) {
        thrown.current = { line, answers };
        return undefined;
      }
      if (given === "back") answers.pop();
      else answers.push([asked, given]);
    }
  };

  const roll: Roll = async (command, how = {}) => {
    if (busy.current) return undefined;
    busy.current = true;
    const reply = await converse(command, how).finally(() => {
      busy.current = false;
      setWanted(undefined);
    });
    reply?.files?.forEach(download);
    return reply;
  };

  return [
    roll,
    <>
      {wanted && <DiceSheet {...wanted} />}
      {work && (
        <Sheet title="Working" onClose={work.stop}>
          <Waiting {...work} />
        </Sheet>
      )}
    </>,
    running,
  ];
}
