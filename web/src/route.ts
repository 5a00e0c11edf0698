/**
 * The address, and the Back button. Back closes the sheet on top, or lets go of the chosen unit,
 * before it leaves a screen; and going to a screen that was come through goes back to it.
 */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Entry {
  /** The paths that led here. */
  trail: string[];
  /** It stands for whatever is open on top of its screen. */
  layer?: boolean;
}

const layers: { close(): void }[] = [];
const watchers = new Set<() => void>();
/** What is to be done when a step back that the page took for itself has arrived. */
let pending: (() => void)[] | undefined;
let shown = path();

function path(): string {
  return location.hash.slice(1) || "/";
}

function entry(): Entry {
  return history.state ?? { trail: [] };
}

function show(): void {
  shown = path();
  for (const watcher of watchers) watcher();
}

function rewind(steps: number): void {
  pending = [];
  history.go(-steps);
}

function settle(): void {
  if (pending) return;
  if (layers.length && !entry().layer) history.pushState({ ...entry(), layer: true }, "");
  else if (!layers.length && entry().layer) rewind(1);
}

addEventListener("popstate", () => {
  const waiting = pending;
  pending = undefined;
  if (!waiting && path() === shown) layers.at(-1)?.close();
  for (const job of waiting ?? []) job();
  if (!pending) show();
  setTimeout(settle);
});
setTimeout(settle);

/** Back will return to the present screen; or, with `from`, to that one if it was come through. */
export function go(to: string, from?: string): void {
  if (pending) {
    pending.push(() => go(to, from));
    return;
  }
  const { trail, layer } = entry();
  const stepsTo = (earlier: string) => trail.length - trail.lastIndexOf(earlier) + (layer ? 1 : 0);
  if (to === path()) return;
  if (trail.includes(to)) rewind(stepsTo(to));
  else if (from && trail.includes(from) && from !== path()) {
    rewind(stepsTo(from));
    go(to);
  } else if (layer) {
    rewind(1);
    go(to, from);
  } else {
    if (from && from !== path()) history.replaceState({ trail }, "", `#${to}`);
    else history.pushState({ trail: [...trail, path()] }, "", `#${to}`);
    show();
  }
}

export function usePath(): string {
  const [, redraw] = useState(shown);
  useLayoutEffect(() => {
    const watcher = () => redraw(shown);
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
  return shown;
}

/** While `open`, Back calls `close`. */
export function useBack(open: boolean, close: () => void): void {
  const layer = useRef({ close }).current;
  layer.close = close;
  useEffect(() => {
    if (!open) return;
    layers.push(layer);
    settle();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      setTimeout(settle, 50);
    };
  }, [open, layer]);
}
