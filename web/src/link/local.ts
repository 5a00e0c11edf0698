/** A battle that is kept in this browser. */
import type { Patience } from "../engine/engine";
import { type Job, type Seat, SPECTATOR, UMPIRE } from "../engine/messages";
import type { Bytes, Parcel, Reply, Request, State } from "../engine/replies";
import { titled } from "../parts/words";
import { aside, Copy, reading, table } from "./copy";
import { type Command, type How, Link, lineOf, type View } from "./link";
import { type Label, latePeeks, putUp, storageFault, takeDown } from "./shelf";

const LOG_SHOWN = 20;
const OVERTAKEN: Reply = {
  error:
    "This battle has gone on in another tab, so that was not done. This tab has now caught up.",
  code: "stale",
};

function begins(file: Bytes, start: Bytes): boolean {
  return start.length <= file.length && start.every((byte, at) => byte === file[at]);
}

/** Those that storage has refused are held here, for as long as the page is open. */
export const unsaved = new Map<string, Local>();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

export class Local extends Link {
  seat = SPECTATOR;
  readonly mayUmpire = true;
  readonly shared = false;
  /** The side that has the phone, when it is being passed. */
  holder: string | null = null;
  label: Label;
  private copy = new Copy();
  private stored: Bytes = new Uint8Array();

  private constructor(id: string) {
    super();
    this.label = { id, name: "", passing: false, note: "", touched: 0, revision: 0 };
  }

  static open(id: string): Local {
    return unsaved.get(id) ?? new Local(id);
  }

  /** Puts a battle on the shelf, and gives its id; or, if the file cannot be read, the error. */
  static adopt(copy: Copy, label: Partial<Label>): Promise<Reply & { id?: string }> {
    const battle = new Local(crypto.getRandomValues(new Uint32Array(2)).join(""));
    Object.assign(battle.label, label);
    battle.copy = copy;
    return table.inTurn(async () => {
      const reply = await battle.refresh();
      if (reply.error) return reply;
      await battle.store();
      navigator.storage?.persist?.().catch(() => {});
      return { id: battle.label.id };
    });
  }

  run(command: Command, how: How = {}): Promise<Reply> {
    return this.change({ run: lineOf(command), seat: this.seatFor(how), dice: how.dice }, how);
  }

  look(request: Request, how: How = {}): Promise<Reply> {
    return this.copy.look(request, how, this.seatFor(how));
  }

  ask(request: Request, how: How = {}): Promise<Reply> {
    return this.copy.ask(request, how, this.seatFor(how));
  }

  complete(line: string): Promise<Reply> {
    return this.copy.complete(line, this.seat);
  }

  read(request: Request, file: Parcel): Promise<Reply> {
    return this.change(reading(request, file));
  }

  async export(): Promise<Reply> {
    return { files: [{ name: `${this.label.name}.assegai`, bytes: this.copy.file }] };
  }

  /** Who answers for what is done on a passed phone, even once its curtain has been drawn. */
  get answerable(): string | undefined {
    return this.label.passing ? this.label.lastHolder : undefined;
  }

  get file(): Bytes {
    return this.copy.file;
  }

  relabel(change: Partial<Label>): Promise<unknown> {
    return table.inTurn(async () => {
      this.label = { ...this.label, ...change };
      await this.refresh();
      if (!(await this.store())) await this.catchUp();
      this.notify();
    });
  }

  /** For the curtain to tell whoever takes the phone, in this turn and the next. */
  notePeek(text: string): Promise<unknown> {
    return this.relabel({ peeks: this.peeksWith(text) });
  }

  handTo(side: string | null): Promise<unknown> {
    table.inTurn(async () => {
      this.holder = side;
    });
    return this.relabel(side ? { lastHolder: side } : {});
  }

  wake(): void {
    table.inTurn(async () => {
      if (this.trouble) await this.refresh().then(() => this.store());
      else await this.catchUp();
      this.notify();
      aside.warm();
    });
  }

  close(): void {
    this.holder = null;
    this.seat = SPECTATOR;
    this.view = undefined;
  }

  /** What a player might do to the battle, or his luck, while the other is not looking. */
  private noteChange(holder: string, job: Job, { steps, events, waits }: Reply, before?: View) {
    const [was, last] = [before?.log.at(-1), this.view?.log.at(-1)];
    const tells = (key: string) => events?.some((event) => event.key === key);
    const note = (deed: string) => {
      this.label.peeks = this.peeksWith(`${titled(holder)} ${deed}`);
    };
    if (tells("restarted")) this.label.peeks = [];
    else if (tells("order-cancelled")) note("cancelled an order that had begun");
    else if (tells("undone") && was?.kind === "restart")
      note("began the battle again, and took that back");
    else if (!("seat" in job) || job.seat?.role === "umpire")
      note(tells("undone") ? "took back an order as the umpire" : "made a change as the umpire");
    else if (tells("undone") && last?.taken_back)
      note("took back an order that had rolled or revealed something");
    /* Until an order is over, each of its replies has the same dice again. */
    if (!waits && steps?.some((step) => step.kind === "die" && step.by === "player"))
      note("entered real dice, which the phone cannot check");
  }

