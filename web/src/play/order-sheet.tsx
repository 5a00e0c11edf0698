/** One order, built from its form a slot at a time: what it would cost, its odds, and the roll. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Form, Preview, Unit } from "../engine/replies";
import { useAsk, useLook } from "../parts/asking";
import { Button, Choose, Fold, Pick } from "../parts/controls";
import { useDraft } from "../parts/draft";
import { Sheet } from "../parts/frame";
import { gistOf } from "../parts/odds";
import { RangePad } from "../parts/range";
import { Answer } from "../parts/reply";
import { DESCRIBING } from "../parts/troops";
import { Typing } from "../parts/typing";
import { eventsOf, faultOf, textOf } from "../parts/wording";
import { Lines, Problem, titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "./battle";
import { fill, NO_ENTRIES, rangeIn, rangeOf, slotOf } from "./filling";
import { MyDice } from "./own-dice";
import { Refusals, useRefusals } from "./refusals";
import { OpenControl, QuestionControl } from "./slots";
import { kindName } from "./units";

/** Which of a unit's orders a sheet is for: those of some kinds, those at a target, or both. */
export interface Wanted {
  kinds?: string[];
  target?: string;
  /** The umpire overrules whatever would refuse it. */
  forced?: boolean;
}

/** These stand in the sheet itself, and any other slot that may be left out in its fold. */
const CHIEF = ["cover", "with", "twice", "name", "count", "formation"];

/** What an order that is legal would cost, where it would end and what it would give away. */
export function costOf(preview: Preview | undefined): string {
  return preview?.legal ? textOf(eventsOf(preview)) : "";
}

interface FormProps {
  battle: Battle;
  unit: Unit;
  form: Form;
  wanted: Wanted;
  title: string;
  /** What stands above the slots, and below them. */
  above: ComponentChildren;
  below: ComponentChildren;
  onOverrule(): void;
  onClose(): void;
}

function FormSheet({
  battle,
  unit,
  form,
  wanted: { forced, target },
  title,
  above,
  below,
  onOverrule,
  onClose,
}: FormProps) {
  const { link, state } = battle;
  const [entries, amend, forget] = useDraft(
    `order ${JSON.stringify([battle.base, state.turn, unit.name, form.command, target])}`,
    NO_ENTRIES,
  );
  const [measuring, setMeasuring] = useState("");
  const { questions, open, measured, listed, request: filled } = fill(form, entries);
  const request = filled && { ...filled, force: forced };
  const how = forced ? AS_UMPIRE : undefined;
  const preview = useLook(link, request && { ...request, preview: true }, link.view, forced);
  const fault = faultOf(preview);
  const asked = useAsk(
    link,
    request && form.has_odds && !fault
      ? { ...request, twice: false, command: "odds", action: request.command }
      : undefined,
    link.view,
    how,
  );
  const chancy = Object.values(asked.reply?.odds ?? {}).some(
    (chances) => Object.keys(chances).length > 1,
  );
  const rolls = preview?.legal ? !!preview.die : form.has_odds && !!listed.target;
  const aimedAt = state.units.find(({ name }) => name === listed.target);
  const whose = measured.includes(measuring) ? measuring : "";
  const lacking = measured.find((name) => !rangeIn(form, entries, name));

  const give = async () => {
    if (!request || !(await battle.give(request, how))) return;
    forget();
    onClose();
  };
  const entering = { entries, amend };
  const openControl = (slot: (typeof open)[number]) => (
    <OpenControl
      key={slot.key}
      slot={slot}
      usual={slot.key === "cover" ? aimedAt?.cover : listed[slot.key]}
      {...entering}
    />
  );
  /* A formation fires as one, unless a part is asked for. */
  const isAside = (key: string) =>
    key === "unit" &&
    listed.unit === unit.name &&
    unit.parts.length > 0 &&
    form.command !== "rally";
  const questionControls = (aside: boolean) =>
    questions.map(
      (question) =>
        isAside(question.key) === aside && (
          <QuestionControl key={question.key} question={question} {...entering} />
        ),
    );

  return (
    <Sheet
      tall={measured.length > 0 || form.has_odds}
      title={title}
      gist={form.has_odds && aimedAt ? gistOf(asked.reply ?? {}) : undefined}
      onClose={onClose}
      foot={
        <>
          {rolls && <MyDice battle={battle} />}
          {preview?.overrulable && link.mayUmpire && !forced && (
            <Button onClick={onOverrule}>Overrule</Button>
          )}
          <Button
            kind="main"
            icon={rolls ? "die" : "tick"}
            disabled={request ? !!fault : lacking === whose}
            onClick={request ? give : () => setMeasuring(lacking ?? "")}
          >
            {!request
              ? `Give the range${lacking ? ` of ${titled(lacking)}` : ""}`
              : rolls
                ? "Roll"
                : "Give the order"}
          </Button>
        </>
      }
    >
      {above}
      {measured.length > 1 && (
        <Pick
          label="The range of"
          value={whose}
          choices={measured.map((name) => [
            name,
            `${titled(name || unit.name)} ${rangeIn(form, entries, name) || "?"}`,
          ])}
          onChange={setMeasuring}
        />
      )}
      {measured.length > 0 && (
        <RangePad
          key={whose}
          value={rangeIn(form, entries, whose)}
          onChange={(range) => amend({ written: { ...entries.written, [rangeOf(whose)]: range } })}
        />
      )}
      <Problem of={fault} />
      {questionControls(false)}
      {open.filter(({ key }) => CHIEF.includes(key)).map(openControl)}
      <Lines kind="cost" lines={[costOf(preview)].filter(Boolean)} />
      {chancy && aimedAt && !measured.length && (
        <Lines kind="faint" lines={[asked.reply?.title ?? ""]} />
      )}
      {(asked.waiting || chancy) && <Answer brief asked={asked} />}
      {(form.has_odds || open.some(({ key }) => !CHIEF.includes(key))) && (
        <Fold title="More choices">
          {questionControls(true)}
          {open.filter(({ key }) => !CHIEF.includes(key)).map(openControl)}
          {aimedAt && link.seat.role === "umpire" && (
            <Typing
              desk={link}
              label={`Anything else about ${titled(aimedAt.name)}`}
              hint="prone"
              before={DESCRIBING}
              value={entries.written.more ?? ""}
              onChange={(more) => amend({ written: { ...entries.written, more } })}
            />
          )}
          {unit.x !== undefined && <p class="faint">The table measures the rest.</p>}
        </Fold>
      )}
      {below}
    </Sheet>
  );
}

