/** Every screen: axe finds nothing, every target is 44 pixels, and nothing runs off the side. */
import assert from "node:assert/strict";
import { faultsOn, LAPTOP, PHONE, test } from "./harness.mjs";
import { tour } from "./tour.mjs";

for (const [name, options] of [
  ["a phone, by day", PHONE],
  ["a laptop, by night", { ...LAPTOP, colorScheme: "dark" }],
])
  test(`every screen on ${name}`, async (browser) => {
    const faults = [];
    await tour(browser, options, async ({ page }, screen) =>
      faults.push(...(await faultsOn(page)).map((fault) => `${screen}: ${fault}`)),
    );
    assert.deepEqual(faults, []);
  });
