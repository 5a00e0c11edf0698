/** The table of screens, which the routes, the menus and the tests' tour all follow. */
import type { Link } from "../link/link";
import type { IconName } from "../parts/icons";
import screens from "./screens.json";

export type OuterPath = keyof typeof screens.outer;
export type BattlePath = keyof typeof screens.battle;

export interface Screen<Path> {
  path: Path;
  title: string;
  /** In which it is listed: the tabs, or that of the tab with this path. */
  menu?: string;
  icon?: IconName;
  about?: string;
  /** What a tab is called in its own menu. */
  opens?: string;
  needs?: ("umpire" | "player" | "shared")[];
}

function rowsOf<Path>(table: Record<string, object>): Screen<Path>[] {
  return Object.entries(table).map(([path, row]) => ({ path, ...row }) as Screen<Path>);
}

export const OUTER_SCREENS = rowsOf<OuterPath>(screens.outer);

/** Those that are open to whoever has this link. */
export function battleScreens({ mayUmpire, shared, seat }: Link): Screen<BattlePath>[] {
  const has = { umpire: mayUmpire, shared, player: seat.role === "player" };
  return rowsOf<BattlePath>(screens.battle).filter(({ needs = [] }) =>
    needs.every((need) => has[need]),
  );
}

/** Of one of the player's own scenarios. */
export function ownPath(name: string): string {
  return `/own/${encodeURIComponent(name)}`;
}
