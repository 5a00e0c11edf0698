/** The first screen: the ways in, and the battles that are kept. */
import { useEffect, useState } from "preact/hooks";
import { download } from "../files";
import { unsaved } from "../link/local";
import { type Label, labels, storageFault, takeDown, throwAway } from "../link/shelf";
import { Button, Entry } from "../parts/controls";
import { Page, Sheet } from "../parts/frame";
import { Emblem } from "../parts/icons";
import { StorageRisk } from "../parts/keeping";
import { Problem } from "../parts/words";
import { OpenFile } from "../prepare/opening";
import { setting } from "../settings";
import { Preferences } from "./more";
import { OUTER_SCREENS } from "./table";

function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

function Menu({ name }: { name: string }) {
  return (
    <>
      {OUTER_SCREENS.map(
        ({ path, menu, ...entry }) =>
          menu === name && <Entry key={path} to={`/${path}`} {...entry} />,
      )}
    </>
  );
}

/** Whether this address is assegai-server's, which turns away a request with no token. */
function useHosted(): boolean {
  const [hosted, setHosted] = useState(false);
  useEffect(() => {
    if (location.protocol === "http:" && location.pathname === "/")
      fetch("/seat").then(
        ({ status }) => setHosted(status === 401),
        () => {},
      );
  }, []);
  return hosted;
}

function HowToJoin() {
  const joined = setting("joined");
  return (
    <section class="stack">
      <h2>A battle is being played here</h2>
      <p>
        To join it, scan your side's code. The umpire has it, under Invite players, and its link is
        on the screen of the laptop.
      </p>
      {joined && <Entry to={joined} title="Back to your seat" about="If it is the same battle" />}
    </section>
  );
}

export function Home() {
  const hosted = useHosted();
  const [kept, setKept] = useState<Label[]>();
  const [problem, setProblem] = useState<string>();
  const [doomed, setDoomed] = useState<Label>();
  const list = async () => {
    const stored = await labels().catch((fault) => {
      setProblem(
        `${storageFault(fault)}. You can play, but export each battle before you close the page.`,
      );
      return [];
    });
    const held = [...unsaved.values()].map(({ label }) => ({ ...label, note: "Not saved" }));
    setKept([...held, ...stored.filter(({ id }) => !unsaved.has(id))]);
  };
  useEffect(() => {
    document.title = "Assegai";
    list();
  }, []);

  const rescue = async ({ id, name }: Label) => {
    const bytes = unsaved.get(id)?.file ?? (await takeDown(id))?.bytes;
    if (bytes) download({ name: `${name}.assegai`, bytes });
  };
  const remove = async ({ id }: Label) => {
    const stored = !unsaved.get(id) || unsaved.get(id)?.label.revision;
    unsaved.delete(id);
    if (stored)
      await throwAway(id).catch((fault) =>
        setProblem(`${storageFault(fault)}, so it was not deleted.`),
      );
    setDoomed(undefined);
    list();
  };

  return (
    <Page kind="home">
      <div class="masthead">
        <Emblem />
        <h1>Assegai</h1>
        <p>The dice, the odds and the books for Full Metal Assegai.</p>
      </div>
      {hosted && <HowToJoin />}
      <div class="stack">
        <Menu name="home" />
      </div>
      <section class="stack">
        <h2>Your battles</h2>
        <Problem of={problem} />
        {kept?.length === 0 && (
          <p class="faint">None yet. Begin a new battle, and every move of it is kept here.</p>
        )}
        {kept?.map((label) => (
          <div key={label.id} class="row">
            <Entry
              to={`/battle/${label.id}`}
              title={label.name}
              about={label.touched ? `${label.note} · ${when(label.touched)}` : label.note}
            />
            <Button
              kind="bare"
              icon="bin"
              label={`Delete ${label.name}`}
              onClick={() => setDoomed(label)}
            />
          </div>
        ))}
        <OpenFile label="Open a battle or a scenario" />
        {!!kept?.length && <StorageRisk />}
      </section>
      <div class="stack">
        <Preferences />
        <Menu name="foot" />
      </div>
      {doomed && (
        <Sheet
          title={`Delete ${doomed.name}?`}
          onClose={() => setDoomed(undefined)}
          foot={
            <>
              <Button onClick={() => rescue(doomed)}>Export it first</Button>
              <Button kind="main" onClick={() => remove(doomed)}>
                Delete it
              </Button>
            </>
          }
        >
          <p>It will be gone from this browser for good.</p>
        </Sheet>
      )}
    </Page>
  );
}
