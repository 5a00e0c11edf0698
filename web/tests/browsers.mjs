/** `make check-browsers`: the main paths in WebKit and Firefox. */
import assert from "node:assert/strict";
import { battleFile, PAGE } from "./harness.mjs";
import { Server } from "./server.mjs";
import { wander } from "./wander.mjs";
import { BROWSERS, Driver } from "./webdriver.mjs";

async function walk(driver, seed) {
  const { faults, turn, over } = await driver.run(wander, { seed, steps: 400 });
  assert.deepEqual(faults, []);
  assert.ok(over || turn > 1);
}

const PATHS = {
  async "from a disk, a fight is resolved"(driver) {
    await driver.open(PAGE);
    await driver.tap("Resolve at once", "1", "4");
    await driver.sees("Casualties");
    await driver.press("Roll", 2);
    await driver.sees("Every die, and why");
    await driver.tap("Go on", "Back");
  },

  async "a battle against the computer is drawn, played and kept"(driver) {
    await driver.tap("New battle", "A patrol", "Take the field");
    await driver.sees("Ready to begin");
    const fill = await driver.run(() => getComputedStyle(document.querySelector(".cloth")).fill);
    assert.equal(fill, "rgb(233, 220, 180)");
    await walk(driver, 1);
    await driver.open(`${PAGE}#/`);
    await driver.call("/refresh", {});
    await driver.sees("A patrol at a drift");
  },

  async "a battle with figures is played"(driver) {
    await driver.tap("New battle", "A patrol", "With figures", "Take the field");
    await driver.sees("Ready to begin");
    await walk(driver, 2);
  },

  async "its tabs follow one battle on a server"(driver, name) {
    const server = await new Server(battleFile(`club-${name}`, ["scenario skirmish"])).start();
    for (let tabs = 0; tabs < BROWSERS[name].windows; tabs++) {
      if (tabs) await driver.call("/window", await driver.call("/window/new", { type: "tab" }));
      await driver.open(server.links.umpire);
      await driver.sees("Ready to begin");
    }
    await driver.tap("Begin turn 1");
    await driver.sees("Turn 1 of 5");
    await server.kill();
  },
};

let [passed, failed] = [0, 0];
for (const [name, browser] of Object.entries(BROWSERS)) {
  const driver = await Driver.start(browser);
  for (const [path, follow] of Object.entries(PATHS))
    try {
      await follow(driver, name);
      console.log(`ok    ${name}: ${path}`);
      passed++;
    } catch (fault) {
      console.log(`FAIL  ${name}: ${path}\n${fault.stack}`);
      failed++;
    }
  await driver.stop();
}
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed ? 1 : 0);
