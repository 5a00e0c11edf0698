/** What has been entered in a sheet outlasts its closing, until it has been used. */
import { useState } from "preact/hooks";

const MOST_KEPT = 20;
const drafts = new Map<string, unknown>();

/** Those whose keys begin so. */
export function forgetDrafts(start: string): void {
  for (const key of [...drafts.keys()]) if (key.startsWith(start)) drafts.delete(key);
}

/** The draft of that key, a way to change some of it, and a way to be done with it. */
export function useDraft<T>(key: string, fresh: T): [T, (change: Partial<T>) => void, () => void] {
  const [, redraw] = useState({});
  const current = () => (drafts.get(key) as T | undefined) ?? fresh;
  const amend = (change: Partial<T>) => {
    drafts.set(key, { ...current(), ...change });
    for (const old of [...drafts.keys()].slice(0, -MOST_KEPT)) drafts.delete(old);
    redraw({});
  };
  return [current(), amend, () => drafts.delete(key)];
}
