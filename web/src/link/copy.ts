/** A battle file in memory, and the page's two workers, which are given it as they need it. */
import { Engine, type Patience } from "../engine/engine";
import { type Request, type Seat, UMPIRE } from "../engine/messages";
import type { Bytes, Reply } from "../engine/replies";
import type { Desk, How } from "./link";
import { joined } from "./shelf";

/** For commands and quick questions. */
export const table = new Engine();
/** For long questions, so that they never hold up a tap. */
export const aside = new Engine();

/** By itself it is a desk on which nothing is kept: for resolving one fight, or looking things up. */
export class Copy implements Desk {
  /** With no bytes it is a new battle. */
  constructor(public file: Bytes = new Uint8Array()) {}

  /** The caller has the engine's turn. Only what happens at the table changes the file. */
  async send(engine: Engine, request: Request, patience?: Patience): Promise<Reply> {
    const { file } = this;
    if (engine.holds !== file && !patience?.signal?.aborted) {
      engine.holds = undefined;
      const reply = await this.exchange(engine, { open: file });
      if (reply.error) return reply;
      engine.holds ??= file;
    }
    return this.exchange(engine, request, patience);
  }

  private async exchange(engine: Engine, request: Request, patience?: Patience): Promise<Reply> {
    const { reply, tail } = await engine.send(request, patience);
    if (tail && engine === table)
      engine.holds = this.file = joined([this.file.subarray(0, tail.from), tail.bytes]);
    return reply;
  }

  run(line: string, how: How = {}, seat: Seat = UMPIRE): Promise<Reply> {
    return table.inTurn(() =>
      this.send(table, { run: line, seat, dice: how.dice, html: how.html }, how),
    );
  }

  look(line: string, how?: How, seat?: Seat): Promise<Reply> {
    return this.run(line, how, seat);
  }

  ask(line: string, how: How = {}, seat: Seat = UMPIRE): Promise<Reply> {
    return aside.inTurn(() => this.send(aside, { run: line, seat, html: how.html }, how));
  }

  complete(line: string, seat: Seat = UMPIRE): Promise<Reply> {
    return table.inTurn(() => this.send(table, { complete: line, seat }));
  }
}

export const scratch = new Copy();
