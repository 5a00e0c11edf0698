/** Nothing is lost, and files and names come through as they are. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import {
  battleFile,
  folder,
  GUARDS_AND_ANSAR,
  OPEN,
  PAGE,
  PHONE,
  Phone,
  prompt,
  test,
  WEB,
} from "./harness.mjs";

function written(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function wound(phone, left) {
  await phone.tap("Dead: one more");
  await phone.hasLosses(left, 0, 12 - left);
}

async function openGuards(phone) {
  await phone.press(phone.card("Guards"));
  await phone.tap("Details of guards");
}

/** Gives a function that empties it again. */
async function fillStorage({ page }) {
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  return () =>
    page.evaluate(() => {
      IDBObjectStore.prototype.put = window.put;
    });
}

const wake = ({ page }) => page.evaluate(() => dispatchEvent(new Event("online")));

test("an answered command survives a killed tab, and battles are kept apart", async (browser) => {
  const phone = await Phone.with(browser, battleFile("first", GUARDS_AND_ANSAR));
  await openGuards(phone);
  await wound(phone, 11);
  await phone.page.close();
  const next = await Phone.tab(phone.context, PAGE);
  await next.choose(OPEN, battleFile("second", GUARDS_AND_ANSAR));
  assert.match(await next.card("Guards").innerText(), /12\/12/);
  await next.tap("Back", "Delete second", "Delete it", /^first/);
  await next.page.reload();
  assert.match(await next.card("Guards").innerText(), /11\/12/);
  await next.tap("Undo");
  await next.card("Guards").getByText("12/12").waitFor();
  await next.tap("Back");
  await next.control(/^first/).waitFor();
  assert.equal(await next.control(/^second/).count(), 0);
  await next.close();
});

test("battle files of every version go in and out unchanged", async (browser) => {
  const phone = await Phone.open(browser);
  for (const version of [1, 2, 3]) {
    const path = join(WEB, `../tests/data/version-${version}.assegai`);
    await phone.openWhole(path);
    await phone.tap("More");
    assert.deepEqual(await phone.download("Export the battle file"), readFileSync(path));
    await phone.tap("Back");
  }
  await phone.close();
});

/* Version 1.1 wrote this battle, and its page kept one in a part for each command. */
test("a battle that the last release stored opens with its log, and is played on", async (browser) => {
  const kept = join(WEB, "../tests/data/server-1.1");
  const file = readFileSync(join(kept, "b.assegai"), "utf8");
  const { logs } = JSON.parse(readFileSync(join(kept, "told.json"), "utf8"));
  const phone = await Phone.open(browser, `${PAGE}#/about`);
  await phone.page.evaluate(
    (records) =>
      new Promise((stored) => {
        const opening = indexedDB.open("assegai", 1);
        opening.onupgradeneeded = ({ target: { result: database } }) => {
          const label = { id: "7", name: "Tuesday", passing: false, note: "Turn 1", touched: 1 };
          database
            .createObjectStore("labels", { keyPath: "id" })
            .put({ ...label, revision: records.length });
          const parts = database.createObjectStore("parts");
          let from = 0;
          for (const bytes of records.map((record) => new TextEncoder().encode(record))) {
            parts.put(bytes, [label.id, from]);
            from += bytes.length;
          }
        };
        opening.onsuccess = () => stored(opening.result.close());
      }),
    file.split(/(?<=\n)/),
  );
  await phone.tap("Back", /^Tuesday/);
  await phone.due("Scouts: 1 action left");
  await phone.tap("Done");
  await phone.due("Zulus to go");
  /* Letting go of the unit steps back in the history, which would abort a reload. */
  await phone.page.waitForFunction(() => !history.state?.layer);
  await phone.page.reload();
  await phone.tap("Log");
  await phone.sees("The set-up");
  await phone.idle();
  const shown = async (part) =>
    (await phone.page.locator(`.log ${part}`).allTextContents()).reverse();
  assert.deepEqual(await shown("small code"), [
    ...logs.umpire.map(({ command }) => command),
    "done Scouts",
  ]);
  assert.deepEqual(
    (await shown("p")).slice(0, -1).filter((told, at) => !told.includes(logs.umpire[at].summary)),
    [],
  );
  await phone.tap("More");
  assert.ok((await phone.download("Export the battle file")).toString().startsWith(file));
  await phone.close();
});

