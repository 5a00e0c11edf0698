/** One battle in several windows, through assegai-server. */
import assert from "node:assert/strict";
import { battleFile, faultsOn, GUARDS_AND_ANSAR, LAPTOP, Phone, prompt, test } from "./harness.mjs";
import { Player } from "./player.mjs";
import { Server } from "./server.mjs";

const AMBUSH = ["scenario skirmish", "hide horn", "briefing zulus Wait in the donga."];

/** Each player does what he can in turn, until `enough` or until nobody can do anything. */
async function playOn(players, enough = () => false) {
  for (let stuck = 0; stuck < 3 && !enough(); ) {
    stuck++;
    for (const player of players) while (!enough() && (await player.step())) stuck = 0;
    if (stuck) await players[0].phone.page.waitForTimeout(100);
  }
}

test("an umpire and two sides play an ambush to its end, across a crash", async (browser) => {
  const path = battleFile("club", [...AMBUSH, "victory turns 2"]);
  const server = await new Server(path).start();
  const umpire = await Phone.open(browser, server.links.umpire, LAPTOP);
  const british = await server.join(browser, "british", "Ann", ["Rifles"]);
  const zulus = await server.join(browser, "zulus", "Zoë", ["Chest", "Horn"]);
  const phones = [umpire, british, zulus];
  for (const phone of [umpire, zulus])
    await phone.page.locator('.piece[data-unit="Horn"]').waitFor();
  assert.doesNotMatch(await british.page.locator("#app").innerHTML(), /Horn/);

  await umpire.tap("Begin turn 1");
  const players = [british, zulus].map((phone) => new Player(phone));
  await playOn(players, () => players.some(({ taps }) => taps.includes("Move")));
  for (const phone of phones) await phone.idle();
  await server.kill();
  for (const phone of phones) await phone.page.getByText("Out of touch").waitFor();
  await server.start();
  for (const phone of phones)
    await phone.page.getByText("Out of touch").waitFor({ state: "detached" });
  await playOn(players);
  for (const { read } of players)
    assert.match(
      read.at(-1),
      /The battle is over/,
      players.map(({ read }) => read.slice(-4).join("\n")).join("\n\n"),
    );

  const endings = [];
  for (const phone of phones) {
    await phone.sees("The battle is over");
    endings.push((await phone.top.locator(".large").innerText()).toLowerCase());
  }
  await server.kill();
  const { over, winner } = JSON.parse(prompt(["score"], "--battle", path)[0]);
  assert.ok(over);
  assert.deepEqual(endings, Array(3).fill(winner === "none" ? "a draw" : `victory for ${winner}`));
  assert.ok(players[0].read.some((text) => text.includes("(Zoë)")));
  for (const phone of phones) await phone.close();
});

async function aim(phone, unit, target) {
  await phone.press(phone.card(unit));
  await phone.sees("Tap an enemy");
  await phone.press(phone.card(target));
  await phone.tap("8");
}

/* As in playing.mjs: 7 and 9 beat any roll of a d4. */
test("each player rolls his own dice, across a restart, and an answer counts once", async (browser) => {
  const path = battleFile("retry", [...GUARDS_AND_ANSAR, "turn british"]);
  const server = await new Server(path).start();
  const ann = await server.join(browser, "british", "Ann", ["Guards"]);
  const zed = await server.join(browser, "mahdi", "Zed", ["Ansar"]);
  const umpire = await Phone.open(browser, server.links.umpire, LAPTOP);
  const projector = await Phone.open(browser, server.links.spectator, LAPTOP);
  await aim(ann, "Guards", "Ansar");
  await ann.tap("Roll");
  await ann.enterDice(["7", "9"]);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await ann.page.route("**/run", loseAnswer, { times: 1 });
  await ann.tap("Send");
  for (const phone of [ann, umpire, projector]) await phone.sees("Waiting for Zed to roll");
  await server.kill();
  await server.start();
  await zed.page.reload();
  await zed.sees("Ansar's range die");
  await zed.tap("3", "Send");
  await ann.sees("die 1 of 8");
  await ann.tap("Roll for me");
  await umpire.tap("Answer for Zed", "Roll for me");
  await zed.sees(/confidence test|new leader/);
  await zed.rollTheRest();
  await zed.sees("Effective fire");
  await ann.sees(/Ansar: .* left/);
  await server.kill();
  const { log } = JSON.parse(prompt(["log"], "--battle", path)[0]);
  const volleys = log.filter(({ command }) => /at ansar/i.test(command));
  assert.deepEqual(
    volleys.map(({ dice }) => dice.slice(0, 5)),
    ["7 9 3"],
  );
  for (const phone of [ann, zed, umpire, projector]) await phone.close();
});

