/** A player's preferences. If storage is blocked, they last as long as the page. */
import { useEffect, useState } from "preact/hooks";

const DEFAULTS = { theme: "auto", dice: "engine", player: "", joined: "" };
type Name = keyof typeof DEFAULTS;

const values = { ...DEFAULTS };
const watchers = new Set<() => void>();

const night = matchMedia("(prefers-color-scheme: dark)");

function paint(): void {
  const automatic = night.matches ? "dark" : "light";
  document.documentElement.dataset.theme = values.theme === "auto" ? automatic : values.theme;
}
night.addEventListener("change", paint);

try {
  for (const name of Object.keys(values) as Name[])
    values[name] = localStorage.getItem(`assegai-${name}`) ?? values[name];
} catch {
  /* The defaults stand. */
}
paint();

export function setting(name: Name): string {
  return values[name];
}

export function useSetting(name: Name): [string, (value: string) => void] {
  const [, redraw] = useState(values[name]);
  useEffect(() => {
    const watcher = () => redraw(values[name]);
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, [name]);
  const change = (value: string) => {
    values[name] = value;
    paint();
    for (const watcher of watchers) watcher();
    try {
      localStorage.setItem(`assegai-${name}`, value);
    } catch {
      /* It holds until the page is closed. */
    }
  };
  return [values[name], change];
}
