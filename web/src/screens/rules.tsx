/** The charts, and what the library says of any command, word or ruling. */
import { useState } from "preact/hooks";
import type { Request, Table } from "../engine/replies";
import type { Desk } from "../link/link";
import { useLook } from "../parts/asking";
import { Field, Pick } from "../parts/controls";
import { Page } from "../parts/frame";
import { Grid } from "../parts/grid";
import { Told } from "../parts/reply";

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

const FEWEST_LETTERS = 3;

function requestFor(chart: string): Request {
  return LISTS.includes(chart) ? { command: chart } : { command: "chart", [chart]: true };
}

/** The rows of a chart that have all the words. */
function Mentions({ desk, chart, words }: { desk: Desk; chart: string; words: string[] }) {
  const mentions = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const narrowed = (table: Table) => ({
    ...table,
    title: table.title.split(":")[0] ?? "",
    note: undefined,
    rows: table.rows.filter((row) => mentions(`${table.title.split(":")[0]} ${row.join(" ")}`)),
  });
  const tables = useLook(desk, requestFor(chart))?.tables?.map(narrowed) ?? [];
  return <>{tables.map((table, at) => table.rows.length > 0 && <Grid key={at} table={table} />)}</>;
}

function Found({ desk, words }: { desk: Desk; words: string[] }) {
  const help = useLook(desk, { command: "help", name: words });
  return (
    <div class="stack found">
      {help && !help.error && <Told reply={{ text: help.text, title: words.join(" ") }} />}
      {words.join("").length >= FEWEST_LETTERS &&
        CHARTS.map(([chart]) => <Mentions key={chart} desk={desk} chart={chart} words={words} />)}
    </div>
  );
}

export function Rules({ desk }: { desk: Desk }) {
  const [chart, setChart] = useState("fire");
  const [topic, setTopic] = useState("");
  const words = topic.toLowerCase().match(/[\p{L}\d]+/gu);
  const reply = useLook(desk, words ? undefined : requestFor(chart));
  const turnTo = (next: string) => {
    setChart(next);
    setTopic("");
  };
  return (
    <Page>
      <Field
        label="Any word, order or ruling"
        hint="hard cover"
        value={topic}
        onChange={setTopic}
      />
      {words && <Found desk={desk} words={words} />}
      <Pick label="Or a chart" value={words ? "" : chart} choices={CHARTS} onChange={turnTo} />
      {reply && <Told reply={reply} />}
    </Page>
  );
}
