/** A battle: its bar, its tabs, and whichever of its screens the address names. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LogEntry } from "../engine/replies";
import type { Link, View } from "../link/link";
import { Local } from "../link/local";
import { Remote } from "../link/remote";
import { Button, Go } from "../parts/controls";
import { Bar, Page } from "../parts/frame";
import { Icon, type IconName } from "../parts/icons";
import { Problem, titled } from "../parts/words";
import { type Battle, undo } from "../play/battle";
import { Curtain, Ending } from "../play/ending";
import { Play } from "../play/play";
import { useTelling } from "../play/telling";
import { sideDue, turnName, whatIsDue } from "../play/units";
import { Prepare } from "../prepare/prepare";
import { useSetting } from "../settings";
import { CommandLine } from "./command-line";
import { Log } from "./log";
import { Briefing, exportBattle, More, Paper } from "./more";
import { Rules } from "./rules";
import { Links, Me } from "./seats";
import { WhatIf } from "./what-if";

const TABS: [string, string, IconName][] = [
  ["", "Play", "flag"],
  ["odds", "Odds", "odds"],
  ["prepare", "Prepare", "prepare"],
  ["log", "Log", "log"],
  ["more", "More", "more"],
];

/** Follows the link, and keeps the screen awake where the browser allows it. */
function useLink(link: Link): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const stayAwake = () => {
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    const wake = () => {
      if (document.hidden) return;
      link.wake();
      stayAwake();
    };
    const unwatch = link.watch(() => redraw({}));
    const listening = new AbortController();
    document.addEventListener("visibilitychange", wake, listening);
    addEventListener("online", wake, listening);
    link.wake();
    stayAwake();
    return () => {
      listening.abort();
      unwatch();
      link.close();
      lock?.then((held) => held?.release());
    };
  }, [link]);
}

/** When one phone is passed: whether it must change hands now, and how to hand it over. */
function useCurtain(link: Link, { state, log }: View) {
  const due = sideDue(state);
  const [takenAt, setTakenAt] = useState<string | null>();
  const [changing, setChanging] = useState(false);
  const passing =
    link instanceof Local &&
    link.label.passing &&
    link.seat.role !== "umpire" &&
    state.sides.filter(({ computer }) => !computer).length > 1;
  useLayoutEffect(() => {
    if (link.seat.side === due) setTakenAt(due);
  }, [link, due]);
  if (!passing) return {};
  const drawn = changing || !link.seat.side || (!!due && due !== link.seat.side && due !== takenAt);
  const take = async (side: string | null) => {
    setChanging(true);
    setTakenAt(due);
    await link.handTo(side);
    setChanging(false);
  };
  const lately = link.seat.side ? [] : log.filter(({ turn }) => turn).slice(-3);
  const sides = state.sides.filter(({ computer }) => !computer).map(({ side }) => side);
  return {
    changing,
    handOver: () => take(null),
    curtain: drawn && (
      <Curtain sides={sides} due={due} lately={lately} state={state} onTake={take} />
    ),
  };
}

/** The command that the last change took back, if it was an undo. */
function useUndone(view: View, seesAll: boolean): LogEntry | undefined {
  const seen = useRef(view);
  return useMemo(() => {
    const [before, { log, state }] = [seen.current, view];
    const stands = ({ taken_back }: LogEntry) => !taken_back;
    const last = log.findLast(stands)?.number;
    seen.current = view;
    /* A seat's log is numbered afresh when a unit goes out of sight, and takes its entries with it. */
    const renumbered =
      before.state.viewer !== state.viewer ||
      (!seesAll &&
        before.state.units.some(({ name }) => !state.units.some((unit) => unit.name === name)));
    return last && !renumbered
      ? before.log.find((entry) => stands(entry) && entry.number > last)
      : undefined;
  }, [view.log, view.state.viewer]);
}

