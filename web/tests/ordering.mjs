/** Orders are built from controls, and the map promises only what will happen. */
import assert from "node:assert/strict";
import { battleFile, GUARDS_AND_ANSAR, Phone, test } from "./harness.mjs";

const FIGURES = ["scenario abu-klea", "table off"];

test("a square's volley is firer, target, range and Roll, and another target starts afresh", async (browser) => {
  const phone = await Phone.with(browser, battleFile("square", [...FIGURES, "turn british"]));
  await phone.press(phone.card("Square"));
  await phone.tap("Fire", "9", "Hard cover");
  await phone.top.getByLabel("At", { exact: true }).selectOption("Jaalin");
  await phone.control("Give the range").waitFor();
  assert.ok(await phone.control("No cover").isChecked());
  await phone.tap("1", "2", "Roll", "Go on");
  assert.match(
    (await phone.commands()).at(-1),
    /^fire \S*square\S* at Jaalin .*volley .*small-arms .*range 12$/,
  );
  await phone.close();
});

test("two bands charge together, each from its own range", async (browser) => {
  const phone = await Phone.with(browser, battleFile("together", [...FIGURES, "turn mahdists"]));
  await phone.press(phone.card("Jaalin"));
  await phone.press(phone.card("Square"));
  await phone.tap("Charge", "7", "Berber", "Berber ?", "9", "Roll", "Go on");
  assert.match((await phone.commands()).at(-1), /^charge Jaalin Berber at \S*square\S* range 7 9$/);
  await phone.close();
});

test("units are joined and detached from their orders", async (browser) => {
  const lines = [...GUARDS_AND_ANSAR, "unit marines side british line 12 breech-rifle"];
  const phone = await Phone.with(browser, battleFile("grouping", lines));
  await phone.press(phone.card("Guards"));
  await phone.tap("More…", "Detach");
  await phone.top.getByLabel("How many figures").fill("4");
  await phone.top.getByLabel("Its name").fill("Picket");
  await phone.tap("Give the order");
  await phone.card("Picket").getByText("4/4").waitFor();
  await phone.tap("More…", "Join", "Marines");
  await phone.top.getByLabel("Formation").selectOption("Square");
  await phone.tap("Give the order");
  assert.match(await phone.card("Formation").innerText(), /20\/20.*Square/s);
  await phone.close();
});

test("a leader's grant goes to the friend who is chosen, and a declared charge is not dropped unasked", async (browser) => {
  const lines = [
    ...GUARDS_AND_ANSAR,
    "unit emir side mahdi general 1 sword",
    "rule companion on",
    "turn dice 6 6 1 1",
  ];
  const phone = await Phone.with(
    browser,
    battleFile("granted", [...lines, "declare guards at ansar"]),
  );
  await phone.press(phone.card("Emir"));
  await phone.tap("Grant", "4", "Give the order", "Let go");
  await phone.sees(/Ansar/);
  assert.match((await phone.commands()).at(-1), /^grant emir charge to ansar range 4$/);
  await phone.tap("Play");
  /* Nobody has anything to do in phases 3, 5 or 7. */
  for (const phase of [4, 6, 8]) {
    await phone.tap("Next phase");
    await phone.due(`phase ${phase}`);
  }
  await phone.tap("Next phase");
  await phone.sees("Guards has declared a charge, and would lose it");
  await phone.close();
});

/* A mass goes 8 inches, within a few degrees of its facing; a wheel is one of its two actions. */
test("a mass is offered the wheel and the move as one, and a line that is sent back may withdraw", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("wheeling", ["scenario skirmish", "turn zulus"]),
  );
  await phone.tapPiece("Chest");
  await phone.tapPoint(32, 32.5);
  await phone.sees(/wheel 90° and go 8″\. That takes 2 actions/);
  await phone.tap("Wheel and move");
  await phone.due("British to go");
  await phone.tapPiece("Rifles");
  await phone.tapPoint(18, 6);
  await phone.sees(/wheel 180°.*may withdraw/);
  assert.equal(await phone.control("Move").count(), 0);
  await phone.close();
});

test("a move that stops short says so", async (browser) => {
  const lines = ["scenario skirmish", "place chest 18,19", "turn british"];
  const phone = await Phone.with(browser, battleFile("short", lines));
  await phone.tapPiece("Rifles");
  await phone.tapPoint(18, 28);
  await phone.tap("Move");
  await phone.sees(/Rifles: stopped by Chest/);
  await phone.close();
});

test("a unit's own patch takes a tap, and the zoom follows it", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("patch", ["scenario rorkes-drift", "turn british"]),
  );
  await phone.tapPiece("Garrison");
  await phone.tap("Closer", "Closer", "Closer");
  const [at, pane] = [
    await phone.piece("Garrison"),
    await phone.page.locator(".glass").boundingBox(),
  ];
  assert.ok(Math.hypot(at.x - pane.x - pane.width / 2, at.y - pane.y - pane.height / 2) < 3);
  await phone.tapAt({ x: at.x + 12, y: at.y + 8 });
  await phone.page.locator(".arrow.shot").waitFor();
  await phone.close();
});

test("in a crowded battle each unit has a mark of its own, none on another, and the table fills the pane", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("crowd", ["scenario isandlwana", "auto turn", "auto turn"]),
  );
  const { marks, boxes, cloth, pane, units } = await phone.page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (it) => it.getBoundingClientRect().toJSON();
    return {
      marks: all(".piece .mark").map((it) => it.textContent),
      boxes: all(".piece .block").map(box),
      cloth: box(all(".cloth")[0]),
      pane: box(all(".glass")[0]),
      units: all(".footprint").length,
    };
  });
  assert.ok(units > 15);
  assert.equal(new Set(marks).size, units);
  const overlap = (a, b) =>
    a !== b && Math.abs(a.x - b.x) < a.width - 2 && Math.abs(a.y - b.y) < a.height - 2;
  assert.ok(!boxes.some((a) => boxes.some((b) => overlap(a, b))));
  assert.ok((cloth.width * cloth.height) / (pane.width * pane.height) > 0.75);
  await phone.close();
});

test("each part of a formation is corrected, and a death taken back leaves the wounded alone", async (browser) => {
  const phone = await Phone.with(browser, battleFile("parts", FIGURES));
  await phone.press(phone.card("Square"));
  await phone.tap("Details of square");
  await phone.top.getByLabel("Which part").selectOption("Sussex");
  await phone.tap("Wounded: one more", "Dead: one more");
  await phone.hasLosses(8, 1, 1);
  await phone.tap("Dead: one fewer");
  await phone.hasLosses(9, 1, 0);
  await phone.top.getByLabel("Fit", { exact: true }).fill("25");
  await phone.page.keyboard.press("Enter");
  await phone.card("Square").getByText("80/81").waitFor();
  await phone.close();
});

test("a formation has odds, a forecast goes out of date, and a rule is found by its words", async (browser) => {
  const phone = await Phone.with(
    browser,
    battleFile("asking", ["scenario rorkes-drift", "computer zulus", "turn british"]),
  );
  await phone.tap("Odds");
  await phone.sees("Casualties");
  await phone.tap("Melee");
  await phone.sees("Winner");
  await phone.tap("The whole battle", "200", "Make the forecast");
  await phone.sees("It leaves out any enemy whom you cannot see");
  await phone.sees("Forecast, from");
  await phone.tap("Undo");
  await phone.sees("Out of date");
  await phone.tap("More", /^Look up a rule/);
  await phone.page.getByLabel("Any word").fill("hard cover");
  await phone.sees(/range die/i);
  await phone.close();
});
