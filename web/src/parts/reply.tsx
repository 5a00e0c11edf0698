/** Any reply, whole. */
import type { Reply } from "../engine/replies";
import { type Asked, Waiting } from "./asking";
import { Steps } from "./dice";
import { Scroll } from "./frame";
import { Grid } from "./grid";
import { Odds } from "./odds";
import { SweepChart } from "./sweep";
import { errorOf, Lines, Problem, Said } from "./words";

/** The reason is the computer's, for an order that it played. */
export function Told({ reply, reason }: { reply: Reply; reason?: string }) {
  const { title, steps, tables, cards, map, played, replies, document, examples } = reply;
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
      <Problem text={reply.error} />
      {reply.plan && <p class="title">{reply.plan}</p>}
      {reason && <p class="reason">{reason}</p>}
      {title && (
        <p class="title">
          <Said text={title} />
        </p>
      )}
      <Lines lines={reply.summary} kind="summary" />
      <Lines lines={reply.text} />
      {reply.sweep ? <SweepChart sweep={reply.sweep} /> : reply.odds && <Odds reply={reply} />}
      {steps && <Steps steps={steps} />}
      {[...(map?.tables ?? []), ...(tables ?? []), ...(reply.changes?.tables ?? [])].map(
        (table, at) => (
          <Grid key={at} table={table} />
        ),
      )}
      {examples?.map((example) => (
        <code key={example}>{example}</code>
      ))}
      <Lines lines={reply.notices} kind="faint" />
      {[...(cards ?? []), ...(played ?? [])].map((each, at) => (
        <Told key={at} reply={each} reason={each.reason} />
      ))}
    </div>
  );
}

/** The answer to a long question, or how it is getting on. */
export function Answer({ asked, brief }: { asked: Asked; brief?: boolean }) {
  const { reply, waiting } = asked;
  return (
    <div class="answer" aria-busy={waiting}>
      {waiting && <Waiting {...asked} />}
      {reply && (
        <Told
          reply={{
            ...reply,
            error: errorOf(reply),
            ...(brief && { title: undefined, steps: undefined, notices: undefined }),
          }}
        />
      )}
    </div>
  );
}
