/** Giving a command from any screen of a battle, and telling the player how it came out. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply, Request, State } from "../engine/replies";
import type { How, Link } from "../link/link";
import { Local } from "../link/local";
import { Button } from "../parts/controls";
import { hasDice } from "../parts/dice";
import { forgetDrafts } from "../parts/draft";
import { Sheet } from "../parts/frame";
import { Outcome } from "../parts/outcome";
import { useRolling } from "../parts/rolling";
import { type Cure, eventsOf, faultOf, textOf } from "../parts/wording";
import { Curing, Problem, Said, titled } from "../parts/words";
import { go } from "../route";
import { AS_UMPIRE, type Battle, isMates, type Remedy, undo } from "./battle";
import type { Replay } from "./replay";

interface Telling extends Pick<Battle, "give" | "show" | "mayPeek"> {
  replay?: Replay;
  /** Past the last of the computer's orders, the replay ends. */
  setShown(shown: number): void;
  /** Says something in passing, until the next tap. */
  mention(text: string): void;
  /** What it has said, to be drawn at the foot of the screen. */
  mentioned: ComponentChildren;
  cure(cure: Cure): void;
  /** Something is still being told. */
  telling: boolean;
  /** A command has yet to be answered. */
  busy: boolean;
  /** With `isAsked`, an outcome waits until he has answered. */
  sheets(isAsked: boolean): ComponentChildren;
}

interface Trouble {
  reply: Reply;
  title?: string;
  remedy?: Remedy;
  onClose?(): void;
}

const REWINDS = ["undo", "redo", "restart"];
const PEEKING =
  "That is for an umpire, since it may undo your opponent's play or show what he has hidden. Ask him first: he will be told.";

/** The screen shows these for itself. */
const PLAIN_TO_SEE = ["done", "starts", "phase-begins", "finished", "piece-laid"];
/** What was not as the player ordered it must be read before he goes on. */
const SURPRISES = ["thwarted", "revealed-enemy", "seen-at", "leaves-table"];

function mustBeRead(reply: Reply, before?: State, after?: State): boolean {
  const isNew = (name: string) => !before?.units.some((unit) => unit.name === name);
  const found =
    after?.viewer &&
    after.units.some(
      ({ name, side }) => side !== after.viewer && isNew(name) && reply.changed?.includes(name),
    );
  return (
    hasDice(reply.steps) ||
    eventsOf(reply, "notice").length > 0 ||
    !!reply.events?.some(({ key }) => SURPRISES.includes(key ?? "")) ||
    (!!found && !!reply.events?.length)
  );
}

