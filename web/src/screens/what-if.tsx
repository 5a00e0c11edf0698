/** Questions about a battle, which change nothing: one fight, or the whole of it. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Request } from "../engine/replies";
import { useAsk } from "../parts/asking";
import { Button, Pick, Select } from "../parts/controls";
import { Page } from "../parts/frame";
import { RangePad } from "../parts/range";
import { Answer } from "../parts/reply";
import { titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { isOut } from "../play/units";
import { useFight } from "./fight";

const STRENGTHS = "50,75,100,150,200";

function Fight({ battle: { link, state } }: { battle: Battle }) {
  return (
    <>
      {
        useFight(
          link,
          state.units.filter((unit) => !isOut(unit)),
          link.view,
        ).form
      }
    </>
  );
}

function Forecast({ battle: { link, state } }: { battle: Battle }) {
  const [trials, setTrials] = useState("1000");
  const [range, setRange] = useState("36");
  const [swept, setSwept] = useState("");
  const [wanted, setWanted] = useState<Request>();
  const asked = useAsk(link, wanted, wanted);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wanted) answer.current?.scrollIntoView({ block: asked.waiting ? "nearest" : "start" });
  }, [wanted, asked.waiting]);
  const sweeps = state.sides.map(
    ({ side }) => [side, `A chart by the strength of ${titled(side)}`] as const,
  );
  return (
    <>
      <div class="stack">
        <p class="faint">The computer plays the battle out from here, many times over.</p>
        <Pick
          label="Battles to play"
          value={trials}
          choices={["200", "1000", "10000"].map((count) => [
            count,
            Number(count).toLocaleString("en"),
          ])}
          onChange={setTrials}
        />
        {!state.table && (
          <RangePad label="Inches between the sides" value={range} onChange={setRange} />
        )}
        <Select
          label="Show"
          groups={{ "": [["", "Who wins"], ...sweeps] }}
          value={swept}
          onChange={setSwept}
        />
        <Button
          kind="main"
          icon="odds"
          disabled={!state.table && !range}
          onClick={() =>
            setWanted({
              command: "forecast",
              range: !state.table && range,
              trials,
              by: swept ? [swept, "strength", STRENGTHS] : undefined,
            })
          }
        >
          Make the forecast
        </Button>
      </div>
      <div ref={answer}>
        <Answer asked={asked} />
      </div>
    </>
  );
}

export function WhatIf({ battle }: { battle: Battle }) {
  const [about, setAbout] = useState("fight");
  return (
    <Page kind="halves">
      <div class="across">
        <Pick
          quiet
          label="The question"
          value={about}
          choices={[
            ["fight", "One fight"],
            ["forecast", "The whole battle"],
          ]}
          onChange={setAbout}
        />
      </div>
      {about === "fight" ? <Fight battle={battle} /> : <Forecast battle={battle} />}
    </Page>
  );
}
