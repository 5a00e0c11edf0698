/** Questions about a battle, which change nothing: one fight, or the whole of it. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Request } from "../engine/replies";
import { useAsk } from "../parts/asking";
import { Button, Pick, Select } from "../parts/controls";
import { RangePad } from "../parts/range";
import { Answer, Stale } from "../parts/reply";
import { titled } from "../parts/words";
import type { Battle } from "../play/battle";
import { isOut } from "../play/units";
import { useFight } from "./fight";

const STRENGTHS = "50,75,100,150,200";

export function Fight({ battle: { link, state } }: { battle: Battle }) {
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

export function Forecast({ battle: { link, state } }: { battle: Battle }) {
  const [trials, setTrials] = useState("1000");
  const [range, setRange] = useState("36");
  const [swept, setSwept] = useState("");
  const [wanted, setWanted] = useState<{ request: Request; view: unknown }>();
  const asked = useAsk(link, wanted?.request, wanted);
  const ask = (request: Request) => setWanted({ request, view: link.view });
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
            ask({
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
      <div ref={answer} class="stack">
        {wanted && wanted.view !== link.view && <Stale onRenew={() => ask(wanted.request)} />}
        {wanted && link.seat.role !== "umpire" && (
          <p class="problem">
            It leaves out any enemy whom you cannot see, hidden or in reserve. If there are some,
            your chances are worse than this.
          </p>
        )}
        <Answer asked={asked} />
      </div>
    </>
  );
}