/** Its words stay until the next tap, which goes through them. */
function useMention(): [(text: string) => void, ComponentChildren] {
  const [text, mention] = useState("");
  useEffect(() => {
    const listening = new AbortController();
    /* To draw again in the middle of a click would put back the box that it has ticked. */
    const clear = () => setTimeout(() => mention((now) => (now === text ? "" : now)));
    if (text) addEventListener("click", clear, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [text]);
  return [
    mention,
    <aside key="mention" class="mention" aria-label="The latest" aria-live="polite">
      {text && (
        <p>
          <Said text={text} />
        </p>
      )}
    </aside>,
  ];
}

export function useTelling(link: Link, base: string): Telling {
  const [roll, rolling, busy] = useRolling(link);
  const [mention, mentioned] = useMention();
  const [outcome, setOutcome] = useState<Reply>();
  const [problem, setProblem] = useState<Trouble>();
  const [played, setReplay] = useState<Replay>();
  /* Once someone else has given an order, the table as it now is matters more. */
  const replay = played?.reply.version === link.view?.version ? played : undefined;

  const show = (reply: Reply, remedy?: Remedy) => {
    if (reply.error) setProblem({ reply, remedy });
    else if (reply.summary) setOutcome(reply);
    return !reply.error;
  };

  const isOverruled = (reply: Reply) =>
    new Promise<boolean>((answer) =>
      setProblem({
        reply,
        remedy: { label: "Overrule", run: () => answer(true) },
        onClose: () => answer(false),
      }),
    );

  const agrees = (title: string, error: string, label: string) =>
    new Promise<boolean>((answer) =>
      setProblem({
        title,
        reply: { error },
        remedy: { label, run: () => answer(true) },
        onClose: () => answer(false),
      }),
    );

  const mayPeek = async (look?: string) => {
    if (!(link instanceof Local) || !link.answerable) return true;
    const agreed = await agrees("Do you both agree?", PEEKING, "We agree");
    if (agreed && look) await link.notePeek(`${titled(link.answerable)} ${look}`);
    return agreed;
  };

  /** A team-mate's unit may be given an order, but not by a slip. */
  const mayOrder = async ({ unit }: Request) => {
    const theirs = link.view?.state.units.find(
      (each) => [unit].flat().includes(each.name) && isMates({ link }, each),
    );
    const whose = theirs && `${titled(theirs.name)} is ${theirs.player}'s`;
    return (
      !whose || agrees(whose, `${theirs.player} will be told that you did.`, "Order it anyway")
    );
  };

  const give = async (request: Request, how?: How): Promise<boolean> => {
    if (link.shared && !(await mayOrder(request))) return false;
    const before = link.view?.state;
    const reply = await roll(request, { heard: link.view?.version, dice: undefined, ...how });
    if (!reply) return false;
    if (reply.facts?.overrule && !request.force)
      return (
        (await isOverruled(reply)) &&
        (await mayPeek()) &&
        give({ ...request, force: true }, AS_UMPIRE)
      );
    if (reply.error) return show(reply);
    /* What was entered for one position does not suit another. */
    if (REWINDS.includes(request.command)) forgetDrafts("order ");
    /* What is told to another side may name its hidden units. */
    if (how?.asSide) reply.events = reply.events?.filter(({ kind }) => kind !== "notice");
    const isRewind = request.command === "undo" || request.command === "redo";
    /* An umpire's reply has the orders of hidden units too. */
    const secret = how?.asUmpire && link.seat.role !== "umpire";
    const weighty = !isRewind && !reply.waits && mustBeRead(reply, before, link.view?.state);
    setOutcome(weighty ? reply : undefined);
    if (!weighty && !isRewind)
      mention(
        textOf(
          eventsOf({
            events: reply.events?.filter(({ key }) => !PLAIN_TO_SEE.includes(key ?? "")),
          }),
        ),
      );
    const orders = reply.played?.filter(({ stands, waits, plan }) => !(stands || waits) || plan);
    setReplay(
      !secret && before && orders?.length
        ? { before, reply: { ...reply, played: orders }, shown: weighty ? 0 : 1 }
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
  const dismiss = () => {
    problem?.onClose?.();
    setProblem(undefined);
  };
  const cure = ({ request, screen }: Cure) => {
    dismiss();
    if (outcome) goOn();
    if (request) give(request, AS_UMPIRE);
    else go(`${base}/${screen}`, base);
  };
  const remedy = () => {
    problem?.remedy?.run();
    dismiss();
  };

  const sheets = (isAsked: boolean) => (
    <Curing.Provider value={link.mayUmpire ? cure : undefined}>
      {rolling}
      {outcome && !isAsked && (
        <Outcome
          reply={outcome}
          onClose={goOn}
          foot={
            <>
              {outcome.version === link.view?.version &&
                (link.mayUmpire || link.view?.state.can_undo) && (
                  <Button icon="undo" onClick={() => undo({ link, give, mayPeek })}>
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
          title={
            problem.title ??
            (problem.reply.code === "unanswered" ? "No answer" : "That was not done")
          }
          onClose={dismiss}
          foot={
            <>
              {problem.remedy && <Button onClick={remedy}>{problem.remedy.label}</Button>}
              <Button kind="main" onClick={dismiss}>
                Go back
              </Button>
            </>
          }
        >
          <Problem of={faultOf(problem.reply)} />
        </Sheet>
      )}
    </Curing.Provider>
  );
  return {
    give,
    show,
    mayPeek,
    replay,
    setShown,
    mention,
    mentioned,
    cure,
    telling: !!(outcome || replay),
    busy,
    sheets,
  };
}
