/** Giving a command from any screen of a battle, and telling the player how it came out. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Reply, Request } from "../engine/replies";
import type { How, Link } from "../link/link";
import { Button } from "../parts/controls";
import { hasDice } from "../parts/dice";
import { Sheet } from "../parts/frame";
import { Outcome } from "../parts/outcome";
import { useRolling } from "../parts/rolling";
import { errorOf, Problem } from "../parts/words";
import { AS_UMPIRE, type Battle, undo } from "./battle";
import type { Replay } from "./replay";

interface Telling extends Pick<Battle, "give" | "show"> {
  replay?: Replay;
  /** Past the last of the computer's orders, the replay ends. */
  setShown(shown: number): void;
  /** Something is still being told. */
  telling: boolean;
  /** A command has yet to be answered. */
  busy: boolean;
  sheets: ComponentChildren;
}

/** A replay ends when the player goes to another screen. */
export function useTelling(link: Link, screen: string): Telling {
  const [roll, rolling, busy] = useRolling(link);
  const [outcome, setOutcome] = useState<Reply>();
  const [problem, setProblem] = useState<{
    text?: string;
    code?: string;
    answer?(overrule: boolean): void;
  }>();
  const [played, setReplay] = useState<Replay>();
  /* Once someone else has given an order, the table as it now is matters more. */
  const replay = played?.reply.version === link.view?.version ? played : undefined;

  useLayoutEffect(() => setReplay(undefined), [screen]);

  const show = (reply: Reply) => {
    if (reply.error) setProblem({ text: reply.error, code: reply.code });
    else if (reply.summary) setOutcome(reply);
    return !reply.error;
  };

  const give = async (request: Request, how?: How): Promise<boolean> => {
    const before = link.view?.state;
    const reply = await roll(request, { heard: link.view?.version, ...how });
    if (!reply) return false;
    if (reply.facts?.overrule)
      return (await new Promise((answer) => setProblem({ text: errorOf(reply), answer })))
        ? give({ ...request, force: true }, AS_UMPIRE)
        : false;
    if (reply.error) return show(reply);
    const rolled = hasDice(reply.steps);
    setOutcome(rolled ? reply : undefined);
    /* An umpire's reply has the orders of hidden units too. */
    const secret = how?.asUmpire && link.seat.role !== "umpire";
    const orders = reply.played?.filter(({ stands, plan }) => !stands || plan);
    setReplay(
      !screen && !secret && before && orders?.length
        ? { before, reply: { ...reply, played: orders }, shown: rolled ? 0 : 1 }
        : undefined,
    );
    return true;
  };

  const setShown = (shown: number) =>
    setReplay(
      replay && shown <= (replay.reply.played?.length ?? 0) ? { ...replay, shown } : undefined,
    );
  const goOn = () => {
    setOutcome(undefined);
    setShown(1);
  };
  const answer = (overrule: boolean) => {
    problem?.answer?.(overrule);
    setProblem(undefined);
  };
  const dismiss = () => answer(false);

  const sheets = (
    <>
      {rolling}
      {outcome && (
        <Outcome
          reply={outcome}
          onClose={goOn}
          foot={
            <>
              {outcome.version === link.view?.version && (
                <Button icon="undo" onClick={() => undo({ link, give })}>
                  Undo
                </Button>
              )}
              <Button kind="main" onClick={goOn}>
                Go on
              </Button>
            </>
          }
        />
      )}
      {problem && (
        <Sheet
          title={problem.code === "unanswered" ? "No answer" : "That was not done"}
          onClose={dismiss}
          foot={
            <>
              {problem.answer && <Button onClick={() => answer(true)}>Overrule</Button>}
              <Button kind="main" onClick={dismiss}>
                Go back
              </Button>
            </>
          }
        >
          <Problem text={problem.text} />
        </Sheet>
      )}
    </>
  );
  return { give, show, replay, setShown, telling: !!(outcome || replay), busy, sheets };
}