test("the defender chooses whether to stand", async (browser) => {
  const server = await new Server(battleFile("say", [...GUARDS_AND_ANSAR, "turn mahdi"])).start();
  const ann = await server.join(browser, "british", "Ann", ["Guards"]);
  const zed = await server.join(browser, "mahdi", "Zed", ["Ansar"]);
  await aim(zed, "Ansar", "Guards");
  await zed.tap("Roll", "6", "Send");
  await ann.tap("Withdraw");
  await ann.sees("The defender withdraws");
  await zed.sees("Guards must fall back");
  await server.kill();
  for (const phone of [ann, zed]) await phone.close();
});

test("team-mates act at once, and a phase ends when both have finished", async (browser) => {
  const lines = [
    ...GUARDS_AND_ANSAR,
    "unit marines side british 12 breech-rifle",
    "rule phases on",
    "turn dice 6 6 1 1",
    "phase",
  ];
  const server = await new Server(battleFile("mates", lines)).start();
  const ann = await server.join(browser, "british", "Ann", ["Guards"]);
  const bob = await server.join(browser, "british", "Bob", ["Marines"]);
  await aim(ann, "Guards", "Ansar");
  await bob.press(bob.card("Guards"));
  await bob.tap("Hold fire", "Give the order");
  await bob.sees("Guards is Ann's");
  await bob.tap("Go back", "Close", "Let go");
  await bob.doubleTap("Finish phase 3");
  await bob.sees("Marines could still act");
  await bob.tap("Yes");
  await bob.sees("Waiting for Ann");
  await ann.tap("Roll");
  await ann.rollTheRest();
  await ann.tap("Go on");
  await bob.sees("Guards fires.");
  await bob.control("Finish phase 4").waitFor();
  await ann.tap("Undo");
  await bob.sees("Undone: Guards fires.");
  await server.kill();
  for (const phone of [ann, bob]) await phone.close();
});

test("a phone joins each battle afresh, and a name is one player's", async (browser) => {
  const server = await new Server(battleFile("namesakes", GUARDS_AND_ANSAR)).start();
  const ann = await server.join(browser, "british", "Ann", ["Guards"]);
  const other = await Phone.open(browser, server.links.british);
  await other.page.getByLabel("Your name").fill("ann");
  await other.tap(/^Join /);
  await other.sees("already has Guards");
  await ann.page.goto(server.links.british.split("#")[0]);
  await ann.sees("A battle is being played here");
  await ann.page.goto(server.links.mahdi);
  await ann.sees("The enemy has a");
  await server.kill();
  for (const phone of [ann, other]) await phone.close();
});

test("a unit that hides takes its orders out of the enemy's log, and that is no undo", async (browser) => {
  const lines = ["scenario skirmish", "turn zulus", "move horn 2 done"];
  const server = await new Server(battleFile("hides", lines)).start();
  const umpire = await Phone.open(browser, server.links.umpire, LAPTOP);
  const british = await server.join(browser, "british", "Ann", []);
  const horn = british.page.locator('.piece[data-unit="Horn"]');
  await horn.waitFor();
  await umpire.press(umpire.card("Horn"));
  await umpire.tap("Details of Horn");
  await umpire.unfold("Side, reserve");
  await umpire.tap("Hide");
  await horn.waitFor({ state: "detached" });
  assert.doesNotMatch(await british.page.locator("#app").innerHTML(), /Undone|Horn/i);
  await server.kill();
  for (const phone of [umpire, british]) await phone.close();
});

test("the umpire shows and renews the links, and spectators only watch", async (browser) => {
  const server = await new Server(battleFile("links", AMBUSH)).start();
  const umpire = await Phone.open(browser, server.links.umpire);
  const watcher = await Phone.open(browser, server.links.spectator, LAPTOP);
  const british = await Phone.open(browser, server.links.british);
  await british.sees("Your units");
  await watcher.due("Ready to begin");
  assert.doesNotMatch(await watcher.page.locator("#app").innerHTML(), /Horn|Begin turn|Undo/);
  await umpire.tap("Invite players");
  await umpire.unfold("British");
  await umpire.sees(server.links.british);
  for (const { page } of [umpire, watcher, british]) assert.deepEqual(await faultsOn(page), []);
  await umpire.tap("Make a new link for British", "Yes");
  await british.sees("Ask the umpire for your side's code");
  await server.kill();
  for (const phone of [umpire, watcher, british]) await phone.close();
});
