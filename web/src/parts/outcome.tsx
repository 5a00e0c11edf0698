/** How an action came out: large first, and its dice a tap below. */
import type { ComponentChildren } from "preact";
import type { Reply } from "../engine/replies";
import { Fold } from "./controls";
import { hasDice, Steps } from "./dice";
import { Sheet } from "./frame";
import { eventsOf } from "./wording";
import { Lines, plain, Sentences, titled } from "./words";

const RESULTS: Record<string, string> = {
  none: "No effect",
  effective: "Effective fire",
  balked: "They will not charge",
  fled: "The defender flees",
  repulsed: "Charge repulsed",
  short: "The charge falls short",
};
const WINNERS: Record<string, string> = {
  attacker: "The attacker wins",
  defender: "The defender wins",
  none: "Neither gives way",
};
const TALLIES = [
  ["hits", "hit", "hits"],
  ["killed", "killed", "killed"],
  ["wounded", "wounded", "wounded"],
  ["hull_lost", "hull lost", "hull lost"],
] as const;

function headline({ result, winner, passed, attacker_down, events }: Reply): string | undefined {
  if (events?.some(({ key }) => key === "gives-way")) return "The defender withdraws";
  if (result && result !== "melee") return RESULTS[result] ?? plain(result);
  if (winner && attacker_down !== undefined) return WINNERS[winner];
  return passed === false ? "Failed" : undefined;
}

/** A formation's parts each fire, and the reply's own keys are only those of the last. */
function inAll(reply: Reply): Reply {
  const shots = reply.each?.filter(({ hits }) => hits !== undefined) ?? [];
  if (shots.length < 2) return reply;
  const sums = TALLIES.filter(([key]) => shots.some((shot) => key in shot)).map(([key]) => [
    key,
    shots.reduce((sum, shot) => sum + (shot[key] ?? 0), 0),
  ]);
  const result = ["effective", "suppressed", "none"].find((best) =>
    shots.some((shot) => shot.result === best),
  );
  const idle = reply.events?.filter(({ key }) => key === "no-effect") ?? [];
  const events = reply.events?.filter(
    (event) => !idle.includes(event) || (result === "none" && event === idle[0]),
  );
  return { ...reply, ...Object.fromEntries(sums), result, events };
}

function titleOf({ title, each = [], steps, events }: Reply): string {
  const [first, ...more] = each.flatMap((order) => order.title ?? []);
  if (first) return more.length ? `${first}, and ${more.length} more` : first;
  if (events?.some(({ key }) => key === "turn-begins")) return "A new turn";
  return title ?? (hasDice(steps) ? "The roll" : "Done");
}

function Verdict({ reply }: { reply: Reply }) {
  const large = headline(reply);
  const chooser = !reply.title && hasDice(reply.steps) && reply.go?.chooser;
  const summary = eventsOf(reply, "summary");
  const tallies = TALLIES.filter(([key]) => reply[key] !== undefined);
  const leading = !large && hasDice(reply.steps) ? 1 : 0;
  return (
    <div class="verdict stack" role="status">
      <Lines lines={large ? [large] : []} kind="large" />
      <Sentences of={summary.slice(0, leading)} kind="large" />
      {tallies.some(([key]) => reply[key]) && (
        <p class="tallies">
          {tallies.map(([key, one, many]) => (
            <span key={key}>
              <b>{reply[key]}</b> {reply[key] === 1 ? one : many}
            </span>
          ))}
        </p>
      )}
      <Sentences of={[...summary.slice(leading), ...eventsOf(reply, "notice")]} />
      {chooser && <p>{titled(chooser)} to choose who starts.</p>}
    </div>
  );
}

interface Props {
  reply: Reply;
  onClose(): void;
  foot?: ComponentChildren;
  open?: boolean;
}

export function Outcome({ reply, onClose, foot, open }: Props) {
  return (
    <Sheet title={titleOf(reply)} onClose={onClose} foot={foot}>
      <Verdict reply={inAll(reply)} />
      {hasDice(reply.steps) && (
        <Fold title="Every die, and why" open={open}>
          <Steps steps={reply.steps ?? []} />
        </Fold>
      )}
    </Sheet>
  );
}
