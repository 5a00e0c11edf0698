/** How an action came out: large first, and its dice a tap below. */
import type { ComponentChildren } from "preact";
import type { Reply } from "../engine/replies";
import { Fold } from "./controls";
import { Steps } from "./dice";
import { Sheet } from "./frame";
import { Lines, plain, titled } from "./words";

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
  ["attacker_down", "attacker down", "attackers down"],
  ["defender_down", "defender down", "defenders down"],
] as const;

function headline({ result, winner, passed, attacker_down }: Reply): string | undefined {
  if (result && result !== "melee") return RESULTS[result] ?? plain(result);
  if (winner && attacker_down !== undefined) return WINNERS[winner];
  return passed === false ? "Failed" : undefined;
}

export function Verdict({ reply }: { reply: Reply }) {
  const large = headline(reply);
  const chooser = !reply.title && reply.go?.chooser;
  const summary = reply.summary ?? [];
  const tallies = TALLIES.filter(([key]) => reply[key] !== undefined);
  return (
    <div class="verdict stack" role="status">
      <Lines lines={large ? [large] : summary.slice(0, 1)} kind="large" />
      {tallies.some(([key]) => reply[key]) && (
        <p class="tallies">
          {tallies.map(([key, one, many]) => (
            <span key={key}>
              <b>{reply[key]}</b> {reply[key] === 1 ? one : many}
            </span>
          ))}
        </p>
      )}
      <Lines lines={summary.slice(large ? 0 : 1)} />
      <Lines lines={reply.notices} kind="faint" />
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
    <Sheet title={reply.title ?? "The roll"} onClose={onClose} foot={foot}>
      <Verdict reply={reply} />
      {reply.steps && (
        <Fold title="Every die, and why" open={open}>
          <Steps steps={reply.steps} />
        </Fold>
      )}
    </Sheet>
  );
}