test("a second tab cannot overwrite the first", async (browser) => {
  const first = await Phone.with(browser, battleFile("tabs", GUARDS_AND_ANSAR));
  const second = await Phone.tab(first.context, first.page.url());
  await openGuards(second);
  await openGuards(first);
  await wound(first, 11);
  await second.tap("Wounded: one more");
  await second.sees("gone on in another tab, so that was not done");
  await second.tap("Go back");
  await second.hasLosses(11, 0, 1);
  await first.close();
});

test("full storage is said, with a way to export, and is caught up when there is room", async (browser) => {
  const phone = await Phone.with(browser, battleFile("full", GUARDS_AND_ANSAR));
  const makeRoom = await fillStorage(phone);
  await openGuards(phone);
  await wound(phone, 11);
  await phone.tap("Close");
  await phone.sees("storage is full, so this battle is not being saved");
  written("rescued.assegai", await phone.download("Export"));
  assert.equal(JSON.parse(prompt(["load rescued.assegai", "show guards"])[1]).figures, 11);
  await makeRoom();
  await phone.tap("Details of guards");
  await wound(phone, 10);
  await phone.page.reload();
  assert.match(await phone.card("Guards").innerText(), /10\/12/);
  await phone.close();
});

test("if one tab goes on while another cannot save, both battles are kept", async (browser) => {
  const first = await Phone.with(browser, battleFile("forked", GUARDS_AND_ANSAR));
  const second = await Phone.tab(first.context, first.page.url());
  const makeRoom = await fillStorage(first);
  await openGuards(first);
  await wound(first, 11);
  await wound(first, 10);
  await openGuards(second);
  await wound(second, 11);
  await makeRoom();
  await wake(first);
  await first.sees("Both are kept");
  await first.tap("Back", /^forked \(copy\)/);
  await first.card("Guards").getByText("10/12").waitFor();
  await first.close();
});

test("an outcome's Undo is withdrawn once another command has followed", async (browser) => {
  const first = await Phone.with(browser, battleFile("undone", GUARDS_AND_ANSAR));
  await first.tap("Begin turn 1");
  await first.control("Go on").waitFor();
  assert.equal(await first.control("Undo").count(), 1);
  const second = await Phone.tab(first.context, first.page.url());
  await openGuards(second);
  await wound(second, 11);
  await wake(first);
  await first.control("Undo").waitFor({ state: "detached" });
  await first.close();
});

test("a passed phone draws its curtain on a battle that it could not save", async (browser) => {
  const phone = await Phone.with(browser, battleFile("veiled", ["scenario skirmish", "hide horn"]));
  await fillStorage(phone);
  await phone.tap(
    "Prepare",
    "Game",
    /^Pass the phone/,
    "I am Zulus",
    /^Show what/,
    "Play",
    "Back",
    /^veiled/,
  );
  await phone.sees("Who has the phone?");
  await phone.close();
});

test("with storage blocked, a battle can still be played", async (browser) => {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  const phone = await Phone.tab(context, PAGE);
  await phone.sees("blocking storage");
  await phone.tap(
    /^New battle/,
    /^A patrol/,
    "With figures",
    "Take the field",
    "Begin turn 1",
    "Go on",
  );
  await phone.sees("not being saved");
  await phone.tap("Back", /^A patrol.*Not saved/);
  await phone.due("Turn 1");
  await phone.close();
});

test("a bad file is refused with its cause, and changes nothing", async (browser) => {
  const good = readFileSync(battleFile("good", GUARDS_AND_ANSAR), "utf8");
  const phone = await Phone.open(browser);
  for (const [name, text, cause] of [
    ["notes.txt", "Bring dice.\n", /notes\.txt.*not a.* battle/],
    ["empty.assegai", "", /empty\.assegai is empty/],
    ["changed.assegai", good.replace("guards", "guardz"), /changed\.assegai.*damaged/],
  ]) {
    await phone.choose(OPEN, written(name, text));
    await phone.sees(cause);
    await phone.tap("Go back");
  }
  /* A sheet steps back through the history as it closes, which would call off a reload. */
  await phone.page.waitForFunction(() => !history.state?.layer);
  await phone.page.reload();
  await phone.sees("None yet");
  await phone.choose(OPEN, join(folder, "good.assegai"));
  await phone.tap("Prepare");
  await phone.choose(
    "Import a roster",
    written("bad.csv", "name,figures,weapon\nPicket,4,spear\nScouts,4,raygun\n"),
  );
  await phone.sees(/raygun/);
  await phone.tap("Go back");
  assert.equal(await phone.page.locator(".card").count(), 2);
  await phone.tap("Rules");
  await phone.choose("Read house rules", written("bad.txt", "casualties guards 5 dead\nbogus\n"));
  await phone.sees(/bogus/);
  await phone.tap("Go back", "Play");
  await openGuards(phone);
  await wound(phone, 11);
  await phone.close();
});

