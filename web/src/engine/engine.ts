/** A worker that runs the library, and is given one job at a time. */
import type { Answer, Job, Report } from "./messages";
import type { Reply } from "./replies";

export interface Patience {
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

export const STOPPED: Reply = { error: "Stopped. Nothing was changed.", code: "cancelled" };
/** Work that is nearly done costs less to finish than a new worker does to start. */
const GRACE_MS = 150;

/** Something that the build has put in the page. */
export function carried(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

let script: string | undefined;

function spawn(): Worker {
  script ??= URL.createObjectURL(new Blob([carried("worker")], { type: "text/javascript" }));
  const worker = new Worker(script);
  worker.postMessage(carried("library"));
  return worker;
}

export class Engine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** The owner's note of what the worker holds. It is lost with the worker. */
  holds: unknown;

  /** Starts the worker before it is needed. */
  warm(): Worker {
    this.worker ??= spawn();
    return this.worker;
  }

  /** Runs some work when all before it is done. Only such work may `send`. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** The library cannot be interrupted from outside, so stopping a job ends the worker. */
  send(job: Job, { signal, onProgress }: Patience = {}): Promise<Answer> {
    if (signal?.aborted) return Promise.resolve({ reply: STOPPED });
    const worker = this.warm();
    return new Promise((resolve) => {
      let timer: number | undefined;
      const stop = () => {
        timer = window.setTimeout(() => abandon(STOPPED), GRACE_MS);
      };
      const finish = (answer: Answer) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        resolve(answer);
      };
      const abandon = (reply: Reply) => {
        worker.onmessage = null;
        worker.terminate();
        this.worker = this.holds = undefined;
        finish({ reply });
      };
      const crash = (cause: string) =>
        abandon({
          error: `The rules engine failed, and nothing was changed (${cause}).`,
          code: "crashed",
        });
      signal?.addEventListener("abort", stop);
      worker.onerror = (event) => crash(event.message);
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("crashed" in data) crash(data.crashed);
        else finish(data);
      };
      worker.postMessage(job);
    });
  }
}
