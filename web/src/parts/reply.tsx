/** Any reply, whole. */
import { useContext } from "preact/hooks";
import type { Reply } from "../engine/replies";
import { type Asked, Waiting } from "./asking";
import { Button } from "./controls";
import { Steps } from "./dice";
import { Scroll } from "./frame";
import { Grid } from "./grid";
import { Odds } from "./odds";
import { SweepChart } from "./sweep";
import { eventsOf, faultOf } from "./wording";
import { Lines, Problem, Said, Sentences, Typed } from "./words";

/** The reason is the computer's, for an order that it played. */
export function Told({ reply, reason }: { reply: Reply; reason?: string }) {
  const { title, steps, tables, cards, map, played, replies, document, examples } = reply;
  const typed = useContext(Typed);
  const told = (kind: "summary" | "notice", lines: string[] = []) =>
    typed || !reply.events ? lines.map((text) => ({ text })) : eventsOf(reply, kind);
  if (document)
    return (
      <Scroll label="Document" kind="grid">
        <pre>{document}</pre>
      </Scroll>
    );
  return (
    <div class="stack told">
      {replies?.map((each, at) => (
        <Told key={at} reply={each} />
      ))}
      {reply.plain && <Lines lines={[`Read as: ${reply.plain}`]} kind="faint" />}
      <Problem of={typed ? reply.error : faultOf(reply)} />
      {reply.plan && <p class="title">{reply.plan}</p>}
      {reason && <p class="reason">{reason}</p>}
      {title && (
        <p class="title">
          <Said text={title} />
        </p>
      )}
      <Sentences of={told("summary", reply.summary)} kind="summary" />
      <Lines lines={reply.text} />
      {reply.sweep ? <SweepChart sweep={reply.sweep} /> : reply.odds && <Odds reply={reply} />}
      {steps && <Steps steps={steps} />}
      {[...(map?.tables ?? []), ...(tables ?? []), ...(reply.changes?.tables ?? [])].map(
        (table, at) => (
          <Grid key={at} table={table} />
        ),
      )}
      {typed && examples?.map((example) => <code key={example}>{example}</code>)}
      <Sentences of={told("notice", reply.notices)} kind="faint" />
      {[...(cards ?? []), ...(played ?? [])].map((each, at) => (
        <Told key={at} reply={each} reason={each.reason} />
      ))}
    </div>
  );
}

export function Stale({ onRenew }: { onRenew(): void }) {
  return (
    <aside class="trouble" aria-label="Out of date">
      <p role="status">Out of date: the battle has changed since.</p>
      <Button onClick={onRenew}>Ask again</Button>
    </aside>
  );
}

/** The answer to a long question, or how it is getting on. */
export function Answer({ asked, brief }: { asked: Asked; brief?: boolean }) {
  const { reply, waiting } = asked;
  return (
    <div class="answer" aria-busy={waiting}>
      {waiting && <Waiting {...asked} />}
      {reply && <Told reply={brief ? { ...reply, title: undefined, steps: undefined } : reply} />}
    </div>
  );
}