function Screens({
  link,
  view,
  base,
  screen,
}: {
  link: Link;
  view: View;
  base: string;
  screen: string;
}) {
  const { state, log } = view;
  const { give, show, replay, setShown, telling, busy, sheets } = useTelling(link, screen);
  const [listed, setListed] = useState(false);
  const undone = useUndone(view, link.seat.role === "umpire");
  const [endSeen, setEndSeen] = useState(false);
  const [player] = useSetting("player");
  const { changing, handOver, curtain } = useCurtain(link, view);
  /* The holder reads what he has typed, and its reply, before the phone changes hands. */
  const reading = telling || (screen === "command" && !!link.seat.side);
  const hidden = !reading && !!curtain;
  useLayoutEffect(() => {
    if (hidden && !changing && link.seat.side) handOver?.();
  }, [hidden, changing, link.seat.side]);
  useEffect(() => setEndSeen(false), [state.over]);

  const battle: Battle = { link, base, state, log, undone, give, show };
  const watching = link.shared && link.seat.role === "spectator";
  const nameless = link.shared && link.seat.role === "player" && !player;
  const tab = TABS.some(([path]) => path === screen) ? screen : "more";

  const shown = () => {
    if (hidden) return curtain;
    if (screen === "me" || nameless) return <Me battle={battle} />;
    if (screen === "odds") return <WhatIf battle={battle} />;
    if (screen === "prepare" && link.mayUmpire) return <Prepare battle={battle} />;
    if (screen === "log") return <Log battle={battle} />;
    if (screen === "briefing") return <Briefing battle={battle} />;
    if (screen === "command") return <CommandLine link={link} />;
    if (screen === "rules") return <Rules desk={link} />;
    if (screen === "cards" || screen === "report")
      return <Paper key={screen} link={link} command={screen} />;
    if (screen === "links" && link instanceof Remote) return <Links link={link} state={state} />;
    if (screen) return <More battle={battle} />;
    if (state.units.length)
      return (
        <Play
          battle={battle}
          listed={listed}
          replay={replay}
          onShown={setShown}
          onEnding={() => setEndSeen(false)}
          onHandOver={handOver}
        />
      );
    return (
      <Page kind="centred">
        <h2 class="large">No forces yet</h2>
        <p>
          {link.mayUmpire
            ? "Give each side a unit or two, and the battle can begin."
            : "They will appear here when the umpire has set them out."}
        </p>
        {link.mayUmpire && (
          <Go to={`${base}/prepare`} kind="button main">
            Add units
          </Go>
        )}
      </Page>
    );
  };

  const playing = replay && replay.shown > 0;
  const seen = link.seat.side ? ` · You are ${titled(link.seat.side)}` : "";
  return (
    <div class={`battle ${watching ? "watching" : ""}`} aria-busy={busy || changing}>
      <Bar
        title={
          playing
            ? `The computer: ${replay.shown} of ${replay.reply.played?.length}`
            : whatIsDue(replay?.before ?? state)
        }
        under={turnName(state) + (state.phase_name ? `, phase ${state.phase}` : "") + seen}
        back={screen !== tab ? `${base}/more` : link.shared ? undefined : "/"}
      >
        {state.table && !screen && !hidden && !nameless && (
          <Button
            kind="bare narrow"
            icon={listed ? "map" : "units"}
            label={listed ? "Show the map" : "Show the list of units"}
            onClick={() => setListed(!listed)}
          />
        )}
        {!watching && (
          <Button
            kind="bare"
            icon="undo"
            label="Undo"
            disabled={
              !state.can_undo && !(link.mayUmpire && link.seat.role !== "umpire" && state.turn)
            }
            onClick={() => undo(battle)}
          />
        )}
      </Bar>
      {link.trouble && (
        <aside class="trouble" aria-label="Trouble">
          <p role="alert">{link.trouble}</p>
          {!link.shared && <Button onClick={() => exportBattle(battle)}>Export</Button>}
        </aside>
      )}
      {shown()}
      {!hidden && !nameless && (
        <nav class="tabs">
          {TABS.filter(([path]) => path !== "prepare" || link.mayUmpire).map(
            ([path, name, icon]) => (
              <Go
                key={name}
                to={path ? `${base}/${path}` : base}
                from={base}
                current={path === tab}
              >
                <Icon name={icon} />
                {name}
              </Go>
            ),
          )}
        </nav>
      )}
      {sheets}
      {state.over && !telling && !endSeen && !screen && (
        <Ending battle={battle} onClose={() => setEndSeen(true)} />
      )}
    </div>
  );
}

export function BattleScreen({
  open,
  base,
  screen,
}: {
  open(): Link;
  base: string;
  screen: string;
}) {
  const [link] = useState(open);
  useLink(link);
  if (link.view && !link.failure)
    return <Screens link={link} view={link.view} base={base} screen={screen} />;
  return (
    <>
      <Bar title={link.failure ? "This cannot go on" : "Opening…"} back="/" />
      <Page>
        <Problem text={link.failure ?? link.trouble} />
      </Page>
    </>
  );
}
