/** Resolving one fight, with no battle. */
import { useState } from "preact/hooks";
import type { Reply } from "../engine/replies";
import { scratch } from "../link/copy";
import { useLook } from "../parts/asking";
import { Button } from "../parts/controls";
import { Page, Sheet } from "../parts/frame";
import { Outcome } from "../parts/outcome";
import { OwnDice, useRolling } from "../parts/rolling";
import { faultOf } from "../parts/wording";
import { Problem, titled } from "../parts/words";
import { useFight } from "./fight";

export function Resolve() {
  const [added, setAdded] = useState<Reply>();
  const [outcome, setOutcome] = useState<Reply>();
  const { form, request } = useFight(scratch, [], added);
  const periods = useLook(scratch, { command: "period" }, added)?.periods ?? [];
  const [roll, rolling] = useRolling(scratch);
  const resolve = async () => setOutcome(request && (await roll(request)));
  const close = () => setOutcome(undefined);
  return (
    <>
      <Page
        kind="halves"
        foot={
          <>
            <OwnDice />
            <Button kind="main" icon="die" disabled={!request} onClick={resolve}>
              Roll
            </Button>
          </>
        }
      >
        {form}
        <div class="row">
          {periods.map(
            ({ name, in_use }) =>
              !in_use && (
                <Button
                  key={name}
                  icon="plus"
                  onClick={async () => setAdded(await scratch.run({ command: "period", name }))}
                >
                  {titled(name)} troops
                </Button>
              ),
          )}
        </div>
      </Page>
      {rolling}
      {outcome?.error && (
        <Sheet title="That was not rolled" onClose={close}>
          <Problem of={faultOf(outcome)} />
        </Sheet>
      )}
      {outcome && !outcome.error && (
        <Outcome
          reply={outcome}
          onClose={close}
          foot={
            <>
              <Button onClick={resolve}>Roll again</Button>
              <Button kind="main" onClick={close}>
                Go on
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
