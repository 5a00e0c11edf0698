/** A walk through every screen, which stops at each for a look. */
import { Phone } from "./harness.mjs";

async function resolving(phone, look) {
  await look("home");
  await phone.tap(/^Resolve at once/);
  await phone.sees("Casualties");
  await look("resolve");
  await phone.page.getByLabel("Show").selectOption("By range and cover");
  await phone.page.locator(".legend").scrollIntoViewIfNeeded();
  await look("sweep");
  await phone.tap("My dice", "Roll");
  await phone.sees("quality die");
  await look("own-dice");
  await phone.tap("8");
  await phone.sees("die 2");
  await phone.tap("9");
  await phone.sees("die 3");
  await phone.tap("1");
  await phone.sees("die 4");
  await phone.tap("Roll the rest");
  await phone.sees("Effective fire");
  await look("outcome");
  await phone.unfold("Every die");
  await look("dice");
  await phone.tap("Go on", "My dice", "Back", /^Look up a rule/);
  await phone.sees("Firepower die");
  await look("rules");
  await phone.tap("Back");
}

async function withFigures(phone, look) {
  await phone.tap(/^New battle/);
  await phone.control(/^Abu Klea/).waitFor();
  await look("scenarios");
  await phone.tap(/^A patrol/, "Take the field", "Begin turn 1", "Go on");
  await look("choosing");
  await phone.tap("British first");
  await phone.due("British to go");
  await phone.press(phone.card("Rifles"));
  await phone.sees("Tap an enemy");
  await look("units");
  await phone.press(phone.card("Chest"));
  await phone.tap("1", "2");
  await phone.sees("Casualties");
  await look("volley");
  await phone.tap("Roll", "Go on", "More…");
  await phone.unfold("Why not");
  await look("orders");
  await phone.tap("Close", "Details of Rifles");
  await look("corrections");
  await phone.tap("Close", "Odds", "The whole battle", "200", "Make the forecast");
  await phone.page.getByText("Winner").first().scrollIntoViewIfNeeded();
  await look("forecast");
  await phone.tap("Log");
  await look("log");
  await phone.tap("More");
  await look("more");
  await phone.tap(/^Command line/);
  await phone.type("show");
  await phone.page.getByLabel("Command", { exact: true }).fill("re");
  await phone.control("reach").waitFor();
  await look("command");
  await phone.tap("Back", /^Unit cards/);
  await phone.page.frameLocator("iframe").getByText("Rifles").first().waitFor();
  await look("cards");
  await phone.tap("Play", "Back");
}

async function onTheMap(phone, look) {
  await phone.tap(/^New battle/, /^Rorke/, "Against the computer");
  await phone.page.locator(".cloth").waitFor();
  await look("scenario");
  await phone.tap("Take the field");
  await phone.due("Ready to begin");
  await look("map");
  await phone.tap(
    "Back",
    /^New battle/,
    /^A patrol/,
    "Against the computer",
    "Take the field",
    "More",
    /^Command line/,
    /^As the umpire/,
  );
  await phone.type("turn british");
  await phone.tap("Play");
  await phone.tapPiece("Rifles");
  await phone.sees("Tap an enemy or the ground");
  await phone.tapPoint(20, 24);
  await phone.sees("A combat move");
  await look("reach");
  await phone.tap("Move");
  await phone.due("1 action left");
  await phone.tap("Done");
  await phone.due("The computer");
  await look("computer");
  await phone.tap("More", /^Command line/, /^As the umpire/);
  await phone.type("auto battle");
  await phone.tap("Play");
  await phone.sees("Share lost");
  await look("ending");
  await phone.tap("Read the report");
  await phone.page.frameLocator("iframe").getByText("Luck").first().waitFor();
  await look("report");
  await phone.tap(
    "Play",
    "Back",
    /^New battle/,
    /^A patrol/,
    "Passing the phone",
    "Take the field",
  );
  await phone.sees("Who has the phone?");
  await look("curtain");
  await phone.tap("Back");
}

async function preparing(phone, look) {
  await phone.tap(/^New battle/, "Build your own");
  await phone.sees("Add a unit for each");
  await look("forces");
  await phone.tap("Add a unit");
  await phone.top.getByLabel("Name", { exact: true }).fill("Guards");
  await phone.top.getByLabel("The side's name").fill("British");
  await look("new-unit");
  await phone.tap("Add it", "Ground", "Lay out a table");
  await phone.sees("Tap where Guards");
  await phone.tapPoint(24, 8);
  await phone.page.locator(".piece").waitFor();
  await phone.tap("Terrain");
  await phone.tapPoint(12, 24);
  await phone.tapPoint(18, 24);
  await phone.page.locator(".terrain.woods").waitFor();
  await look("ground");
  await phone.tap("Rules");
  await phone.sees("Sets of rules");
  await look("rulings");
  await phone.tap("Game");
  await look("game");
  await phone.tap("Play", "Back");
  await phone.control(/^My battle/).waitFor();
  await look("shelf");
}

export async function tour(browser, options, look) {
  const phone = await Phone.open(browser, undefined, options);
  for (const part of [resolving, withFigures, onTheMap, preparing])
    await part(phone, async (name) => {
      await phone.idle();
      await look(phone, name);
    });
  await phone.close();
}
