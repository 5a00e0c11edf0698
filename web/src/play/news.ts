/** Telling a player of what he did not do himself. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry } from "../engine/replies";
import type { View } from "../link/link";
import { type Battle, isMates, isMine } from "./battle";
import { storyOf } from "./doings";

function stands({ taken_back }: LogEntry): boolean {
  return !taken_back;
}

/** A seat's log is numbered afresh when a unit goes out of sight, and takes its entries with it. */
function isRenumbered({ link, state }: Battle, before: View): boolean {
  const isGone = (name: string) => !state.units.some((unit) => unit.name === name);
  return (
    before.state.viewer !== state.viewer ||
    (link.seat.role !== "umpire" && before.state.units.some(({ name }) => isGone(name)))
  );
}

/** The order that he had a part in, if it was waiting and is now over. */
function endedFor(battle: Battle, before: View) {
  const { state, link } = battle;
  const isHis = (name: string) =>
    state.units.some(
      (unit) => unit.name === name && unit.side === link.seat.side && !isMates(battle, unit),
    );
  return before.state.waiting_orders.find(
    ({ units }) =>
      units.some(isHis) && !state.waiting_orders.some((now) => now.units.includes(units[0] ?? "")),
  );
}

function isMeddling(battle: Battle, { player = "", side, unit }: LogEntry): boolean {
  const ordered = battle.state.units.find(({ name }) => name === unit);
  return !!ordered && isMine(battle, ordered) && isMates(battle, { player, side });
}

/** While `busy`, the change is his own, and its reply tells him. */
export function useNews(
  battle: Battle,
  view: View,
  busy: boolean,
  mention: (text: string) => void,
) {
  const seen = useRef(view);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = view;
    const last = view.log.findLast(stands)?.number;
    if (!last || isRenumbered(battle, before)) return;
    const undone = before.log.find((entry) => stands(entry) && entry.number > last);
    if (undone) return mention(`Undone: ${storyOf(undone)}`);
    if (busy || !battle.link.shared) return;
    const known = before.log.at(-1)?.number ?? 0;
    const fresh = view.log.filter(
      ({ number, dice, kind }) => number > known && (dice || kind === "answer" || kind === "move"),
    );
    const ended = endedFor(battle, before);
    const events = fresh.flatMap((entry) => entry.events);
    const meddled = view.log.find((entry) => entry.number > known && isMeddling(battle, entry));
    if (meddled) mention(`${meddled.player} gave your unit an order. ${storyOf(meddled)}`);
    else if (ended && events.length) battle.show({ title: ended.title, summary: [], events });
    else if (battle.link.seat.role !== "spectator" && fresh.some(({ dice }) => dice))
      mention(fresh.map(storyOf).join(" "));
  }, [view.log, view.state.viewer]);
}
