/** The worker: its first message is the library's code, gzipped, and each later one a job. */
import { Library } from "./library";
import type { Job, Report } from "./messages";

const PROGRESS_EVERY_MS = 80;
let library: Promise<Library> | undefined;
let toldAt = 0;

function report(message: Report): void {
  self.postMessage(message);
}

function tell(progress: number): void {
  if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
  toldAt = performance.now();
  report({ progress });
}

async function load(base64: string): Promise<Library> {
  /* From a disk, WebKit lets a worker read a response's body, but not a Blob. */
  const { body } = await fetch(`data:;base64,${base64}`);
  const code = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return Library.load(await code.arrayBuffer(), tell);
}

self.onmessage = async ({ data }: MessageEvent<string | Job>) => {
  if (typeof data === "string") {
    library = load(data);
    return;
  }
  try {
    const ready = await (library as Promise<Library>);
    toldAt = performance.now();
    report(ready.answer(data));
  } catch (fault) {
    report({ crashed: String(fault) });
  }
};
