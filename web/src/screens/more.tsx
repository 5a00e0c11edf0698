/** All that has no tab of its own. */
import { useState } from "preact/hooks";
import { carried } from "../engine/engine";
import { download } from "../files";
import type { Link } from "../link/link";
import { useAsk, useLook } from "../parts/asking";
import { Button, Entry, Fold, Pick } from "../parts/controls";
import { Bar, Page } from "../parts/frame";
import { Answer, Told } from "../parts/reply";
import { Lines } from "../parts/words";
import type { Battle } from "../play/battle";
import { useSetting } from "../settings";

export function Preferences() {
  const [theme, setTheme] = useSetting("theme");
  const [dice, setDice] = useSetting("dice");
  return (
    <>
      <Pick
        label="Who rolls the dice?"
        value={dice}
        choices={[
          ["engine", "The phone"],
          ["own", "I roll my own"],
        ]}
        onChange={setDice}
      />
      <Pick
        label="Colours"
        value={theme}
        choices={[["auto", "Automatic"], "light", "dark"]}
        onChange={setTheme}
      />
    </>
  );
}

export async function exportBattle({ link, show }: Pick<Battle, "link" | "show">): Promise<void> {
  const reply = await link.export();
  if (show(reply)) reply.files?.forEach(download);
}

export function More({ battle }: { battle: Battle }) {
  const { base, link } = battle;
  return (
    <Page kind="halves">
      <div class="stack">
        {link.shared && link.mayUmpire && (
          <Entry
            to={`${base}/links`}
            icon="phone"
            title="Links for the players"
            about="A code to scan for each side"
          />
        )}
        {link.shared && link.seat.role === "player" && (
          <Entry to={`${base}/me`} icon="phone" title="Your name and units" />
        )}
        <Entry to={`${base}/briefing`} icon="flag" title="Briefing and score" />
        <Entry
          to={`${base}/command`}
          icon="prompt"
          title="Command line"
          about="For everything that has no button"
        />
        <Entry
          to={`${base}/rules`}
          icon="book"
          title="Look up a rule"
          about="Under tonight's rulings"
        />
        <Entry to={`${base}/cards`} icon="units" title="Unit cards" about="To print" />
        <Entry
          to={`${base}/report`}
          icon="log"
          title="Report"
          about="Losses, turning points and luck"
        />
      </div>
      <div class="stack">
        {link.mayUmpire && (
          <Button icon="file" onClick={() => exportBattle(battle)}>
            Export the battle file
          </Button>
        )}
        <Preferences />
      </div>
    </Page>
  );
}

export function Briefing({ battle: { link, state } }: { battle: Battle }) {
  const score = useLook(link, { command: "score" }, link.view);
  return (
    <Page>
      <h2>Briefing</h2>
      <Lines lines={state.briefing} />
      {!state.briefing.length && (
        <Lines kind="faint" lines={["This battle has none. The command `briefing` writes one."]} />
      )}
      <h2>Score</h2>
      {score && <Told reply={score} />}
    </Page>
  );
}

/** One of the library's own pages, in a frame where no script can run. */
export function Paper({ link, command }: { link: Link; command: string }) {
  const [view] = useState(link.view);
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const asked = useAsk(link, { command }, view, { html: true });
  const html = asked.reply?.html;
  if (!html)
    return (
      <Page>
        <Answer asked={asked} />
      </Page>
    );
  return (
    <main>
      <iframe
        ref={setFrame}
        class="paper"
        title={`The ${command}, as printed`}
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
      <div class="foot">
        <Button
          icon="file"
          onClick={() =>
            download({ name: `${command}.html`, bytes: new TextEncoder().encode(html) })
          }
        >
          Save
        </Button>
        <Button kind="main" onClick={() => frame?.contentWindow?.print()}>
          Print
        </Button>
      </div>
    </main>
  );
}

export function About() {
  return (
    <>
      <Bar title="About" back="/" />
      <Page>
        <p>
          This page is libassegai, a rules engine for the colonial wargame Full Metal Assegai. It
          needs no network and sends nothing anywhere.
        </p>
        <p>
          Battles are kept in this browser alone, which may clear them if it runs short of room.
          Export any that you would be sorry to lose. The prompt, assegai, opens the same files.
        </p>
        <p>No rule or scenario has been playtested.</p>
        <Fold title="Licences">
          <pre class="wrapped">{JSON.parse(carried("licences"))}</pre>
        </Fold>
      </Page>
    </>
  );
}
