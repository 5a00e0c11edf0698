/** Dice in the shapes of their kinds, and the steps that led to them. */
import type { Die, Step } from "../engine/replies";
import { Button } from "./controls";
import { Said } from "./words";

/** An outline, its facets, and the height of the number. */
type Shape = [string, string, number];

const SHAPES: Record<number, Shape> = {
  4: ["M22 2L43 40H1z", "", 28],
  6: ["M9 4h26a5 5 0 015 5v26a5 5 0 01-5 5H9a5 5 0 01-5-5V9a5 5 0 015-5z", "", 22],
  8: ["M22 1l19 11v20L22 43 3 32V12z", "M22 1l19 31H3z", 23],
  10: ["M22 1l21 19v6L22 43 1 26v-6z", "M22 1l13 26-13 7-13-7zM1 26l8 1M43 26l-8 1M22 34v9", 22],
  12: [
    "M22 1l12 4 8 11v12l-8 11-12 4-12-4-8-11V16l8-11z",
    "M22 7l14 10-5 17H13L8 17zM22 1v6M42 16l-6 1M34 39l-3-5M10 39l3-5M2 16l6 1",
    22,
  ],
};
const ROUND: Shape = ["M22 3a19 19 0 100 38 19 19 0 000-38z", "", 22];

export function DieFace({ faces, shows }: { faces: number; shows: number | string }) {
  const [outline, facets, height] = SHAPES[faces] ?? ROUND;
  return (
    <svg class="face" viewBox="0 0 44 44" aria-hidden="true">
      <path class="outline" d={outline} />
      <path class="facets" d={facets} />
      <text x="22" y={height} dy="0.35em">
        {shows}
      </text>
    </svg>
  );
}

interface Stage {
  label: string;
  reasons: string[];
  /** Dice that were rolled against each other stay together. */
  throws: Die[][];
}

function stagesOf(steps: Step[]): Stage[] {
  const stages: Stage[] = [];
  for (const step of steps) {
    if (step.kind === "stage" || !stages.length)
      stages.push({ label: step.kind === "stage" ? step.text : "", reasons: [], throws: [] });
    const { reasons, throws } = stages.at(-1) as Stage;
    if (step.kind === "note") reasons.push(step.text);
    else if ("amount" in step)
      reasons.push(`${step.amount < 0 ? "−" : "+"}${Math.abs(step.amount)} ${step.reason}`);
    else if (step.kind === "die" && step.lead && throws.length) throws.at(-1)?.push(step);
    else if (step.kind === "die") throws.push([step]);
  }
  return stages;
}

function sentence(reasons: string[]): string {
  return reasons.reduce(
    (text, next) =>
      text + (!text ? "" : /[:.]$/.test(text) || next.startsWith("=") ? " " : ", ") + next,
    "",
  );
}

function Rolled({ die, first }: { die: Die; first: boolean }) {
  const own = die.by === "player" ? ", yours" : "";
  return (
    <>
      {die.lead?.trim() && <span class="lead">{die.lead}</span>}
      <span
        class={`die ${first ? "" : "against"}`}
        role="img"
        aria-label={`${die.purpose}, d${die.faces}${own}: ${die.value}`}
      >
        <DieFace faces={die.faces} shows={die.value} />
        <small>
          d{die.faces}
          {own && "*"}
        </small>
      </span>
      {die.verdict && <b>{die.verdict}</b>}
    </>
  );
}

export function Steps({ steps }: { steps: Step[] }) {
  return (
    <>
      <dl class="steps">
        {stagesOf(steps).map(({ label, reasons, throws }, at) => (
          <div key={at}>
            <dt>{label}</dt>
            <dd>
              <span>
                <Said text={sentence(reasons)} />
              </span>
              <span class="throws">
                {throws.map((dice, row) => (
                  <span key={row} class="throw">
                    {dice.map((die, place) => (
                      <Rolled key={place} die={die} first={!place} />
                    ))}
                  </span>
                ))}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      {steps.some((step) => step.kind === "die" && step.by === "player") && (
        <p class="faint">* rolled at the table</p>
      )}
    </>
  );
}

export function lastStages(steps: Step[], count: number): Step[] {
  const starts = steps.flatMap(({ kind }, at) => (kind === "stage" ? at : []));
  return steps.slice(starts.at(-count) ?? 0);
}

export function LastStage({ steps }: { steps: Step[] }) {
  return (
    <div class="stage">
      <Steps steps={lastStages(steps, 1)} />
    </div>
  );
}

/** A key for each face. */
export function DieKeys({ faces, onPick }: { faces: number; onPick(face: number): void }) {
  return (
    <div class={faces > 12 ? "faces many" : "faces"}>
      {Array.from({ length: faces }, (_, at) => (
        <Button key={at} repeats kind="bare" label={`${at + 1}`} onClick={() => onPick(at + 1)}>
          <DieFace faces={faces} shows={at + 1} />
        </Button>
      ))}
    </div>
  );
}

export function hasDice(steps: Step[] | undefined): boolean {
  return steps?.some((step) => step.kind === "die") ?? false;
}
