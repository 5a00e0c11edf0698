/** The keys of the library's replies that the page reads. assegai-json(7) describes them all. */

export interface Point {
  x: number;
  y: number;
}

export type Value = string | number | Point;

/** What the page asks of the library: see REQUESTS in assegai_run(3). False and undefined say nothing. */
export interface Request {
  command: string;
  [key: string]: Value | Value[] | boolean | undefined;
}

export interface Box extends Point {
  facing: number;
  wide: number;
  deep: number;
}

export interface Unit extends Partial<Box> {
  name: string;
  side: string | null;
  figures: number;
  wounded: number;
  dead: number;
  captured: number;
  arms: string;
  arm: string;
  guns: number;
  jammed: number;
  quality: number;
  formation: string;
  confidence: string;
  suppression: number;
  cover: string;
  traits: string[];
  hull?: number;
  size?: number;
  reserve?: number;
  reserve_roll?: string;
  doctrine?: string;
  motivation: string;
  leadership: number;
  left_table?: boolean;
  actions: number;
  waiting: boolean;
  idle: boolean;
  holds_fire: boolean;
  due: string | null;
  declared: string | null;
  part_of: string | null;
  parts: string[];
  player: string | null;
  dice: "ask" | "auto";
  standing: string[];
}

export interface Piece {
  number: number;
  kind: string;
  look: string;
  outline: string;
  points: Point[];
  radius?: number;
}

export interface Ground {
  width: number;
  depth: number;
  terrain: Piece[];
  objectives: (Point & { name: string; held_by: string | null; contested: boolean })[];
  labels: (Point & { name: string })[];
  wrecks: (Box & { unit: string })[];
}

export interface Order {
  request: Request;
  kind: string;
  unit: string | null;
  target: string | null;
}

/** What a program may know of any sentence. */
export interface Marked {
  key?: string | null;
  facts?: Record<string, string | number | undefined>;
}

export interface Refusal extends Order, Marked {
  reason: string;
  overrulable: boolean;
}

export type Filling = Request[string] | null;

export interface Slot {
  key: string;
  choices: Filling[];
  default: Filling;
  takes?: "distance" | "point" | "count" | "name";
  needed?: boolean;
  extra?: boolean;
  many?: boolean;
}

export interface Form {
  command: string;
  has_odds: boolean;
  default: Request;
  slots: Slot[];
  requests: Request[];
}

export interface Aim {
  side: string;
  kind: string;
  points?: number;
  name?: string | null;
  edges?: string[];
}

/** An order that waits, and what it asks. */
export interface Asking {
  question: number;
  kind: "dice" | "stand" | "react" | "go-on";
  title: string;
  /** The computer's, if the order is its own. */
  reason?: string;
  ordered_by: string | null;
  units: string[];
  side: string | null;
  player: string | null;
  unit: string | null;
  purpose: string;
  faces?: number[];
  choices?: string[];
  needs: string[];
  steps: Step[];
}

export interface State {
  battle: string | null;
  viewer: string | null;
  turn: number;
  last_turn: number | null;
  phase: number | null;
  phase_name: string | null;
  side: string | null;
  active: string | null;
  chooser: string | null;
  turn_over: boolean;
  turn_orders: Order[];
  over: boolean;
  winner: string | null;
  ending: string | null;
  players: string[];
  awaited: { side: string; player: string | null }[];
  waiting_orders: Asking[];
  can_undo: boolean;
  can_redo: boolean;
  sides: { side: string; computer: string | null }[];
  briefing: string[];
  breaks: Record<string, number>;
  wins_ties: string | null;
  aims: Aim[];
  objectives: Record<string, string | null>;
  table?: Ground;
  units: Unit[];
}

export interface Die {
  kind: "die";
  purpose: string;
  faces: number;
  value: number;
  by: string;
  side?: string | null;
  lead?: string;
  verdict?: string;
}

export type Step =
  | Die
  | { kind: "stage" | "note"; text: string }
  | { kind: "shift" | "modifier"; reason: string; amount: number };

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
  note?: string;
}

