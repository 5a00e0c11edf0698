/** libassegai in WebAssembly, through its public functions, with its files in memory. */
import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { type Answer, type Dice, type Job, type Seat, type Tail, UMPIRE } from "./messages";
import type { Bytes, Parcel, Question, Reply } from "./replies";

type Pointer = number;

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  assegai_new(error: Pointer): Pointer;
  assegai_free(context: Pointer): void;
  assegai_allow_files(context: Pointer, allow: number): void;
  assegai_page_listen(context: Pointer, forDice: number): void;
  assegai_take_seat(
    context: Pointer,
    role: number,
    side: Pointer,
    player: Pointer,
    error: Pointer,
  ): number;
  assegai_run(context: Pointer, line: Pointer, error: Pointer): Pointer;
  assegai_complete(context: Pointer, line: Pointer, error: Pointer): Pointer;
  assegai_battle_open(context: Pointer, path: Pointer, error: Pointer): Pointer;
  assegai_question_result(question: Pointer): Pointer;
  assegai_result_from_error(failure: Pointer, error: Pointer): Pointer;
  assegai_result_render(result: Pointer, format: number, flags: number, error: Pointer): Pointer;
  assegai_result_free(result: Pointer): void;
}

const ROLES = { umpire: 0, player: 1, spectator: 2 };
const [JSON_FORMAT, HTML_FORMAT] = [1, 4];
const [ROLL_FOR_ME, CANCEL] = [0, -1];
const ERROR_SIZE = 512;
const [FOLDER, BATTLE] = [".kept", "battle"];

export class Library {
  private c!: Exports;
  private context: Pointer = 0;
  private error: Pointer = 0;
  private readonly kept = new Directory([]);
  private readonly root = new PreopenDirectory("/", new Map([[FOLDER, this.kept]]));
  /** The battle file, and how much of it the page has been given. */
  private given: { file?: File; size: number } = { size: 0 };
  private dice: Dice = [];
  private question: Question | undefined;
  private replies: Reply[] = [];

  static async load(code: BufferSource, progress: (done: number) => void): Promise<Library> {
    const library = new Library();
    const unused = [0, 1, 2].map(() => new OpenFile(new File([])));
    const wasi = new WASI([], [], [...unused, library.root], { debug: false });
    const { instance } = await WebAssembly.instantiate(code, {
      wasi_snapshot_preview1: wasi.wasiImport,
      page: {
        die: (_: Pointer, question: Pointer) => library.giveDie(question),
        progress: (_: Pointer, done: number) => {
          progress(done);
          return 0;
        },
        reply: (_: Pointer, result: Pointer) => {
          if (result) library.replies.push(JSON.parse(library.render(result, JSON_FORMAT)));
          return 0;
        },
      },
    });
    library.c = instance.exports as unknown as Exports;
    wasi.initialize({ exports: library.c });
    library.error = library.c.malloc(ERROR_SIZE);
    library.renew();
    return library;
  }

  answer(job: Job): Answer {
    return { reply: this.reply(job), tail: this.tail() };
  }

  private reply(job: Job): Reply {
    const { c, error } = this;
    if ("open" in job) return this.open(job.open);
    if (!this.sit(("seat" in job && job.seat) || UMPIRE)) return this.take(0);
    const { context } = this;
    if ("complete" in job)
      return this.take(this.lend(job.complete, (line) => c.assegai_complete(context, line, error)));
    if (job.run.includes("\0")) return { error: "That line holds a zero byte.", code: "input" };
    if (job.file) this.root.dir.contents.set(job.file.name, new File(job.file.bytes));
    this.dice = [...(job.dice ?? [])];
    this.replies = [];
    c.assegai_page_listen(context, job.dice ? 1 : 0);
    const reply = this.take(
      this.lend(job.run, (line) => c.assegai_run(context, line, error)),
      job.html,
    );
    if (job.file) this.root.dir.contents.delete(job.file.name);
    const { question, replies } = this;
    const files = this.written();
    this.question = undefined;
    if (question && reply.code === "cancelled") return { question };
    return { ...reply, ...(replies.length ? { replies } : {}), ...(files.length ? { files } : {}) };
  }

  private renew(): void {
    this.c.assegai_free(this.context);
    this.context = this.c.assegai_new(this.error);
    this.c.assegai_allow_files(this.context, 1);
    this.c.assegai_page_listen(this.context, 0);
  }

  /** With no bytes it begins a new battle. */
  private open(bytes: Bytes): Reply {
    const file = new File(bytes);
    this.renew();
    this.kept.contents.set(BATTLE, file);
    this.given = { file, size: bytes.length };
    return this.take(
      this.lend(`${FOLDER}/${BATTLE}`, (path) =>
        this.c.assegai_battle_open(this.context, path, this.error),
      ),
    );
  }

  private sit({ role, side }: Seat): boolean {
    const take = (name: Pointer) =>
      this.c.assegai_take_seat(this.context, ROLES[role], name, 0, this.error);
    return (side ? this.lend(side, take) : take(0)) === 0;
  }

  /** A callback cannot wait for a tap. The command is cancelled, and run again with one more die. */
  private giveDie(question: Pointer): number {
    if (this.dice[0] === "auto") return ROLL_FOR_ME;
    if (this.dice.length) return this.dice.shift() as number;
    this.question = JSON.parse(this.render(this.c.assegai_question_result(question), JSON_FORMAT));
    return CANCEL;
  }

  private tail(): Tail | undefined {
    const file = this.kept.contents.get(BATTLE);
    if (!(file instanceof File)) return undefined;
    const size = file.data.length;
    const from = file === this.given.file ? Math.min(size, this.given.size) : 0;
    const changed = file !== this.given.file || size !== this.given.size;
    this.given = { file, size };
    return changed ? { from, bytes: file.data.slice(from) } : undefined;
  }

  /** Takes away the files that a command has written. */
  private written(): Parcel[] {
    const files: Parcel[] = [];
    for (const [name, file] of this.root.dir.contents) {
      if (!(file instanceof File)) continue;
      files.push({ name, bytes: file.data.slice() });
      this.root.dir.contents.delete(name);
    }
    return files;
  }

  /** Frees a result and returns its keys; or those of the error, if there is none. */
  private take(result: Pointer, html = false): Reply {
    const held = result || this.c.assegai_result_from_error(this.error, 0);
    const reply =
      html && result
        ? { html: this.render(held, HTML_FORMAT) }
        : JSON.parse(this.render(held, JSON_FORMAT));
    this.c.assegai_result_free(held);
    return reply;
  }

  private render(result: Pointer, format: number): string {
    const text = this.c.assegai_result_render(result, format, 0, 0);
    if (!text) throw new Error("Out of memory");
    const memory = new Uint8Array(this.c.memory.buffer, text);
    const copy = new TextDecoder().decode(memory.subarray(0, memory.indexOf(0)));
    this.c.free(text);
    return copy;
  }

  /** Copies into the library's memory, with a closing zero, for the length of one call. */
  private lend(data: string | Bytes, call: (copy: Pointer) => number): number {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const block = this.c.malloc(bytes.length + 1);
    if (!block) throw new Error("Out of memory");
    const copy = new Uint8Array(this.c.memory.buffer, block, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    const answer = call(block);
    this.c.free(block);
    return answer;
  }
}
