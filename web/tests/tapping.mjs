/** A double tap is one tap, and a stray one loses nothing. */
import assert from "node:assert/strict";
import { battleFile, GUARDS_AND_ANSAR, OPEN, PAGE, Phone, test } from "./harness.mjs";

async function aim(phone, ...keys) {
  await phone.press(phone.card("Guards"));
  await phone.press(phone.card("Ansar"));
  await phone.tap(...keys);
}

test("a double tap gives one order, and leaves its outcome to be read", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("doubled", [...GUARDS_AND_ANSAR, "turn british"]),
  );
  await aim(phone);
  await phone.doubleTap("1");
  assert.equal(await phone.top.getByLabel("Range in inches").inputValue(), "11");
  await phone.doubleTap("Roll");
  await phone.sees("Every die, and why");
  await phone.doubleTap("Go on");
  await phone.due("Guards: 1 action left");
  await phone.doubleTap("Done");
  await phone.due("Mahdi to go");
  await phone.close();
});

test("a double tap ends one phase, and builds one battle", async (browser) => {
  const lines = [...GUARDS_AND_ANSAR, "rule phases on", "turn dice 6 6 1 1"];
  const phone = await Phone.with(browser, battleFile("phased", lines));
  await phone.doubleTap("Next phase");
  await phone.due("phase 3");
  await phone.tap("Back", /^New battle/, "Build your own", "As written");
  await phone.doubleTap("Add the forces");
  await phone.tap("Back");
  await phone.control(/^My battle/).waitFor();
  assert.equal(await phone.page.getByRole("link", { name: /^My battle/ }).count(), 1);
  await phone.close();
});

test("no tapping on one spot opens the curtain", async (browser) => {
  const lines = ["scenario skirmish", "hide horn", "turn british", "move rifles 1"];
  const phone = await Phone.with(browser, battleFile("curtained", lines));
  await phone.tap(
    "Prepare",
    "Game",
    /^Pass the phone/,
    "I am British",
    /^Show what/,
    "Play",
    "Done",
  );
  await phone.sees("Pass the phone to Zulus");
  for (let taps = 0; taps < 3; taps++) await phone.tapAt(phone.last);
  assert.doesNotMatch(await phone.page.locator("#app").innerHTML(), /Horn/);
  await phone.tap("I am Zulus", "Show what Zulus may see");
  await phone.page.locator('.piece[data-unit="Horn"]').waitFor();
  await phone.close();
});

test("a control that changes under the finger is not tapped", async (browser) => {
  const phone = await Phone.with(browser, battleFile("changed-under", GUARDS_AND_ANSAR));
  const button = phone.control("Begin turn 1");
  await button.hover();
  await phone.page.mouse.down();
  await button.evaluate((it) => it.append("0"));
  await phone.page.mouse.up();
  await phone.idle();
  await phone.due("Ready to begin");
  await phone.close();
});

test("dice and a range outlast a tap beside the sheet, and Back", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("stray", [...GUARDS_AND_ANSAR, "turn british"]),
  );
  await aim(phone, "1", "4", "My dice", "Roll");
  await phone.enterDice(["7"]);
  await phone.tapAt({ x: 180, y: 10 });
  await phone.sees("die 2");
  await phone.page.evaluate(() => history.back());
  await phone.tap("Answer");
  await phone.sees("die 2");
  await phone.close();
});

test("after a roll, the next key begins a new range", async (browser) => {
  const phone = await Phone.open(browser, `${PAGE}#/resolve`);
  await phone.tap("1", "4", "Roll", "Go on", "8");
  assert.equal(await phone.page.getByLabel("Range in inches").inputValue(), "8");
  await phone.close();
});

