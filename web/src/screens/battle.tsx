/** A battle: its bar, its tabs, and whichever of its screens the address names. */
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Link, View } from "../link/link";
import { Button, Go } from "../parts/controls";
import { Bar, Page } from "../parts/frame";
import { Icon } from "../parts/icons";
import { Curing, Problem, titled } from "../parts/words";
import { AnswerSheet, useAnswering } from "../play/answering";
import { type Battle, undo } from "../play/battle";
import { useCurtain } from "../play/curtain";
import { Ending } from "../play/ending";
import { useNews } from "../play/news";
import { Play } from "../play/play";
import { useTelling } from "../play/telling";
import { turnName, whatIsDue } from "../play/units";
import { Forces } from "../prepare/forces";
import { Game } from "../prepare/game";
import { Ground } from "../prepare/ground";
import { Prepare } from "../prepare/prepare";
import { Rulings } from "../prepare/rulings";
import { Terms } from "../prepare/terms";
import { useSetting } from "../settings";
import { Briefing } from "./briefing";
import { CommandLine } from "./command-line";
import { Log } from "./log";
import { exportBattle, More } from "./more";
import { Cards, Report } from "./papers";
import { Rules } from "./rules";
import { Links, Me } from "./seats";
import { type BattlePath, battleScreens, type Screen } from "./table";
import { Fight, Forecast } from "./what-if";

const VIEWS: Record<Exclude<BattlePath, "">, ComponentType<{ battle: Battle }>> = {
  odds: Fight,
  forecast: Forecast,
  prepare: Forces,
  ground: Ground,
  rulings: Rulings,
  terms: Terms,
  game: Game,
  log: Log,
  more: More,
  links: Links,
  me: Me,
  briefing: Briefing,
  rules: ({ battle }) => <Rules desk={battle.link} />,
  cards: Cards,
  report: Report,
  command: CommandLine,
};

/** Follows the link, and keeps the screen awake where the browser allows it. */
function useLink(link: Link): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    /* WebKit gives it only after a tap, and any browser takes it back when the page is hidden. */
    const stayAwake = () => {
      lock = lock.then((held) =>
        held && !held.released
          ? held
          : navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    };
    const wake = () => {
      if (document.hidden) return link.rest();
      link.wake();
      stayAwake();
    };
    const unwatch = link.watch(() => redraw({}));
    const listening = new AbortController();
    document.addEventListener("visibilitychange", wake, listening);
    addEventListener("online", wake, listening);
    addEventListener("click", stayAwake, listening);
    link.wake();
    stayAwake();
    return () => {
      listening.abort();
      unwatch();
      link.close();
      lock.then((held) => held?.release());
    };
  }, [link]);
}

function NoForces({ battle: { link, base } }: { battle: Battle }) {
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
}

