/** One order, from among some that are legal: its range, its odds, and the roll. */
import { useState } from "preact/hooks";
import type { Order, Refusal, Request, Unit } from "../engine/replies";
import { lineOf } from "../link/link";
import { useAsk } from "../parts/asking";
import { Button, Fold, Pick, Tick, Ticks } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { RangePad } from "../parts/range";
import { Answer } from "../parts/reply";
import { OwnDice } from "../parts/rolling";
import { COVERS } from "../parts/troops";
import { Typing } from "../parts/typing";
import { Lines, plain, Said, titled } from "../parts/words";
import { AS_UMPIRE, type Battle } from "./battle";
import { kindName, orderName } from "./units";

/** Their button says Roll even before the odds are known. */
const ALWAYS_ROLLED = ["fire", "react", "charge", "melee"];

function idOf({ request }: Order): string {
  return lineOf(request);
}

function wordsOffered(aspects: string[], covers: string[]): string {
  if (aspects.length) return `${plain(aspects.join(", "))}…`;
  return covers.length ? "Cover, and other words" : "Other words";
}

/** Each reason once, with all that it rules out. */
export function Refusals({
  battle,
  refused,
  onForce,
}: {
  battle: Battle;
  refused: Refusal[];
  onForce(orders: Order[]): void;
}) {
  return (
    <ul class="refusals">
      {[...new Set(refused.map(({ reason }) => reason))].map((reason) => {
        const orders = refused.filter((order) => order.reason === reason);
        const names = [
          ...new Set(
            orders.map((order) => (orders.length > 1 ? kindName(order.kind) : orderName(order))),
          ),
        ].join(", ");
        return (
          <li key={reason}>
            <p>
              <b>{names}.</b> <Said text={reason} />
            </p>
            {orders[0]?.overrulable && battle.link.mayUmpire && (
              <Button label={`Overrule: ${names}`} onClick={() => onForce(orders)}>
                Overrule
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  battle: Battle;
  unit: Unit;
  title: string;
  orders: Order[];
  refused: Refusal[];
  /** Those whose refusal the umpire has overruled, which are offered instead. */
  forced?: Order[];
  instead?: { name: string; choose(): void };
  onClose(): void;
}

export function OrderSheet({
  battle,
  unit,
  title,
  orders: legal,
  refused,
  instead,
  onClose,
  ...start
}: Props) {
  const { link, state } = battle;
  const [forced, setForced] = useState(start.forced);
  const [picked, setPicked] = useState<string>();
  const [range, setRange] = useState("");
  const [cover, setCover] = useState("");
  const [sighted, setSighted] = useState<string[]>([]);
  const [twice, setTwice] = useState(false);
  const [words, setWords] = useState("");

  const orders = forced ?? legal;
  const best = (among: Order[]) => among.find(({ request }) => request.volley) ?? among[0];
  const order =
    orders.find((each) => idOf(each) === picked) ??
    best(orders.filter(({ target }) => target === orders[0]?.target));
  const targets = [...new Set(orders.flatMap(({ target }) => target ?? []))];
  const aimed = order?.target ?? targets[0];
  const ways = orders.filter(({ target }) => !target || target === aimed);
  const wayName = (way: Order) =>
    (way.unit && way.unit !== unit.name ? `${titled(way.unit)}: ` : "") + orderName(way);

  const kind = order?.kind ?? "";
  const takes = order?.takes ?? [];
  const covers = COVERS.filter((word) => takes.includes(word));
  const aspects = takes.filter((word) => !covers.includes(word) && word !== "twice");
  const reported = [cover, ...sighted].filter((word) => takes.includes(word));
  const needsRange = order?.needs.includes("range");
  const request: Request | undefined =
    order && (!needsRange || range)
      ? {
          ...order.request,
          force: !!forced,
          range: needsRange && range,
          ...Object.fromEntries(
            reported.map((word) => (word === cover ? ["cover", word] : [word, true])),
          ),
          [order.target ? "target_words" : "words"]: words.trim() || undefined,
        }
      : undefined;
  const asked = useAsk(
    link,
    request && order?.has_odds
      ? { ...request, command: "odds", action: request.command }
      : undefined,
    link.view,
    forced && AS_UMPIRE,
  );
  const chancy = Object.values(asked.reply?.odds ?? {}).some(
    (chances) => Object.keys(chances).length > 1,
  );
  const rolls = chancy || ALWAYS_ROLLED.includes(kind);
  const mayDouble = takes.includes("twice");

  const [inches] = chancy ? [] : Object.keys(asked.reply?.odds?.distance ?? {});
  const coverPicker = covers.length > 0 && (
    <Pick
      quiet={!!aimed}
      label={aimed ? "The target's cover" : "The cover in which it ends"}
      value={cover || (state.units.find(({ name }) => name === aimed)?.cover ?? "")}
      choices={aimed ? covers : [["", "No cover"], ...covers]}
      onChange={setCover}
    />
  );

  const give = async () => {
    if (
      request &&
      (await battle.give({ ...request, twice: twice && mayDouble }, forced && AS_UMPIRE))
    )
      onClose();
  };

  return (
    <Sheet
      tall={orders.some(({ needs }) => needs.length)}
      title={title}
      onClose={onClose}
      foot={
        order && (
          <>
            {rolls && <OwnDice />}
            <Button kind="main" icon={rolls ? "die" : "tick"} disabled={!request} onClick={give}>
              {rolls ? "Roll" : "Give the order"}
            </Button>
          </>
        )
      }
    >
      {targets.length > 1 && (
        <Pick
          label="At"
          value={aimed ?? ""}
          choices={targets.map((name) => [name, titled(name)])}
          onChange={(name) => {
            const way = best(orders.filter(({ target }) => target === name));
            setPicked(way && idOf(way));
          }}
        />
      )}
      {order && (
        <Pick
          quiet
          label="Order"
          value={idOf(order)}
          choices={ways.map((way) => [
            idOf(way),
            wayName(way) +
              (way.target && targets.length === 1 && !instead ? `: ${titled(way.target)}` : ""),
          ])}
          onChange={setPicked}
        />
      )}
      {forced && <p class="faint">The umpire overrules whatever would refuse it.</p>}
      {mayDouble && <Tick label="Twice, with both actions" on={twice} onChange={setTwice} />}
      {needsRange && <RangePad value={range} onChange={setRange} />}
      {chancy && order?.target && !needsRange && (
        <Lines kind="faint" lines={[asked.reply?.title ?? ""]} />
      )}
      {inches && (
        <p class="tallies">
          <span>
            It may go <b>{inches}″</b>
            {twice && mayDouble && " each time"}
          </span>
        </p>
      )}
      {order?.target && coverPicker}
      {(asked.waiting || chancy || asked.reply?.error) && <Answer brief asked={asked} />}
      {order && (
        <Fold
          title={
            [...reported.filter((word) => !aimed || word !== cover), words].join(" ").trim() ||
            wordsOffered(aspects, covers)
          }
        >
          {!order.target && coverPicker}
          {aspects.length > 0 && (
            <Ticks label="How it stands" choices={aspects} values={sighted} onChange={setSighted} />
          )}
          <Typing
            desk={link}
            label="Words to add"
            before={`${order.command} `}
            hint={kind === "move" ? (unit.x === undefined ? "4 rough 2" : "to 30,12") : ""}
            value={words}
            onChange={setWords}
          />
        </Fold>
      )}
      {!forced && refused.length > 0 && (
        <Fold title="Why not…" open={!order}>
          <Refusals battle={battle} refused={refused} onForce={setForced} />
        </Fold>
      )}
      {instead && (
        <Button icon="swap" onClick={instead.choose}>
          Choose {titled(instead.name)} instead
        </Button>
      )}
    </Sheet>
  );
}