test("on a passed phone, the umpire's powers need consent and are told", async (browser) => {
  const phone = await Phone.open(browser);
  await phone.choose(OPEN, battleFile("peeking", ["scenario abu-klea", "turn british"]));
  await phone.tap(
    "Keep the secrets",
    "I am British",
    /^Show what/,
    "Prepare",
    "Look as the umpire",
  );
  await phone.tap("Go back");
  assert.doesNotMatch(await phone.page.locator("#app").innerText(), /Dighaim/);
  await phone.tap("Look as the umpire", "We agree");
  await phone.sees("Dighaim");
  await phone.tap("Play", "Pass the phone");
  await phone.sees("In turn 1: British looked as the umpire");
  await phone.sees("The last to open the phone said that he was British");
  await phone.tap("I am Mahdists", /^Show what/, "Pass the phone");
  await phone.sees("opened as British, and then as Mahdists, out of turn");
  await phone.close();
});

test("on a passed phone, real dice and take-backs are told, and a restart needs consent and can be undone", async (browser) => {
  const phone = await Phone.open(browser);
  await phone.choose(OPEN, battleFile("wiping", ["scenario abu-klea", "turn british"]));
  await phone.tap("Keep the secrets", "I am British", /^Show what/);
  await phone.tap("More", /^Command line/);
  await phone.type("reaction sussex threat 2 dice 6");
  await phone.type("undo");
  await phone.tap("Play", "Pass the phone");
  await phone.sees("In turn 1: British entered real dice");
  await phone.sees("In turn 1: British took back an order");
  await phone.tap("I am British", /^Show what/, "More", "Play it again", "Yes", "Go back");
  await phone.tap("Play it again", "Yes", "We agree");
  await phone.due("Ready to begin");
  await phone.tap("Pass the phone");
  await phone.sees("as it did before its first turn");
  assert.doesNotMatch(await phone.page.locator("#app").innerText(), /real dice/);
  await phone.tap("I am British", /^Show what/, "Pass the phone");
  await phone.tap("I am British", /^Show what/, "Pass the phone");
  await phone.sees("Before the battle: the phone was opened as British, 2 times");
  await phone.tap("I am British", /^Show what/, "Undo", "We agree", "Pass the phone");
  await phone.sees("In turn 1: British began the battle again, and took that back");
  await phone.close();
});

test("on a passed phone, a scenario that is changed first keeps its secrets, and its end tells of a take-back", async (browser) => {
  const phone = await Phone.open(browser);
  await phone.tap(/^New battle/, /^Abu Klea/, "Passing the phone", "Change or balance it");
  await phone.tap("I am British", /^Show what/, "Play");
  assert.doesNotMatch(await phone.page.locator("#app").innerHTML(), /Dighaim/);
  await phone.tap("More", /^Command line/);
  for (const line of ["turn", "first british", "reaction sussex threat 2", "undo", "concede"])
    await phone.type(line);
  await phone.tap("Play");
  await phone.sees("The battle is over");
  await phone.sees("British took back an order that had rolled or revealed something.");
  await phone.close();
});

test("on a passed phone, what is changed as the umpire before the battle is told", async (browser) => {
  const phone = await Phone.open(browser);
  await phone.tap(/^New battle/, /^A patrol/, "Passing the phone", "Take the field");
  await phone.tap("I am British", /^Show what/, "More", /^Command line/, /^As the umpire/);
  await phone.tap("Go back");
  assert.match(await phone.type("set rifles elite"), /Only the umpire/);
  await phone.tap(/^As the umpire/, "We agree");
  await phone.type("set rifles elite");
  await phone.tap("Play", "Pass the phone");
  await phone.sees("Before the battle: British made a change as the umpire.");
  await phone.close();
});

test("on a passed phone, a shot that ended the go and is undone is told", async (browser) => {
  const phone = await Phone.open(browser);
  await phone.choose(OPEN, battleFile("second-thoughts", ["scenario surrey", "turn british"]));
  await phone.tap("Keep the secrets", "I am British", /^Show what/, "Show the list of units");
  await phone.press(phone.card("Chestnut"));
  await phone.tap("Fire", "Roll", "Undo", "We agree");
  await phone.sees("In turn 1: British took back an order as the umpire");
  await phone.close();
});
