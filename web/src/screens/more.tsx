/** All that has no tab of its own. */
import { carried } from "../engine/engine";
import { download } from "../files";
import { Button, Entry, Fold, Pick } from "../parts/controls";
import { Page } from "../parts/frame";
import { StorageRisk } from "../parts/keeping";
import type { Battle } from "../play/battle";
import { PlayAgain } from "../play/ending";
import { OwnSay } from "../play/own-dice";
import { useSetting } from "../settings";
import { battleScreens } from "./table";

/** A battle keeps its own say on the dice. */
export function Preferences({ battle }: { battle?: Battle }) {
  const [theme, setTheme] = useSetting("theme");
  const [dice, setDice] = useSetting("dice");
  return (
    <>
      {battle ? (
        <OwnSay battle={battle} />
      ) : (
        <Pick
          label="Who rolls the dice?"
          value={dice}
          choices={[
            ["engine", "The phone"],
            ["own", "I roll my own"],
          ]}
          onChange={setDice}
        />
      )}
      <Pick
        label="Colours"
        value={theme}
        choices={[["auto", "Automatic"], "light", "dark"]}
        onChange={setTheme}
      />
    </>
  );
}

export async function exportBattle({ link, state, show, mayPeek }: Battle): Promise<void> {
  if (!state.over && !(await mayPeek("exported the battle file"))) return;
  const reply = await link.export();
  if (show(reply)) reply.files?.forEach(download);
}

export function More({ battle }: { battle: Battle }) {
  const { base, link } = battle;
  return (
    <Page kind="halves">
      <div class="stack">
        {battleScreens(link).map(
          ({ path, menu, ...entry }) =>
            menu === "more" && <Entry key={path} to={`${base}/${path}`} {...entry} />,
        )}
      </div>
      <div class="stack">
        {link.mayUmpire && (
          <Button icon="file" onClick={() => exportBattle(battle)}>
            Export the battle file
          </Button>
        )}
        {!link.shared && <StorageRisk />}
        <PlayAgain battle={battle} />
        <Preferences battle={battle} />
      </div>
    </Page>
  );
}

export function About() {
  return (
    <Page>
      <p>
        This page is libassegai, a rules engine for the colonial wargame Full Metal Assegai. It
        needs no network and sends nothing anywhere.
      </p>
      <p>
        Battles are kept in this browser alone, which may clear them if it runs short of room.
        Export any that you would be sorry to lose. The program assegai opens the same files.
      </p>
      <p>No rule or scenario has been playtested.</p>
      <Fold title="Licences">
        <pre class="wrapped">{JSON.parse(carried("licences"))}</pre>
      </Fold>
    </Page>
  );
}