export type Interval = [number, number];

export interface Sweep {
  axes: { name: string; numeric: boolean; values: (string | number)[] }[];
  label: string;
  chance: boolean;
  cells: { value?: number | null; interval?: Interval }[];
}

export interface LogEntry {
  number: number;
  command: string;
  kind: string | null;
  unit: string | null;
  summary: string;
  events: Event[];
  plan?: string;
  /** Who gave it, on a server. */
  player?: string;
  dice: string;
  turn: number;
  side: string | null;
  reason?: string;
  /** It tells of a command that was undone after it had rolled or revealed. */
  taken_back?: boolean;
}

export interface Event extends Marked {
  text: string;
  kind: "summary" | "notice";
  units?: string[];
}

export interface Preview extends Reply, Partial<Box> {
  legal?: boolean;
  overrulable?: boolean;
  actions?: number;
  actions_left?: number;
  distance?: number;
  stopped_by?: string;
  left_table?: boolean;
  /** The first that it would roll. The distance and the place are then those of the best dice. */
  die?: { faces: number };
  reveals?: string[];
}

export interface Question {
  faces: number;
  purpose: string;
  side?: string | null;
  steps: Step[];
}

export interface Reach {
  name: string;
  moves: Point[];
  arcs: (Point & { bearing: number })[];
  bands: number[];
  charge: number;
}

export interface Ruling {
  name: string;
  about: string;
  group: string;
  value: string;
  takes: string;
  choices: string[];
}

export interface Listed {
  name: string;
  about: string;
  title: string;
  subtitle: string;
  in_use?: boolean;
}

export interface Reply extends Marked {
  go?: { chooser: string | null };
  /** Of the battle as this command left it; a link adds it. */
  version?: number;
  error?: string;
  code?: string;
  line?: number;
  /** What a line in the player's own words was read as. */
  plain?: string;
  /** Whole lines that a refused one may have meant, with `?` for what they lack. */
  suggestions?: string[];
  /** What differs from the last what-if, after `but`. */
  changes?: { tables: Reply["tables"] };
  events?: Event[];
  title?: string;
  text?: string[];
  summary?: string[];
  notices?: string[];
  examples?: string[];
  steps?: Step[];
  tables?: Table[];
  cards?: Reply[];
  map?: Reply;
  document?: string;

  result?: string;
  winner?: string | null;
  passed?: boolean;
  hits?: number;
  killed?: number;
  wounded?: number;
  hull_lost?: number;
  attacker_down?: number;
  defender_down?: number;
  units?: Partial<Unit>[];
  places?: (Box & { unit: string; left_table: boolean })[];
  changed?: string[];
  each?: Reply[];
  played?: Reply[];
  reason?: string;
  plan?: string;
  stands?: boolean;
  /** It has stopped for an answer. */
  waits?: boolean;

  odds?: Record<string, Record<string, number>>;
  intervals?: Record<string, Record<string, Interval>>;
  means?: Record<string, number>;
  focus?: string[];
  exact?: boolean;
  sweep?: Sweep;

  forms?: Form[];
  strength?: number | null;
  refused?: Refusal[];
  log?: LogEntry[];
  lost?: Record<string, number>;
  briefing?: string[];
  parts?: { for: string | null; paragraphs: string[] }[];
  terms?: string[];
  forces?: { side: string; units: string[]; figures: number }[];
  scenarios?: Listed[];
  periods?: Listed[];
  rulings?: Ruling[];
  templates?: Record<string, string>;
  weapons?: Record<string, { kind: string }>;
  terrain?: Record<string, { crossing: number }>;
  commands?: string[];
  words?: string[];
  start?: number;

  /** The rest are the host's: a die that is wanted, each reply of a script, a page, and files. */
  question?: Question;
  replies?: Reply[];
  html?: string;
  files?: Parcel[];
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Parcel {
  name: string;
  bytes: Bytes;
}
