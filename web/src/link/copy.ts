/** A battle file in memory, and the page's two workers, which are given it as they need it. */
import { Engine, type Patience } from "../engine/engine";
import { type Job, type Seat, UMPIRE } from "../engine/messages";
import type { Bytes, Parcel, Reply, Request } from "../engine/replies";
import { type Command, type Desk, type How, lineOf } from "./link";
import { joined } from "./shelf";

/** For commands and quick questions. */
export const table = new Engine();
/** For long questions, so that they never hold up a tap. */
export const aside = new Engine();

/** The job of running a request on a player's file. */
export function reading(request: Request, { name: given, bytes }: Parcel): Job {
  const name = given.replaceAll("/", "-");
  /* These two look among the built-in ones for a name that is no path. */
  const shelved = request.command === "scenario" || request.command === "period";
  return {
    run: lineOf({ ...request, ...(shelved ? { name: `./${name}` } : { file: name }) }),
    file: { name, bytes },
  };
}

/** By itself it is a desk on which nothing is kept: for resolving one fight, or looking things up. */
export class Copy implements Desk {
  /** With no bytes it is a new battle. */
  constructor(public file: Bytes = new Uint8Array()) {}

  /** The caller has the engine's turn. Only what happens at the table changes the file. */
  async send(engine: Engine, job: Job, patience?: Patience): Promise<Reply> {
    const { file } = this;
    if (engine.holds !== file && !patience?.signal?.aborted) {
      engine.holds = undefined;
      const reply = await this.exchange(engine, { open: file });
      if (reply.error) return reply;
      engine.holds ??= file;
    }
    return this.exchange(engine, job, patience);
  }

  private async exchange(engine: Engine, job: Job, patience?: Patience): Promise<Reply> {
    const { reply, tail } = await engine.send(job, patience);
    if (tail && engine === table)
      engine.holds = this.file = joined([this.file.subarray(0, tail.from), tail.bytes]);
    return reply;
  }

  run(command: Command, how: How = {}, seat: Seat = UMPIRE): Promise<Reply> {
    return table.inTurn(() =>
      this.send(table, { run: lineOf(command), seat, dice: how.dice, html: how.html }, how),
    );
  }

  look(request: Request, how?: How, seat?: Seat): Promise<Reply> {
    return this.run(request, how, seat);
  }

  ask(request: Request, how: How = {}, seat: Seat = UMPIRE): Promise<Reply> {
    return aside.inTurn(() =>
      this.send(aside, { run: lineOf(request), seat, html: how.html }, how),
    );
  }

  read(request: Request, file: Parcel): Promise<Reply> {
    return table.inTurn(() => this.send(table, reading(request, file)));
  }

  complete(line: string, seat: Seat = UMPIRE): Promise<Reply> {
    return table.inTurn(() => this.send(table, { complete: line, seat }));
  }
}

export const scratch = new Copy();