interface Props {
  battle: Battle;
  unit: Unit;
  wanted: Wanted;
  onWant(wanted: Wanted): void;
  onChoose(name: string): void;
  onClose(): void;
}

/** Those whom a form may be aimed at. A rally's `target` is its commander, who is the unit itself. */
function targetsIn(form: Form | undefined, unit: Unit): string[] {
  const choices = form && slotOf(form, "target")?.choices;
  return choices?.every((name) => name && name !== unit.name) ? (choices as string[]) : [];
}

export function OrderSheet({ battle, unit, wanted, onWant, onChoose, onClose }: Props) {
  const { link } = battle;
  const { kinds, forced } = wanted;
  const [picked, setPicked] = useState<string>();
  const formsAt = (target?: string) => ({
    command: "forms",
    unit: unit.name,
    target,
    force: forced,
  });
  const isWanted = ({ command }: Form) => !kinds || kinds.includes(command);
  const listing = useLook(link, formsAt(kinds ? undefined : wanted.target), link.view, forced);
  const offered = listing?.forms?.filter(isWanted) ?? [];
  const broad = offered.find(({ command }) => command === picked) ?? offered[0];

  /* The usual choices depend on the target, so the form is asked for again at the one that is meant. */
  const targets = kinds ? targetsIn(broad, unit) : [];
  const target = kinds
    ? [wanted.target, `${broad?.default.target}`].find((name) => name && targets.includes(name))
    : wanted.target;
  const aimed = useLook(link, kinds && target ? formsAt(target) : undefined, link.view, forced);
  const form =
    kinds && target ? aimed?.forms?.find(({ command }) => command === broad?.command) : broad;
  const refused = useRefusals(battle, !kinds && !forced ? unit : undefined)?.filter(
    ({ target, kind }) =>
      target === wanted.target && !offered.some(({ command }) => command === kind),
  );

  const title = `${titled(unit.name)} ${kinds ? `· ${broad ? kindName(broad.command) : "Overruled"}` : `at ${titled(target ?? "")}`}${kinds && targets.length === 1 ? `: ${titled(target ?? "")}` : ""}`;
  const above = (
    <>
      {forced && <p class="faint">The umpire overrules whatever would refuse it.</p>}
      {(offered.length > 1 || !kinds) && (
        <Choose
          label="Order"
          value={broad?.command ?? ""}
          choices={offered.map(({ command }) => [command, kindName(command)])}
          onChange={setPicked}
        />
      )}
      {targets.length > 1 && (
        <Choose
          label="At"
          value={target ?? ""}
          choices={targets.map((name) => [name, titled(name)])}
          onChange={(name) => onWant({ ...wanted, target: name })}
        />
      )}
    </>
  );
  const below = !kinds && target && (
    <>
      {!!refused?.length && (
        <Fold title="Why not…" open={!form}>
          <Refusals
            battle={battle}
            refused={refused}
            onOverrule={(kinds) => onWant({ kinds, target, forced: true })}
          />
        </Fold>
      )}
      <Button icon="swap" onClick={() => onChoose(target)}>
        Choose {titled(target)} instead
      </Button>
    </>
  );
  if (form)
    return (
      <FormSheet
        {...{ battle, unit, form, title, above, below, onClose }}
        wanted={{ ...wanted, target }}
        onOverrule={() => onWant({ ...wanted, target, forced: true })}
      />
    );
  if (!listing || broad) return null;
  return (
    <Sheet title={title} onClose={onClose}>
      <Problem
        of={faultOf(listing) ?? (forced ? "Not even the umpire can allow that." : undefined)}
      />
      {!forced && <p>No such order is open to {titled(unit.name)} now.</p>}
      {below}
    </Sheet>
  );
}
