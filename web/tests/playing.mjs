/** Whole battles by touch, and what the rules say of single orders. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  battleFile,
  folder,
  GUARDS_AND_ANSAR,
  LAPTOP,
  PAGE,
  Phone,
  prompt,
  test,
} from "./harness.mjs";
import { Player } from "./player.mjs";

async function playPatrol(browser, choices, ...setUp) {
  const phone = await Phone.open(browser);
  await phone.tap(/^New battle/, /^A patrol/, ...choices, "Take the field");
  if (choices.includes("Passing the phone")) await phone.tap("I am British", /^Show what/);
  await phone.tap("More", /^Command line/);
  if (choices[0] !== "With figures") await phone.tap(/^As the umpire/);
  if (choices.includes("Passing the phone")) await phone.tap("We agree");
  for (const line of [`seed ${process.env.SEED ?? 1879}`, ...setUp]) await phone.type(line);
  await phone.tap("Play");
  const player = new Player(phone);
  await player.playOut();
  assert.match(await phone.top.innerText(), /The battle is over/, player.read.slice(-3).join("\n"));
  const ending = await phone.top.locator(".large").innerText();

  await phone.tap("See the field", "More");
  writeFileSync(join(folder, "played.assegai"), await phone.download("Export the battle file"));
  const { over, winner } = JSON.parse(prompt(["load played.assegai", "score"])[1]);
  assert.ok(over);
  assert.equal(ending.toLowerCase(), winner === "none" ? "a draw" : `victory for ${winner}`);
  await phone.close();
  return player;
}

test("a battle with figures", async (browser) => {
  const { taps } = await playPatrol(browser, ["With figures"], "victory turns 2");
  assert.ok(taps.includes("Roll") && taps.includes("8") && taps.includes("Held by Zulus"));
});

test("a battle with figures, in phases", async (browser) => {
  const { read } = await playPatrol(browser, ["With figures", "In phases"], "victory turns 1");
  assert.ok(read.some((text) => /offensive movement/.test(text)));
});

test("a battle against the computer, which gives its reasons", async (browser) => {
  const { read } = await playPatrol(browser, ["Against the computer"], "victory turns 2");
  assert.ok(read.some((text) => /^The computer: 1 of \d.*(Chest|Horn) (moves|charges)/.test(text)));
});

test("a battle on one phone, which is passed", async (browser) => {
  const { taps } = await playPatrol(browser, ["Passing the phone"], "victory turns 2");
  assert.ok(taps.includes("I am Zulus") && taps.includes("I am British"));
});

test("the holder of the phone sees no other side's secrets", async (browser) => {
  const lines = [
    "scenario skirmish",
    "hide horn",
    "briefing zulus Wait in the donga.",
    "turn british",
  ];
  const phone = await Phone.with(browser, battleFile("secrets", lines));
  await phone.tap("Prepare", "Game", /^Pass the phone/, "I am British", /^Show what/, "Play");
  await phone.card("Chest").waitFor({ state: "attached" });
  assert.doesNotMatch(await phone.page.locator("#app").innerHTML(), /Horn/);
  await phone.tap("Pass the phone", "I am Zulus", /^Show what/, "More", /^Briefing/);
  await phone.sees("Wait in the donga.");
  await phone.tap("Play");
  await phone.page.locator('.piece[data-unit="Horn"]').waitFor();
  await phone.close();
});

/* d10 and d12 against a d4. Neither beats it with chance (1+4+9+16)/480, and both with
 * (9*11+8*10+7*9+6*8)/480. 7 and 9 beat a 3, and 16 doubled and divided by 4 is 8 hits. */
test("a volley is three taps and a range, with its odds first; and one tap undoes it", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("volley", [...GUARDS_AND_ANSAR, "turn british"]),
  );
  await phone.press(phone.card("Guards"));
  await phone.sees("Tap an enemy");
  await phone.press(phone.card("Ansar"));
  await phone.tap("1", "4");
  await phone.sees("Casualties");
  await phone.idle();
  assert.match(await phone.top.innerText(), /No effect\s+6%\s+Suppressed\s+33%\s+Effective\s+60%/);
  await phone.tap("My dice", "Roll");
  await phone.enterDice(["7", "2"]);
  await phone.tap("Take back the last die", "9", "Send");
  await phone.sees("Mahdi to roll");
  await phone.tap("3", "Send");
  await phone.sees("die 1 of 8");
  await phone.rollTheRest();
  await phone.sees("8 hits");
  await phone.tap("Undo");
  await phone.due("British to go");
  assert.match(await phone.card("Ansar").innerText(), /20\/20/);
  await phone.close();
});

