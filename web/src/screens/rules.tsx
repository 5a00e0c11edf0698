/** The charts, and what the library says of any command, word or ruling. */
import { useState } from "preact/hooks";
import type { Desk } from "../link/link";
import { useLook } from "../parts/asking";
import { Pick } from "../parts/controls";
import { Page } from "../parts/frame";
import { Told } from "../parts/reply";
import { Typing } from "../parts/typing";

const CHARTS = [
  ["fire", "Fire"],
  ["morale", "Morale"],
  ["melee", "Melee"],
  ["movement", "Movement"],
  ["weapons", "Weapons"],
  ["machines", "Machines"],
  ["templates", "Troops"],
  ["rule", "Rulings"],
] as const;
/** These are commands of their own. */
const LISTS = ["templates", "rule"];

export function Rules({ desk }: { desk: Desk }) {
  const [chart, setChart] = useState("fire");
  const [topic, setTopic] = useState("");
  const page = LISTS.includes(chart) ? { command: chart } : { command: "chart", [chart]: true };
  const reply = useLook(desk, topic.trim() ? { command: "help", name: topic.trim() } : page);
  const turnTo = (next: string) => {
    setChart(next);
    setTopic("");
  };
  return (
    <Page>
      <Typing
        desk={desk}
        label="Any word, command or ruling"
        hint="shields"
        before="help "
        value={topic}
        onChange={setTopic}
      />
      <Pick
        label="Or a chart"
        value={topic.trim() ? "" : chart}
        choices={CHARTS}
        onChange={turnTo}
      />
      {reply?.error && topic ? (
        <p class="faint">Nothing has that name yet. Go on typing, or tap a word above.</p>
      ) : (
        reply && <Told reply={reply} />
      )}
    </Page>
  );
}
