/** A walk through every screen in the table of screens, and every kind of sheet, with a look at each. */
import { readFileSync } from "node:fs";
import { battleFile, GUARDS_AND_ANSAR, OPEN, Phone } from "./harness.mjs";

const SCREENS = JSON.parse(readFileSync(new URL("../src/screens/screens.json", import.meta.url)));

const beginning = (title) => new RegExp(`^${title}`);

async function outerScreens(phone, look) {
  await look("home");
  for (const { title, menu } of Object.values(SCREENS.outer)) {
    if (!menu) continue;
    await phone.tap(beginning(title));
    await look(title);
    await phone.tap("Back");
  }
}

/** Those of a battle that is open, each reached by its menu. `has` is what its seat has. */
export async function battleScreens(phone, look, has = ["umpire"]) {
  for (const { title, menu, needs = [] } of Object.values(SCREENS.battle)) {
    if (!needs.every((need) => has.includes(need))) continue;
    if (menu !== "tabs") await phone.tap(SCREENS.battle[menu].title);
    await phone.tap(menu === "more" ? beginning(title) : title);
    await look(title);
  }
  await phone.tap("Play");
}

async function resolving(phone, look) {
  await phone.tap(/^Resolve at once/);
  await phone.page.getByLabel("Show").selectOption("By range and cover");
  await phone.page.locator(".legend").scrollIntoViewIfNeeded();
  await look("sweep");
  await phone.tap("My dice", "Roll");
  await phone.sees("quality die");
  await look("own-dice");
  await phone.enterDice(["8", "9", "1"]);
  await phone.sees("die 4");
  await phone.tap("Roll the rest");
  await phone.sees("Effective fire");
  await phone.unfold("Every die");
  await look("outcome");
  await phone.tap("Go on", "My dice", "Back");
}

async function withFigures(phone, look) {
  await phone.choose(
    OPEN,
    battleFile(`tour-${phone.touch}`, ["scenario abu-klea", "table off", "turn british"]),
  );
  await phone.press(phone.card("Square"));
  await look("units");
  await phone.press(phone.card("Jaalin"));
  await phone.tap("1", "2");
  await phone.unfold("More choices");
  await look("volley");
  await phone.tap("Close", "More…");
  await phone.unfold("Why not");
  await look("orders");
  await phone.tap("Close", "Details of square");
  await phone.unfold("Name, quality");
  await phone.unfold("Side, reserve");
  await look("corrections");
  await phone.tap("Close", "Odds", "The whole battle", "200", "Make the forecast");
  await phone.page.getByText("Winner").first().scrollIntoViewIfNeeded();
  await look("forecast");
  await phone.tap("Prepare", "Add a unit");
  await look("new-unit");
  await phone.tap("Close", "Play", "Back");
  const charge = [...GUARDS_AND_ANSAR, "dice british ask", "charge ansar at guards range 9 dice 6"];
  await phone.openWhole(battleFile(`tour-asked-${phone.touch}`, charge));
  await look("stand-or-withdraw");
  await phone.tap("Stand");
  await look("asked-for-dice");
  await phone.tap("Close");
  await look("waiting");
  await phone.tap("Back");
}

async function onTheMap(phone, look) {
  await phone.openWhole(battleFile(`tour-map-${phone.touch}`, ["scenario hlobane", "auto turn"]));
  await battleScreens(phone, look);
  await phone.tap("What the signs mean");
  await look("key");
  await phone.tap("Close", "Back", /^New battle/, /^A patrol/);
  await look("scenario");
  await phone.tap("Take the field", "More", /^Command line/, /^As the umpire/);
  await phone.type("turn british");
  await phone.tap("Play");
  await phone.tapPiece("Rifles");
  await phone.tapPoint(20, 24);
  await phone.sees("Combat move:");
  await look("reach");
  await phone.tap("Move", "Done");
  await phone.due("The computer");
  await look("computer");
  await phone.tap("More", /^Command line/, /^As the umpire/);
  await phone.type("auto battle");
  await phone.tap("Play");
  await phone.sees("Share lost");
  await look("ending");
  await phone.tap(
    "See the field",
    "Back",
    /^New battle/,
    /^A patrol/,
    "Passing the phone",
    "Take the field",
  );
  await phone.sees("Who has the phone?");
  await look("curtain");
  await phone.tap("Back", /^New battle/, "Build your own");
  await look("build");
}

export async function tour(browser, options, look) {
  const phone = await Phone.open(browser, undefined, options);
  for (const part of [outerScreens, resolving, withFigures, onTheMap])
    await part(phone, async (name) => {
      await phone.idle();
      await look(phone, name);
    });
  await phone.close();
}