test("a missing order has its reason, and the umpire can overrule it or correct a unit", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("barred", [...GUARDS_AND_ANSAR, "set guards suppression 1", "turn british"]),
  );
  await phone.press(phone.card("Guards"));
  await phone.control("Recover").waitFor();
  assert.equal(await phone.control("Fire").count(), 0);
  await phone.tap("More…");
  await phone.unfold("Why not");
  assert.match(
    await phone.top
      .locator("li", { hasText: /^Fire, / })
      .first()
      .innerText(),
    /suppressed/,
  );
  await phone.tap(/^Overrule: Fire, /);
  await phone.top.getByLabel("Order", { exact: true }).selectOption("move");
  await phone.tap("Give the order");
  await phone.due("1 action left");
  await phone.tap("Details of guards", "Dead: one more");
  await phone.hasLosses(11, 0, 1);
  await phone.close();
});

test("against the computer, a player may still overrule", async (browser) => {
  const lines = ["scenario skirmish", "computer zulus", "set rifles suppression 1", "turn british"];
  const phone = await Phone.with(browser, battleFile("solo", lines));
  await phone.tapPiece("Rifles");
  await phone.control("Recover").waitFor();
  await phone.tapPiece("Chest");
  await phone.tap(/^Overrule: Fire/);
  await phone.sees("Casualties");
  await phone.tap("Roll");
  await phone.sees(/Rifles fires? at Chest/);
  await phone.close();
});

