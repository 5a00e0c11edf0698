/** A battle that assegai-server keeps. Its routes are in assegai-server(6). */
import { STOPPED } from "../engine/engine";
import { type Role, type Seat, SPECTATOR } from "../engine/messages";
import type { LogEntry, Parcel, Reply, Request, State } from "../engine/replies";
import { setting } from "../settings";
import { type Command, type How, Link, lineOf } from "./link";

export interface Invitation extends Seat {
  url: string;
  qr: string[];
}

interface News {
  version: number;
  state: State;
  log: { log?: LogEntry[] };
  /** With these, `state` has only the units that have changed. */
  names?: string[];
}

const RETRY_MS = 700;
/** The server speaks every few seconds, even with nothing to say. */
const SILENCE_MS = 13_000;
const ANSWER_MS = 8_000;
const NEWS_MS = 1_500;
const OUT_OF_TOUCH = "Out of touch with the server, and trying again. This screen may be behind.";

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export class Remote extends Link {
  seat = SPECTATOR;
  readonly shared = true;
  /** What the server has told the umpire of its battle file. */
  private alarm: string | undefined;
  private listening: AbortController | undefined;

  constructor(private readonly token: string) {
    super();
  }

  private get version(): number {
    return this.view?.version ?? -1;
  }

  get mayUmpire(): boolean {
    return this.seat.role === "umpire";
  }

  /** It is sent until it is answered, under a key that has the server run it once. */
  async run(command: Command, how: How = {}): Promise<Reply> {
    const headers = {
      "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
      "Assegai-Heard": `${how.heard ?? this.version}`,
      ...(how.dice ? { "Assegai-Dice": how.dice.join(",") || "ask" } : {}),
    };
    let sent = false;
    while (!how.signal?.aborted) {
      try {
        const response = await this.send("run", lineOf(command), headers, how.signal);
        const reply = await response.json();
        const version = Number(response.headers.get("Assegai-Version"));
        await this.heard(version);
        return { ...reply, version };
      } catch {
        sent = true;
        await pause(RETRY_MS);
      }
    }
    return sent
      ? {
          error: "No answer came. It may have been done: look at the log before you give it again.",
          code: "unanswered",
        }
      : STOPPED;
  }

  async look(request: Request, how?: How): Promise<Reply> {
    const signal = AbortSignal.timeout(ANSWER_MS);
    for (;;) {
      const reply = await this.ask(request, { signal, ...how });
      if (reply.code !== "busy") return reply;
      await pause(RETRY_MS);
    }
  }

  ask(request: Request, how: How = {}): Promise<Reply> {
    return this.reply(
      this.send("run", lineOf(request), how.html ? { Accept: "text/html" } : {}, how.signal),
      async (response) => (how.html ? { html: await response.text() } : response.json()),
    );
  }

  complete(line: string): Promise<Reply> {
    return this.reply(this.send("complete", line));
  }

  async read({ command }: Request, file: Parcel): Promise<Reply> {
    if (command !== "roster")
      return {
        error:
          "The server reads no files but rosters: prepare the rest first, and serve that battle.",
      };
    return this.reply(this.send("roster", file.bytes));
  }

  export(): Promise<Reply> {
    return this.reply(this.send("battle"), async (response) => ({
      files: [{ name: "battle.assegai", bytes: new Uint8Array(await response.arrayBuffer()) }],
    }));
  }

  /** Given one, it is renewed first. */
  links(old?: { role: Role; side: string | null }): Promise<Reply & { links?: Invitation[] }> {
    return this.reply(
      old
        ? this.send("renew", JSON.stringify({ role: old.role, side: old.side }))
        : this.send("links"),
    );
  }

  /** A phone that has slept cannot tell whether its stream still lives, so it takes a new one. */
  async wake(): Promise<void> {
    this.close();
    this.listening = new AbortController();
    const { signal } = this.listening;
    while (!signal.aborted && !this.failure) {
      await this.listen(signal).catch(() => {});
      if (signal.aborted) return;
      this.trouble = OUT_OF_TOUCH;
      this.notify();
      await pause(RETRY_MS);
    }
  }

  /** A browser has only six connections to a server, so a hidden tab gives up its own. */
  override rest(): void {
    this.close();
  }

  close(): void {
    this.listening?.abort();
  }

  private send(
    route: string,
    body?: BodyInit,
    headers: Record<string, string> = {},
    signal?: AbortSignal,
  ): Promise<Response> {
    const player = this.seat.role === "player" && setting("player");
    return fetch(`/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        Authorization: `Bearer ${this.token}`,
        ...(player ? { "Assegai-Player": encodeURIComponent(player) } : {}),
        ...headers,
      },
      body,
      signal,
      /* Firefox would keep a second window waiting behind the first one's stream. */
      cache: "no-store",
    });
  }

  private async reply(
    sending: Promise<Response>,
    read = (response: Response): Promise<Reply> => response.json(),
  ): Promise<Reply> {
    try {
      const response = await sending;
      return await (response.headers.get("Content-Type")?.includes("/json")
        ? response.json()
        : read(response));
    } catch (fault) {
      return fault instanceof DOMException && fault.name === "AbortError"
        ? STOPPED
        : { error: "The server did not answer. Try again when it is in touch." };
    }
  }

  /** Waits a little for the news of a version, so that an outcome is not told over an old screen. */
  private heard(version: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = () => {
        unwatch();
        resolve();
      };
      const unwatch = this.watch(() => this.version >= version && finish());
      if (this.version >= version) finish();
      else setTimeout(finish, NEWS_MS);
    });
  }

  private async listen(closed: AbortSignal): Promise<void> {
    const silence = new AbortController();
    const hangUp = () => silence.abort();
    let timer = setTimeout(hangUp, SILENCE_MS);
    closed.addEventListener("abort", hangUp, silence);
    try {
      const asked = await this.send("seat", undefined, {}, silence.signal);
      if (asked.status === 401)
        this.failure =
          "This link does not seat you at the battle, or has been renewed. Ask the umpire for your side's code.";
      if (!asked.ok) return;
      this.seat = await asked.json();
      const { body, ok } = await this.send("events", undefined, {}, silence.signal);
      const reader = ok && body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let unread = ""; reader; ) {
        const { value, done } = await reader.read();
        if (done) return;
        clearTimeout(timer);
        timer = setTimeout(hangUp, SILENCE_MS);
        const events = (unread + value).split("\n\n");
        unread = events.pop() ?? "";
        for (const event of events) {
          const data = JSON.parse(event.slice(event.indexOf("data:") + 5));
          if (/^event: (state|change)$/m.test(event)) this.take(data);
          else if (data.trouble !== this.alarm) this.sound(data.trouble);
        }
      }
    } finally {
      clearTimeout(timer);
      hangUp();
    }
  }

  private take({ version, state, log, names }: News): void {
    const known = new Map(
      [...(this.view?.state.units ?? []), ...state.units].map((unit) => [unit.name, unit]),
    );
    const units = names?.flatMap((name) => known.get(name) ?? []) ?? state.units;
    this.view = { version, state: { ...state, units }, log: log.log ?? [] };
    this.sound(this.alarm);
  }

  private sound(alarm: string | undefined): void {
    this.alarm = alarm;
    this.trouble = alarm;
    this.notify();
  }
}
