/** The screen between two players of one phone. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { LogEntry, State } from "../engine/replies";
import type { Link, View } from "../link/link";
import { Local } from "../link/local";
import { type Label, latePeeks } from "../link/shelf";
import { Button, Pick } from "../parts/controls";
import { Page } from "../parts/frame";
import { titled } from "../parts/words";
import { Doings } from "./doings";
import { sideDue } from "./units";

const LATELY = 4;

interface Props {
  lately: LogEntry[];
  state: State;
  label: Label;
  onTake(side: string): void;
}

function peopleOf({ sides }: State): string[] {
  return sides.filter(({ computer }) => !computer).map(({ side }) => side);
}

/** Without the set-up, or an earlier game that was played from it. */
function ofThisGame(log: LogEntry[]): LogEntry[] {
  const start = Math.max(0, log.map(({ kind }) => kind).lastIndexOf("restart"));
  return log.slice(start).filter(({ turn, kind }) => turn || kind === "restart");
}

/** All since that side's last order, or else the last few. */
function missedBy(due: string | null, log: LogEntry[]): LogEntry[] {
  const own = log.findLastIndex(({ side }) => side === due);
  return log.slice(Math.min(own + 1 - log.length, -LATELY));
}

/** What one player may have done while the other was not looking. */
export function Peeks({ label, turn: now }: { label: Label; turn: number }) {
  const peeks = latePeeks(label, now).reverse();
  return peeks.length ? (
    <div class="problem">
      <b>Check that you knew of these:</b>
      {peeks.map(({ text, turn, times = 1 }, at) => (
        <p key={at}>
          {turn ? `In turn ${turn}` : "Before the battle"}: {text}
          {times > 1 && `, ${times} times`}.
        </p>
      ))}
    </div>
  ) : null;
}

/** It takes two taps, far apart, so that no slip of one finger opens it. */
function Curtain({ lately, state, label, onTake }: Props) {
  const [side, setSide] = useState("");
  const due = sideDue(state);
  return (
    <Page
      kind="curtain"
      foot={
        <Button kind="main" disabled={!side} onClick={() => onTake(side)}>
          {side ? `Show what ${titled(side)} may see` : "Say who you are first"}
        </Button>
      }
    >
      <h2 class="large">{due ? `Pass the phone to ${titled(due)}` : "Who has the phone?"}</h2>
      <Pick
        label="Each side sees only its own hidden units, reserves and briefing."
        value={side}
        choices={peopleOf(state).map((each) => [each, `I am ${titled(each)}`])}
        onChange={setSide}
      />
      {due && due === label.lastHolder && (
        <p class="problem">The last to open the phone said that he was {titled(due)}.</p>
      )}
      <Peeks label={label} turn={state.turn} />
      {lately.length > 0 && <Doings log={lately} state={state} />}
    </Page>
  );
}

/** When one phone is passed: whether it must change hands now, and how to hand it over. */
export function useCurtain(link: Link, { state, log }: View) {
  const due = sideDue(state);
  const [takenAt, setTakenAt] = useState<string | null>();
  const [changing, setChanging] = useState(false);
  const passing =
    link instanceof Local &&
    link.label.passing &&
    link.seat.role !== "umpire" &&
    peopleOf(state).length > 1;
  useLayoutEffect(() => {
    if (link.seat.side === due) setTakenAt(due);
  }, [link, due]);
  if (!passing) return {};
  const drawn = changing || !link.seat.side || (!!due && due !== link.seat.side && due !== takenAt);
  const take = async (side: string | null) => {
    setChanging(true);
    setTakenAt(due);
    if (side && side !== due) {
      const first = due && link.label.lastHolder === due ? `as ${titled(due)}, and then ` : "";
      const when = due ? ", out of turn" : "";
      await link.notePeek(`the phone was opened ${first}as ${titled(side)}${when}`);
    }
    await link.handTo(side);
    setChanging(false);
  };
  const lately = link.seat.side ? [] : missedBy(due, ofThisGame(log));
  return {
    changing,
    handOver: () => take(null),
    curtain: drawn && <Curtain lately={lately} state={state} label={link.label} onTake={take} />,
  };
}