test("the map is pinched and dragged, and a tap sends a unit", async (browser) => {
  const phone = await Phone.with(browser, battleFile("map", ["scenario skirmish", "turn british"]));
  const session = await phone.context.newCDPSession(phone.page);
  const stroke = async (...frames) => {
    for (const [at, fingers] of [...frames, []].entries())
      await session.send("Input.dispatchTouchEvent", {
        type: !at ? "touchStart" : fingers.length ? "touchMove" : "touchEnd",
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    await phone.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
  };
  const inch = async () => (await phone.pixel(1, 0)).x - (await phone.pixel(0, 0)).x;
  const before = await inch();
  await stroke(
    [
      [140, 300],
      [220, 300],
    ],
    [
      [100, 300],
      [260, 300],
    ],
  );
  assert.ok(Math.abs((await inch()) / before - 2) < 0.02);
  const start = await phone.piece("Rifles");
  await stroke([[100, 200]], [[130, 180]], [[150, 160]]);
  const end = await phone.piece("Rifles");
  assert.deepEqual([end.x - start.x, end.y - start.y].map(Math.round), [50, -40]);

  await phone.tap("The whole table");
  await phone.tapPiece("Rifles");
  await phone.sees("Tap an enemy or the ground");
  await phone.page.locator(".reach").getByText("16″").waitFor();
  await phone.tapPoint(18, 25);
  await phone.sees("It would go 6″");
  await phone.tap("Move");
  await phone.due("1 action left");
  assert.ok(Math.abs((await phone.piece("Rifles")).y - (await phone.pixel(18, 17)).y) < 2);
  await phone.close();
});

/* A line moves 6 inches, for one of its two actions. */
test("a move on the map tells its cost and what it gives away, or why it is refused", async (browser) => {
  const lines = ["scenario skirmish", "force hide rifles", "turn british"];
  const phone = await Phone.with(browser, battleFile("preview", lines));
  await phone.tapPiece("Rifles");
  await phone.sees("or the ground");
  await phone.tapPoint(18, 25);
  await phone.sees(/Rifles would be seen\. It would go 6″\. That takes 1 action, and leaves 1\./);
  await phone.tap("Let go", "Details of Rifles");
  await phone.top.getByLabel("Suppression").selectOption("1");
  await phone.tap("Close");
  await phone.control("Recover").waitFor();
  await phone.tapPoint(18, 25);
  await phone.sees("Rifles is suppressed");
  assert.equal(await phone.control(/^(Move|Combat move)$/).count(), 0);
  assert.equal(await phone.page.locator(".arrow:not(.shot)").count(), 0);
  await phone.close();
});

test("a refusal that the umpire may overrule has a button, and no hint for the prompt", async (browser) => {
  const lines = ["scenario skirmish", "checkpoint"];
  const phone = await Phone.with(browser, battleFile("overruled", lines));
  await phone.tap("Prepare", "Ground", "Units");
  await phone.top.getByLabel("Unit", { exact: true }).selectOption("Scouts");
  await phone.unfold("Give a point");
  await phone.top.getByLabel("Inches east, and north").fill("18,11");
  await phone.tap("Use it");
  await phone.control("Overrule").waitFor();
  assert.match(await phone.top.getByRole("alert").innerText(), /Rifles/);
  assert.doesNotMatch(await phone.top.innerText(), /force/);
  await phone.tap("Overrule", "Log");
  await phone.sees("force place Scouts 18,11");
  await phone.close();
});

test("the map has the scenario's place names", async (browser) => {
  const lines = ["scenario hlobane", "computer zulus", "turn british"];
  const phone = await Phone.with(browser, battleFile("place-names", lines));
  await phone.page.locator(".place-name", { hasText: "Ntendeka" }).waitFor();
  assert.match((await phone.page.locator(".place-name").allTextContents()).join(), /Devil's Pass/);
  await phone.close();
});

test("a player who takes back a roll leaves it in the log, and rolls afresh", async (browser) => {
  const lines = ["scenario skirmish", "computer zulus", "turn british"];
  const phone = await Phone.with(browser, battleFile("taken-back", lines));
  for (let tries = 0; tries < 2; tries++) {
    await phone.tapPiece("Rifles");
    await phone.sees("Tap an enemy");
    await phone.tapPiece("Chest");
    await phone.tap("Roll");
    await phone.control("Go on").waitFor();
    await phone.tap("Undo");
    await phone.sees("Undone: Rifles fires.");
  }
  await phone.tap("Log");
  await phone.sees("An order was taken back");
  const [last, first] = await phone.page.locator(".log small").allTextContents();
  for (const entry of [first, last]) assert.match(entry, /^undo dice \d/);
  assert.notEqual(last, first);
  await phone.close();
});

test("each control sends what it says", async (browser) => {
  const phone = await Phone.with(browser, battleFile("controls", GUARDS_AND_ANSAR));
  const field = (label) => phone.top.getByLabel(label, { exact: true });
  const tap = async (...names) => {
    for (const name of names) await phone.tap(name).then(() => phone.idle());
  };
  const points = async (...typed) => {
    for (const point of typed) {
      await field("Inches east, and north").fill(point);
      await tap("Use it");
    }
  };
  await phone.press(phone.card("Guards"));
  await tap("Move", "Twice, with both actions", "Soft cover");
  await phone.unfold("More choices");
  await field("Inches, if less than a whole move").fill("2");
  await tap("Give the order");
  await phone.press(phone.card("Ansar"));
  await tap("8", "Hard cover");
  await phone.unfold("More choices");
  await field("Anything else about Ansar").fill("prone");
  await tap("Enfiladed", "Roll", "Go on", "Details of guards");
  await phone.unfold("Name, quality");
  await field("Its name").fill("to be");
  await tap("Rename: Its name", "Prepare", "Ground", "Lay out a table", "Terrain");
  await phone.unfold("Give a point");
  await field("Shape").selectOption("rect");
  await points("1,1", "5,4");
  await field("Terrain").last().selectOption("wall");
  await points("10,1", "12,4", "15,4");
  await tap("Lay it", "Objective");
  await field("Its name").fill("off");
  await points("20,20");
  await tap("Go on");
  await phone.unfold("Take things away");
  await tap("Woods at 1,1", "The objective off", "Rules", "Add mars", "Game", "In phases", "Terms");
  await field("The last turn").fill("4");
  await tap("Set: The last turn", "Game");
  assert.match(`${await phone.download("Export this set-up")}`, /^table 48 36$/m);
  await tap("Forces");
  assert.match(`${await phone.download("Export the roster")}`, /^"to be",12,/m);
  await tap("Undo", "Log", "Redo what was undone");
  assert.deepEqual((await phone.commands()).slice(-12), [
    "move guards 2 soft-cover twice",
    "fire guards at ansar prone volley cover hard-cover enfiladed range 8",
    'rename guards "to be"',
    "table 48 36",
    "terrain woods rect 1,1 5,4",
    "terrain wall line 10,1 12,4 15,4",
    'objective "off" 20,20',
    "terrain remove 1",
    'objective "off" off',
    "period mars",
    "rule phases on",
    "victory turns 4",
  ]);
  await phone.close();
});

test("Back closes a sheet, lets go of a unit, and then leaves the screen", async (browser) => {
  const phone = await Phone.with(browser, battleFile("back", GUARDS_AND_ANSAR));
  const back = () => phone.page.evaluate(() => history.back());
  await phone.tap("Log", "More", /^Command line/, "Odds");
  await phone.sees("One fight");
  await back();
  await phone.press(phone.card("Guards"));
  await phone.tap("More…");
  await phone.sees("Orders for Guards");
  await phone.page.waitForFunction(() => history.state.layer);
  await back();
  await phone.control("Let go").waitFor();
  await phone.page.waitForFunction(() => history.state.layer);
  await back();
  await phone.control("Begin turn 1").waitFor();
  await back();
  await phone.sees("Your battles");
  await phone.close();
});

test("a volley by keyboard alone", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("keys", [...GUARDS_AND_ANSAR, "turn british"]),
    LAPTOP,
  );
  const { keyboard } = phone.page;
  const reach = async (locator) => {
    await locator.waitFor();
    for (
      let presses = 0;
      !(await locator.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      assert.ok(presses < 30);
      await keyboard.press("Tab");
    }
  };
  await reach(phone.card("Guards")).then(() => keyboard.press("Enter"));
  await phone.sees("Tap an enemy");
  await reach(phone.card("Ansar")).then(() => keyboard.press("Enter"));
  await reach(phone.top.getByLabel("Range in inches")).then(() => keyboard.type("14"));
  await reach(phone.control("Roll")).then(() => keyboard.press("Enter"));
  await phone.sees('Guards volley at Ansar, 14"');
  await keyboard.press("Escape");
  await phone.control("Let go").waitFor();
  await phone.close();
});

test("the command line takes a player's own words, and offers lines to finish", async (browser) => {
  const phone = await Phone.open(browser);
  await phone.tap(/^New battle/, /^A patrol/, "With figures", "Take the field");
  await phone.tap("More", /^Command line/);
  assert.match(await phone.type("odds 12 martinis shoot 20 zulus"), /How far/);
  await phone.tap("odds fire 12 breech-rifle at zulu-warriors 20 range ?");
  await phone.page.keyboard.type("14");
  const box = phone.page.getByLabel("Command", { exact: true });
  await phone.type(await box.inputValue());
  assert.match(await phone.type("but hard cover"), /Read as: .*hard-cover range 14.*Difference/s);
  await phone.close();
});

test("a long question shows its progress and can be stopped, as can a long command", async (browser) => {
  const phone = await Phone.with(browser, battleFile("long", ["scenario isandlwana"]));
  await phone.tap("Odds", "The whole battle", "10,000", "Make the forecast");
  await phone.page.locator("progress[value]").waitFor();
  await phone.tap("Stop");
  await phone.sees("Stopped. Nothing was changed.");
  await phone.tap("More", /^Command line/);
  const [said] = await Promise.all([phone.type("forecast trials 10000"), phone.tap("Stop")]);
  assert.match(said, /Stopped/);
  assert.match(await phone.type("log"), /scenario isandlwana/);
  await phone.close();
});

test("a fight is resolved between units that are described", async (browser) => {
  const phone = await Phone.open(browser, `${PAGE}#/resolve`);
  await phone.page.getByLabel("Attacker").selectOption("");
  await phone.page.getByLabel("Weapon").selectOption("spear");
  await phone.tap("Fire");
  await phone.page
    .getByRole("alert")
    .filter({ hasText: /cannot fire|no weapon/ })
    .waitFor();
  await phone.tap("Melee", "Roll");
  await phone.sees(/The (attacker|defender) wins|Neither/);
  await phone.close();
});
