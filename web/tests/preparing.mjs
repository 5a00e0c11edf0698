/** Scenarios are kept, changed and played again; and every term has its control. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  battleFile,
  folder,
  GUARDS_AND_ANSAR,
  OPEN,
  PAGE,
  PHONE,
  Phone,
  test,
  WEB,
} from "./harness.mjs";

function written(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function set(phone, label, value, verb = "Set") {
  await phone.top.getByLabel(label, { exact: true }).first().fill(value);
  await phone.tap(`${verb}: ${label}`);
  await phone.idle();
}

test("a friend's scenario opens under its own name from anywhere, and is listed", async (browser) => {
  const path = written(
    "Ann's drift.scenario",
    readFileSync(join(WEB, "../data/scenarios/skirmish.scenario")),
  );
  const phone = await Phone.open(browser);
  await phone.choose(OPEN, path);
  await phone.due("Ann's drift");
  await phone.tap("As written", "Take the field", "Prepare");
  assert.ok((await phone.commands()).includes("rule pitched-battles off"));
  await phone.tap("Prepare");
  await phone.choose("Import a roster", path);
  await phone.control("Take the field").waitFor();
  await phone.tap("Back");
  await phone.control(/^Ann's drift/).waitFor();
  assert.equal(await phone.page.getByRole("link", { name: /^Ann's drift/ }).count(), 1);
  await phone.close();
});

test("a set-up is kept as it was built, however it has been played, and is played again", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("replayed", ["scenario skirmish", "auto battle"]),
  );
  await phone.tap("See the field", "Prepare", "Game");
  assert.match(`${await phone.download("Export this set-up")}`, /^place Rifles 18,11 north$/m);
  await phone.tap("Keep it", "Go on", "Play it again", "Yes");
  await phone.due("Ready to begin");
  await phone.tap("Back", /^New battle/, /^replayed/);
  await phone.sees("Zulus: 70 figures");
  await phone.close();
});

test("a battle is balanced with one control", async (browser) => {
  const lines = [
    "unit rifles side british british-company x2",
    "unit impi side zulus zulu-warriors 40",
  ];
  const phone = await Phone.with(browser, battleFile("uneven", lines));
  await phone.tap("Prepare", "Game", "Find an even battle");
  const offer = phone.control(/^Make Zulus \d+% as strong/);
  const percent = +/\d+/.exec(await offer.innerText());
  await phone.press(offer);
  await phone.tap("Forces");
  await phone
    .card("Impi")
    .getByText(`${Math.round(0.4 * percent)}/`)
    .waitFor();
  await phone.close();
});

test("each term is changed by itself", async (browser) => {
  const phone = await Phone.with(browser, battleFile("terms", ["scenario rorkes-drift"]));
  await phone.tap("Prepare", "Terms");
  assert.equal(await phone.page.getByLabel("The last turn", { exact: true }).inputValue(), "12");
  await set(phone, "The last turn", "9");
  await phone.sees(/After turn 9.*the day goes to British/);
  await phone.unfold("Points and escapes, for British");
  await phone.tap("West");
  await set(phone, "Points that win at once", "20");
  await phone.top
    .getByLabel("Points for", { exact: true })
    .first()
    .selectOption("The escape of Chard");
  await phone.top.getByLabel("How many points").first().fill("5");
  await phone.tap("Add them");
  await set(phone, "Points that win at once", "");
  await set(phone, "The last turn", "");
  await phone.unfold("Briefings");
  await set(phone, "Another paragraph", "Hold on.", "Add");
  assert.deepEqual((await phone.commands()).slice(-7), [
    "victory turns 9 british",
    "escape british west",
    "victory points british 20",
    "points british 5 escaped Chard",
    "victory points british none",
    "victory turns none",
    "briefing Hold on.",
  ]);
  await phone.close();
});

test("a roster's units with no side are named and given one, and a mended file replaces it", async (browser) => {
  const phone = await Phone.with(browser, battleFile("sideless", GUARDS_AND_ANSAR));
  await phone.tap("Prepare");
  const rows = (side) => `name,side,figures,weapon\nPicket,${side},4,spear\nScouts,mahdi,4,spear\n`;
  await phone.choose("Import a roster", written("blank.csv", rows("")));
  await phone.sees("line 2 (Picket)");
  await phone.tap("Go on");
  await phone.choose("Import a roster", written("blank.csv", rows("")));
  await phone.tap("Replace the last import", "Go on");
  await set(phone, "The side of Picket", "british");
  await phone.page.locator(".side-0 .card", { hasText: "Picket" }).waitFor();
  await phone.tap("Add a unit");
  await phone.top.getByLabel("Name", { exact: true }).fill("Gun");
  await phone.top.getByLabel("Troops").selectOption("");
  await phone.top.getByLabel("Weapon").selectOption("gatling");
  await phone.top.getByLabel("Its crew").fill("4");
  await phone.tap("Add it");
  assert.match(await phone.card("Gun").innerText(), /4\/4.*1 gun/s);
  await phone.close();
});

test("half of a battle file opens only after a warning", async (browser) => {
  const whole = readFileSync(battleFile("halved", ["scenario skirmish", "auto turn"]));
  const phone = await Phone.open(browser);
  await phone.choose(OPEN, written("half.assegai", whole.subarray(0, whole.length - 300)));
  await phone.sees("half.assegai is cut short");
  await phone.tap("Open it");
  await phone.due("Turn 1");
  await phone.close();
});

test("on an iPhone it warns of the week, and shares what it exports", async (browser) => {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(() =>
    Object.assign(navigator, {
      standalone: false,
      canShare: () => true,
      share: async ({ files }) => Object.assign(window, { shared: files[0].name }),
    }),
  );
  const phone = await Phone.tab(context, PAGE);
  await phone.tap(/^New battle/);
  await phone.sees("Add to Home Screen");
  await phone.tap(/^A patrol/, "Take the field", "More", "Export the battle file", "Share or save");
  assert.equal(await phone.page.evaluate(() => window.shared), "A patrol at a drift.assegai");
  await phone.close();
});

test("it uses nothing that iOS 16.4 lacks, and tells an older browser so", async (browser) => {
  const style = /<style>(.*?)<\/style>/s.exec(readFileSync(new URL(PAGE), "utf8"))[1];
  assert.doesNotMatch(style.replace(/url\([^)]*\)/g, ""), /light-dark\(|:has\(|&/);
  const context = await browser.newContext(PHONE);
  await context.addInitScript(() => delete window.DecompressionStream);
  const phone = await Phone.tab(context, PAGE);
  await phone.sees("Safari on iOS 16.4");
  await phone.close();
});
