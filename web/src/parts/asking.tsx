/** Asking the library from a screen, and waiting for it. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Preview, Reply, Request } from "../engine/replies";
import { type Desk, type How, lineOf } from "../link/link";
import { Button } from "./controls";

let unanswered = 0;

/** A screen reader holds its tongue until the screen has settled. */
export function useBusy(busy: boolean): void {
  useLayoutEffect(() => {
    const count = (more: number) => {
      unanswered += more;
      document.body.setAttribute("aria-busy", `${unanswered > 0}`);
    };
    if (!busy) return;
    count(1);
    return () => count(-1);
  }, [busy]);
}

/** A quick question, asked again whenever `since` changes. The old answer stands until then. */
export function useLook(
  desk: Desk,
  request: Request | undefined,
  since?: unknown,
  asUmpire = false,
): Preview | undefined {
  const line = request && lineOf(request);
  const [answer, setAnswer] = useState<{ line?: string; since: unknown; reply: Reply }>();
  useBusy(!!line && (answer?.line !== line || answer.since !== since));
  useLayoutEffect(() => {
    let wanted = true;
    if (request)
      desk.look(request, { asUmpire }).then((reply) => wanted && setAnswer({ line, since, reply }));
    return () => {
      wanted = false;
    };
  }, [desk, line, since, asUmpire]);
  return answer?.line === line ? answer?.reply : undefined;
}

export interface Asked {
  /** While `waiting`, this is the answer to the question before. */
  reply?: Reply;
  waiting: boolean;
  done: number;
  stop(): void;
}

/** A question that may be long. It is stopped if it changes, or its screen goes. */
export function useAsk(
  desk: Desk,
  request: Request | undefined,
  since?: unknown,
  { html, asUmpire }: How = {},
): Asked {
  const line = request && lineOf(request);
  const [answer, setAnswer] = useState<{ line?: string; since: unknown; reply: Reply }>();
  const [work, setWork] = useState({ done: 0, stop() {} });
  useLayoutEffect(() => {
    if (!request) return;
    let wanted = true;
    const asking = new AbortController();
    const stop = () => asking.abort();
    const onProgress = (done: number) => wanted && setWork({ done, stop });
    onProgress(0);
    desk
      .ask(request, { signal: asking.signal, onProgress, html, asUmpire })
      .then((reply) => wanted && setAnswer({ line, since, reply }));
    return () => {
      wanted = false;
      stop();
    };
  }, [desk, line, since, html, asUmpire]);
  if (!line) return { ...work, waiting: false };
  return {
    ...work,
    reply: answer?.reply,
    waiting: answer?.line !== line || answer.since !== since,
  };
}

export function Waiting({ done, stop }: { done: number; stop(): void }) {
  return (
    <div class="waiting">
      <progress aria-label="Working" key={done > 0} {...(done > 0 ? { value: done } : {})} />
      <Button onClick={stop}>Stop</Button>
    </div>
  );
}
