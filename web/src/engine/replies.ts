/** The keys of the library's replies that the page reads. assegai(6) describes them all. */

export interface Point {
  x: number;
  y: number;
}

type Value = string | number | Point;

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
  /** The same as a line, which is only for completing words that are typed after it. */
  command: string;
  kind: string;
  unit: string | null;
  target: string | null;
  words: string;
  needs: string[];
  takes: string[];
  has_odds: boolean;
}

export interface Refusal extends Order {
  reason: string;
  overrulable: boolean;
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
  can_undo: boolean;
  can_redo: boolean;
  sides: { side: string; computer: string | null }[];
  briefing: string[];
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
  summary: string;
  dice: string;
  turn: number;
  side: string | null;
  reason?: string;
  /** It tells of a command that was undone after it had rolled or revealed. */
  taken_back?: boolean;
}

export interface Event {
  text: string;
  kind: "summary" | "notice";
  key: string | null;
}

export interface Preview extends Partial<Box> {
  legal?: boolean;
  reason?: string;
  error?: string;
  actions?: number;
  actions_left?: number;
  distance?: number;
  stopped_by?: string;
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

export interface Reply {
  go?: { chooser: string | null };
  /** Of the battle as this command left it; a link adds it. */
  version?: number;
  error?: string;
  code?: string;
  /** What a line in the player's own words was read as. */
  plain?: string;
  /** Whole lines that a refused one may have meant, with `?` for what they lack. */
  suggestions?: string[];
  /** What differs from the last what-if, after `but`. */
  changes?: { tables: Reply["tables"] };
  /** Of an error that the umpire may overrule. `refusal` is its sentence, less the prompt's hint. */
  facts?: { overrule?: string; refusal?: string };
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
  played?: Reply[];
  reason?: string;
  plan?: string;
  stands?: boolean;

  odds?: Record<string, Record<string, number>>;
  intervals?: Record<string, Record<string, Interval>>;
  means?: Record<string, number>;
  focus?: string[];
  exact?: boolean;
  sweep?: Sweep;

  orders?: Order[];
  refused?: Refusal[];
  log?: LogEntry[];
  lost?: Record<string, number>;
  briefing?: string[];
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