function Screens({
  link,
  view,
  base,
  path,
}: {
  link: Link;
  view: View;
  base: string;
  path: string;
}) {
  const { state, log } = view;
  const screens = battleScreens(link);
  const screen = screens.find((each) => each.path === path) ?? (screens[0] as Screen<BattlePath>);
  const { give, show, mayPeek, replay, setShown, mention, mentioned, cure, telling, busy, sheets } =
    useTelling(link, base);
  const [listed, setListed] = useState(false);
  const [endSeen, setEndSeen] = useState(false);
  const [joined] = useSetting("joined");
  const [findQuestion, answer] = useAnswering();
  const { changing, handOver, curtain } = useCurtain(link, view);
  /* The holder reads what he has typed, and its reply, before the phone changes hands. */
  const reading = telling || (screen.path === "command" && !!link.seat.side);
  const hidden = !reading && !!curtain;
  useLayoutEffect(() => {
    if (hidden) mention("");
    if (hidden && !changing && link.seat.side) handOver?.();
  }, [hidden, changing, link.seat.side]);
  useEffect(() => setEndSeen(false), [state.over]);

  const battle: Battle = { link, base, state, log, give, show, answer, mayPeek };
  useNews(battle, view, busy, mention);
  const watching = link.shared && link.seat.role === "spectator";
  const nameless = link.shared && link.seat.role === "player" && joined !== base;
  /* Others are waiting for his answer, so it comes before what he has yet to read. */
  const question =
    !(link.shared ? replay : telling) && !hidden && !nameless && !watching && findQuestion(battle);
  const tab = screen.menu === "tabs" ? screen.path : screen.menu;
  const linkTo = ({ path }: Screen<BattlePath>, current: boolean) => ({
    to: path ? `${base}/${path}` : base,
    from: base,
    current,
  });

  const shown = () => {
    if (hidden) return curtain;
    if (nameless) return <Me battle={battle} />;
    if (!screen.path)
      return state.units.length ? (
        <Play
          battle={battle}
          listed={listed}
          replay={replay}
          mentioned={mentioned}
          onShown={setShown}
          onEnding={() => setEndSeen(false)}
          onHandOver={handOver}
        />
      ) : (
        <NoForces battle={battle} />
      );
    const Shown = VIEWS[screen.path];
    const menu = (
      <nav class="submenu across" aria-label="Parts of this tab">
        {screens.map(
          (each) =>
            (each.path === tab || each.menu === tab) && (
              <Go key={each.path} kind="button" {...linkTo(each, each === screen)}>
                {each.opens ?? each.title}
              </Go>
            ),
        )}
      </nav>
    );
    if (tab === "prepare") return <Prepare battle={battle} menu={menu} Part={Shown} />;
    if (tab !== "odds") return <Shown battle={battle} />;
    return (
      <Page kind="halves">
        {menu}
        <Shown battle={battle} />
      </Page>
    );
  };

  const playing = replay && replay.shown > 0;
  const seen = link.seat.side ? ` · You are ${titled(link.seat.side)}` : "";
  const wasPlayed = state.turn > 0 || log.at(-1)?.kind === "restart";
  const mayUndo =
    !hidden && (state.can_undo || (link.mayUmpire && link.seat.role !== "umpire" && wasPlayed));
  return (
    <div class={`battle ${watching ? "watching" : ""}`} aria-busy={busy || changing}>
      <Bar
        title={
          playing
            ? `The computer: ${replay.shown} of ${replay.reply.played?.length}`
            : whatIsDue(replay?.before ?? state)
        }
        under={turnName(state) + (state.phase_name ? `, phase ${state.phase}` : "") + seen}
        back={screen.menu === "more" ? `${base}/more` : link.shared ? undefined : "/"}
      >
        {state.table && !screen.path && !hidden && !nameless && (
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
            disabled={!mayUndo}
            onClick={() => undo(battle)}
          />
        )}
      </Bar>
      {link.trouble && (
        <aside class="trouble" aria-label="Trouble">
          <p role="alert">{link.trouble}</p>
          {link.mayUmpire && <Button onClick={() => exportBattle(battle)}>Export</Button>}
        </aside>
      )}
      <Curing.Provider value={link.mayUmpire ? cure : undefined}>{shown()}</Curing.Provider>
      {screen.path && mentioned}
      {!hidden && !nameless && (
        <nav class="tabs" aria-label="Tabs">
          {screens.map(
            (each) =>
              each.menu === "tabs" && (
                <Go key={each.path} {...linkTo(each, each.path === tab)}>
                  {each.icon && <Icon name={each.icon} />}
                  {each.title}
                </Go>
              ),
          )}
        </nav>
      )}
      {question && <AnswerSheet {...question} />}
      {sheets(!!question)}
      {state.over && !telling && !endSeen && !screen.path && (
        <Ending battle={battle} onClose={() => setEndSeen(true)} />
      )}
    </div>
  );
}

export function BattleScreen({ open, base, path }: { open(): Link; base: string; path: string }) {
  const [link] = useState(open);
  useLink(link);
  useEffect(() => {
    document.documentElement.classList.toggle(
      "projected",
      link.shared && !!link.view && link.seat.role === "spectator",
    );
  });
  if (link.view && !link.failure)
    return <Screens link={link} view={link.view} base={base} path={path} />;
  return (
    <>
      <Bar title={link.failure ? "This cannot go on" : "Opening…"} back="/" />
      <Page>
        <Problem of={link.failure ?? link.trouble} />
      </Page>
    </>
  );
}