test("a spreadsheet's roster is read, and its names stay text", async (browser) => {
  const name = `<img src=x onerror=a()> "É" &amp;`;
  const roster = `\ufeffname;side;figures;weapon\r\n"${name.replaceAll('"', '""')}";<b>x;12;breech-rifle\r\n`;
  const phone = await Phone.with(browser, battleFile("names", GUARDS_AND_ANSAR));
  await phone.tap("Prepare");
  await phone.choose("Import a roster", written("army 1.csv", Buffer.from(roster, "utf16le")));
  await phone.tap("Close", "Play");
  await phone.press(phone.card(name));
  await phone.tap("Move", "Give the order", "Log");
  await phone.sees(`${name}: moved`);
  await phone.tap("More", /^Unit cards/);
  const paper = phone.page.frameLocator("iframe");
  await paper.getByText(name).first().waitFor();
  assert.equal((await paper.locator("img").count()) + (await phone.page.locator("img").count()), 0);
  await phone.close();
});

test("names that are words of the language stay names", async (browser) => {
  const phone = await Phone.with(browser, battleFile("words", GUARDS_AND_ANSAR));
  const [name, side] = ['at "line" # 2', "by range"];
  await phone.tap("Prepare", "Add a unit", "A new side");
  await phone.top.getByLabel("Name", { exact: true }).fill(name);
  await phone.top.getByLabel("The side's name").fill(side);
  await phone.tap("Add it");
  await phone.press(phone.card("Guards"));
  await phone.top.getByLabel("Confidence").selectOption("shaken");
  await phone.card("Guards").getByText("Shaken").waitFor();
  await phone.top.getByLabel("Cover").selectOption("hard-cover");
  await phone.card("Guards").getByText("Hard cover").waitFor();
  await phone.tap("Close");
  await phone.press(phone.card("Ansar"));
  await phone.unfold("Side, reserve");
  await phone.tap("Remove", "Yes", "Terms");
  await phone.top.getByLabel("By range breaks at this percentage lost", { exact: true }).fill("40");
  await phone.tap("Set: By range breaks at this percentage lost");
  await phone.sees("40%");
  await phone.tap("Odds");
  await phone.sees("Casualties");
  await phone.tap("The whole battle", "200");
  await phone.page.getByLabel("Show").selectOption(side);
  await phone.tap("Make the forecast");
  await phone.page.locator(".chart").waitFor();
  await phone.tap("More");
  written("words-out.assegai", await phone.download("Export the battle file"));
  const { units } = JSON.parse(prompt(["load words-out.assegai", "state"])[1]);
  assert.deepEqual(
    units.map((unit) => [unit.name, unit.side, unit.confidence, unit.cover]),
    [
      ["guards", "british", "shaken", "hard-cover"],
      [name, side, "confident", "no-cover"],
    ],
  );
  await phone.close();
});

test("from a static host that redirects it, it installs, and then opens without it", async (browser) => {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
  };
  const host = createServer(({ url }, response) => {
    if (url === "/assegai.html") return response.writeHead(308, { Location: "/assegai" }).end();
    const path = url === "/assegai" ? "/assegai.html" : url.split("?")[0];
    const type = types[extname(path)];
    response.writeHead(type ? 200 : 404, { "Content-Type": type ?? "text/plain" });
    response.end(type && readFileSync(join(WEB, "dist", path)));
  });
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening).unref());
  const phone = await Phone.open(browser, `http://127.0.0.1:${host.address().port}/assegai.html`);
  await phone.page.evaluate(() => navigator.serviceWorker.ready);
  await phone.page.locator("link[rel=manifest]").waitFor({ state: "attached" });
  const { errors, data } = await (await phone.context.newCDPSession(phone.page)).send(
    "Page.getAppManifest",
  );
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  host.close();
  host.closeAllConnections();
  await phone.page.reload();
  await phone.tap(/^Resolve at once/);
  await phone.sees("Casualties");
  await phone.close();
});
