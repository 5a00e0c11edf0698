/** Opening a player's file. A battle or a scenario is opened as that, wherever it is offered. */
import { useState } from "preact/hooks";
import { SPECTATOR } from "../engine/messages";
import type { Parcel, Reply, Request, State } from "../engine/replies";
import { withFile } from "../files";
import { Copy } from "../link/copy";
import { Local } from "../link/local";
import { keepScenario, ownScenarios, storageFault } from "../link/shelf";
import { Button, FileButton } from "../parts/controls";
import { Sheet } from "../parts/frame";
import { eventsOf, faultOf } from "../parts/wording";
import { Problem, Sentences } from "../parts/words";
import type { Battle } from "../play/battle";
import { go } from "../route";
import { ownPath } from "../screens/table";

/** With the path at which it now is; or, if it has secrets, a way to open it as passed or not. */
type Opened = Reply & { path?: string; adopt?(passing: boolean): Promise<Opened> };

const EXTENSION = /\.(assegai|scenario|txt)$/i;

async function asBattle(file: Parcel): Promise<Opened> {
  /* `load` speaks of it under its own name, and not that of the worker's copy. */
  const loaded = await new Copy().read({ command: "load" }, file);
  if (loaded.error) return loaded;
  const copy = new Copy(file.bytes);
  const { turn, units, table, sides } = (await copy.look({ command: "state" })) as unknown as State;
  /* One that has not begun is a set-up to be played again and again, with other dice each time. */
  if (!turn)
    await copy.run({ command: "seed", seed: `${crypto.getRandomValues(new Uint32Array(1))}` });
  const adopt = async (passing: boolean): Promise<Opened> => {
    const name = file.name.replace(EXTENSION, "");
    const { id, ...adopted } = await Local.adopt(copy, { name, passing });
    return id ? { ...loaded, path: `/battle/${id}` } : adopted;
  };
  const inSight = (await copy.look({ command: "state" }, {}, SPECTATOR)).units?.length;
  const people = sides.filter(({ computer }) => !computer);
  return table && people.length > 1 && inSight !== units.length ? { adopt } : adopt(false);
}

/** It never takes the place of another that differs from it. */
async function asScenario(file: Parcel): Promise<Opened> {
  const read = await new Copy().read({ command: "scenario" }, file);
  if (read.error) return read;
  const stem = file.name.replace(EXTENSION, "");
  try {
    const others = (await ownScenarios()).filter(({ bytes }) => `${bytes}` !== `${file.bytes}`);
    let name = stem;
    for (let copy = 2; others.some((other) => other.name === name); copy++)
      name = `${stem} (${copy})`;
    await keepScenario({ name, bytes: file.bytes });
    return { path: ownPath(name) };
  } catch (fault) {
    return { error: `${storageFault(fault)}, so that scenario cannot be kept.` };
  }
}

async function asEither(file: Parcel): Promise<Opened> {
  if (/\.csv$/i.test(file.name))
    return {
      error: `${file.name} looks like a roster. Begin a battle, and import it under Prepare.`,
    };
  const battle = await asBattle(file);
  if (battle.key !== "not-a-battle") return battle;
  const scenario = await asScenario(file);
  /* A file that fails at its very first line was never meant for a scenario. */
  return scenario.line === 1 && !/\.scenario$/i.test(file.name) ? battle : scenario;
}

interface Props {
  label: string;
  /** Within a battle, what is to be done with any other kind of file. */
  into?: { battle: Battle; request: Request };
}

export function OpenFile({ label, into }: Props) {
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);
  const enter = (path: string) => {
    close();
    go(path, "/");
  };
  const settle = (reply: Opened) => {
    if (reply.path && !eventsOf(reply, "notice").length) enter(reply.path);
    else setOpened(reply.path || reply.error || reply.adopt ? reply : undefined);
  };
  const readInto = async ({ battle, request }: NonNullable<Props["into"]>, file: Parcel) => {
    const { link, log, show, give } = battle;
    const reply = await link.read(request, file);
    const replace = async () =>
      (await give({ command: "undo" }, { asUmpire: true })) &&
      readInto({ battle: { ...battle, log: [] }, request }, file);
    const last = log.at(-1);
    const isMended =
      reply.key === "name-taken" &&
      last?.kind === request.command &&
      last.command.includes(file.name);
    show(reply, isMended ? { label: "Replace the last import", run: replace } : undefined);
    return {};
  };
  const take = async (file: File) => {
    const isOwn =
      into && (into.battle.link.shared || !/\.(assegai|scenario)(\.txt)?$/i.test(file.name));
    const reply: Opened = await withFile(file, (parcel) =>
      isOwn ? readInto(into, parcel) : asEither(parcel),
    );
    settle(reply);
  };
  const adopt = (passing: boolean) => opened?.adopt?.(passing).then(settle);
  const path = opened?.path;
  return (
    <>
      <FileButton label={label} onFile={take} />
      {opened?.adopt && (
        <Sheet
          title="It has hidden units"
          onClose={close}
          foot={
            <>
              <Button onClick={() => adopt(false)}>Show everything</Button>
              <Button kind="main" onClick={() => adopt(true)}>
                Keep the secrets
              </Button>
            </>
          }
        >
          <p>If two of you pass the phone, each side can be shown only its own.</p>
        </Sheet>
      )}
      {opened && !opened.adopt && (
        <Sheet
          title={path ? "Before you go on" : "That was not opened"}
          onClose={close}
          foot={
            <Button kind="main" onClick={path ? () => enter(path) : close}>
              {path ? "Open it" : "Go back"}
            </Button>
          }
        >
          <Problem of={faultOf(opened)} />
          <Sentences of={eventsOf(opened, "notice")} />
        </Sheet>
      )}
    </>
  );
}