  private peeksWith(text: string): Label["peeks"] {
    const turn = this.view?.state.turn ?? 0;
    const kept = latePeeks(this.label, turn);
    const same = kept.find((old) => old.text === text && old.turn === turn);
    const times = same ? (same.times ?? 1) + 1 : 1;
    return [...kept.filter((old) => old !== same), { text, turn, times }];
  }

  private seatFor(how: How): Seat {
    if (how.asSide) return { role: "player", side: how.asSide };
    return how.asUmpire ? UMPIRE : this.seat;
  }

  private change(job: Job, patience?: Patience): Promise<Reply> {
    return table.inTurn(async () => {
      const { view } = this;
      const before = this.copy.file;
      let reply = await this.copy.send(table, job, patience);
      /* A script stops at its first bad line, and those before it must not stand. */
      if (reply.error && "file" in job) this.copy.file = before;
      if (this.copy.file === before) return reply;
      await this.refresh();
      if (this.answerable) this.noteChange(this.answerable, job, reply, view);
      if (!(await this.store()) && (await this.catchUp())) reply = OVERTAKEN;
      this.notify();
      return { ...reply, version: this.view?.version };
    });
  }

  /** False if another tab has been at it. */
  private async store(): Promise<boolean> {
    const { file } = this.copy;
    const from = begins(file, this.stored) ? this.stored.length : 0;
    try {
      const label = { ...this.label, touched: Date.now() };
      if (!(await putUp(label, { from, bytes: file.slice(from) }))) {
        if (!this.trouble) return false;
        /* Both tabs have work that the other lacks, so this one's becomes a battle of its own. */
        this.fork();
        return this.store();
      }
      unsaved.delete(label.id);
      this.label = { ...label, revision: label.revision + 1 };
      this.stored = file;
      this.trouble = undefined;
    } catch (fault) {
      unsaved.set(this.label.id, this);
      this.trouble = `${storageFault(fault)}, so this battle is not being saved. Export it before you close the page.`;
    }
    return true;
  }

  private fork(): void {
    unsaved.delete(this.label.id);
    this.label = {
      ...this.label,
      id: `${this.label.id}-${Date.now()}`,
      name: `${this.label.name} (copy)`,
      revision: 0,
    };
    this.stored = new Uint8Array();
    this.failure = `Another tab went on with this battle while this one could not save it. Both are kept: go back, and this one is “${this.label.name}”.`;
  }

  /** Whether the shelf had anything newer. */
  private async catchUp(): Promise<boolean> {
    try {
      const found = await takeDown(this.label.id);
      if (!found)
        this.failure =
          "That battle is not in this browser: it has been deleted, or was begun in another.";
      else if (found.label.revision === this.label.revision) return false;
      else {
        this.label = found.label;
        this.stored = found.bytes;
        this.copy = new Copy(found.bytes);
        this.failure = (await this.refresh()).error;
      }
    } catch (fault) {
      if (!this.view) this.failure = `${storageFault(fault)}, so that battle cannot be opened.`;
    }
    return true;
  }

  /** Against the computer, or with the phone in his hand, a player sees as his own side does. */
  private seatIn({ sides, over }: State): Seat {
    const people = sides.filter(({ computer }) => !computer).map(({ side }) => side);
    if (over || !people.length) return UMPIRE;
    if (people.length === 1 && sides.length > 1) return { role: "player", side: people[0] ?? null };
    if (!this.label.passing || sides.length < 2) return UMPIRE;
    const side = people.find((each) => each === this.holder) ?? null;
    return { role: side ? "player" : "spectator", side };
  }

  private async refresh(): Promise<Reply> {
    const look = (request: Request, seat: Seat) =>
      this.copy.send(table, { run: lineOf(request), seat });
    let seat = this.seat;
    let reply = await look({ command: "state" }, seat);
    if (reply.error) {
      seat = UMPIRE;
      reply = await look({ command: "state" }, seat);
    }
    if (reply.error) return reply;
    const wanted = this.seatIn(reply as unknown as State);
    if (wanted.role !== seat.role || wanted.side !== seat.side)
      reply = await look({ command: "state" }, wanted);
    const state = reply as unknown as State;
    const { log = [] } = await look({ command: "log", count: LOG_SHOWN }, wanted);
    this.seat = wanted;
    this.view = { version: this.copy.file.length, state, log };
    this.label.note = state.over ? "Over" : state.turn ? `Turn ${state.turn}` : "Not begun";
    return reply;
  }
}
