/** The foot of the screen while a unit is chosen: its orders. */
import type { ComponentChildren } from "preact";
import type { Form, Unit } from "../engine/replies";
import { useAsk } from "../parts/asking";
import { Button, Fold } from "../parts/controls";
import { Scroll, Sheet } from "../parts/frame";
import { Answer } from "../parts/reply";
import { Sure } from "../parts/sure";
import { worded } from "../parts/wording";
import { Lines, Said, titled } from "../parts/words";
import { type Battle, commands } from "./battle";
import type { Wanted } from "./order-sheet";
import { Refusals, useRefusals } from "./refusals";
import { ATTACKS, dutyOf, isOut, kindName, markersOf, PRESSING, strengthOf } from "./units";

/** These are open to a unit at almost any time, so they do not show that it is its go. */
const ALWAYS = [
  "withdraw",
  "melee",
  "stand",
  "confidence",
  "reaction",
  "idle",
  "hide",
  "reveal",
  "split",
  "detach",
  "surrender",
  "abandon",
];

function kindsOf(forms: Form[]): string[] {
  const kinds = new Set(forms.map(({ command }) => command));
  return [...new Set([...PRESSING.filter((kind) => kinds.has(kind)), ...kinds])].filter(
    (kind) => kind !== "done",
  );
}

export function Head({
  unit,
  onDetails,
  onClose,
  children,
}: {
  unit: Unit;
  onDetails?(): void;
  onClose(): void;
  children: ComponentChildren;
}) {
  return (
    <div class="head">
      <Scroll label="About the chosen unit" kind="says">
        <p role="status">
          <b>{titled(unit.name)}.</b> {children}
        </p>
      </Scroll>
      {onDetails && (
        <Button kind="bare" icon="pencil" label={`Details of ${unit.name}`} onClick={onDetails} />
      )}
      <Button kind="bare" icon="close" label="Let go" onClick={onClose} />
    </div>
  );
}

function conditionOf(unit: Unit): string {
  const [left, whole] = strengthOf(unit);
  const shape = unit.size
    ? "hull"
    : `in ${unit.formation === "open" ? "open order" : unit.formation}`;
  return `${[`${left} of ${whole} ${shape}`.replace("in disorganized", "disorganized"), unit.confidence, ...markersOf(unit)].join(", ")}.`;
}

interface Props {
  battle: Battle;
  unit: Unit;
  forms?: Form[];
  onWant(wanted: Wanted): void;
  onAll(): void;
  onDetails(): void;
  onClose(): void;
}

export function UnitDock({ battle, unit, forms, onWant, onAll, onDetails, onClose }: Props) {
  const kinds = kindsOf(forms ?? []);
  const done = forms?.find(({ command }) => command === "done");
  const attack = kinds.find((kind) => ATTACKS.includes(kind));
  const ours = commands(battle, unit.side);
  /* Only one is an attack, since a tap on an enemy offers the rest. */
  const docked = [
    ...new Set([
      ...kinds.filter((kind) => kind === unit.due),
      ...kinds.filter(
        (kind) => kind === attack || !(ATTACKS.includes(kind) || ALWAYS.includes(kind)),
      ),
    ]),
  ].slice(0, 2);
  const taps = [
    attack && "an enemy",
    unit.x !== undefined && kinds.includes("move") && "the ground",
  ]
    .filter(Boolean)
    .join(" or ");
  const barred = useRefusals(battle, forms && ours && !docked.length ? unit : undefined)?.find(
    ({ kind }) => kind === "move",
  );
  const duty = dutyOf(unit);
  const hint = [
    duty && `${duty}.`,
    taps && `Tap ${taps}.`,
    barred && worded(barred.reason, barred).text,
  ];
  return (
    <>
      <Head unit={unit} onDetails={onDetails} onClose={onClose}>
        {forms && <Said text={hint.filter(Boolean).join(" ")} />}{" "}
        <span class="faint">{conditionOf(unit)}</span>
      </Head>
      <div class="row">
        {docked.map((kind) => (
          <Button key={kind} onClick={() => onWant({ kinds: [kind] })}>
            {kindName(kind)}
          </Button>
        ))}
        {forms && ours && <Button onClick={onAll}>{kinds.length ? "More…" : "Why not…"}</Button>}
        {done && (
          <Button kind="main" onClick={() => battle.give(done.default)}>
            Done
          </Button>
        )}
      </div>
    </>
  );
}

/** What the computer would do with it. */
function Advice({ battle: { link }, unit }: Pick<Props, "battle" | "unit">) {
  const asked = useAsk(link, { command: "advise", unit: unit.name }, link.view);
  const { reason, plan } = asked.reply ?? {};
  return reason ? <Lines kind="reason" lines={[reason, plan ?? ""]} /> : <Answer asked={asked} />;
}

export function AllOrders({
  battle,
  unit,
  forms,
  onWant,
  onClose,
}: Pick<Props, "battle" | "unit" | "onWant" | "onClose"> & { forms: Form[] }) {
  const kinds = kindsOf(forms);
  const refused = useRefusals(battle, unit)?.filter(
    ({ kind }) => kind !== "done" && !kinds.includes(kind),
  );
  const { table, aims, over } = battle.state;
  const mayEscape =
    !table && !over && !isOut(unit) && aims.some(({ side, edges }) => side === unit.side && edges);
  return (
    <Sheet title={`Orders for ${titled(unit.name)}`} onClose={onClose}>
      <div class="tiles">
        {kinds.map((kind) => (
          <Button key={kind} onClick={() => onWant({ kinds: [kind] })}>
            {kindName(kind)}
          </Button>
        ))}
        {mayEscape && (
          <Sure
            doubt={() =>
              `Its figures have left the table by their side's edge, and ${titled(unit.name)} is out of the battle.`
            }
            onClick={async () =>
              (await battle.give({ command: "escape", other: unit.name })) && onClose()
            }
          >
            It has escaped
          </Sure>
        )}
      </div>
      {unit.x !== undefined && forms.some(({ command }) => command === "done") && (
        <Fold lazy title="Advice">
          <Advice battle={battle} unit={unit} />
        </Fold>
      )}
      <Fold title="Why not…" open={!kinds.length}>
        <Refusals
          battle={battle}
          refused={refused ?? []}
          onOverrule={(kinds) => onWant({ kinds, forced: true })}
        />
      </Fold>
    </Sheet>
  );
}
