/** Tapped at random, the page refuses nothing that it offered, never sticks, and keeps its secrets. */
import assert from "node:assert/strict";
import { battleFile, Phone, test } from "./harness.mjs";
import { wander } from "./wander.mjs";

const SEED = +(process.env.SEED ?? 1);
const STEPS = +(process.env.STEPS ?? 800);

const WALKS = {
  "with figures": { lines: ["scenario abu-klea", "table off"] },
  "with figures, in phases": { lines: ["scenario skirmish", "table off", "rule companion on"] },
  "as umpire, with machines": { lines: ["scenario mars-column"] },
  "in phases, against the computer": {
    lines: ["scenario majuba", "rule phases on", "computer boers"],
  },
  "against hidden enemies": {
    lines: ["scenario abu-klea", "computer mahdists"],
    secrets: ["Dighaim", "Kenana"],
  },
  "passing the phone": { lines: ["scenario surrey"], secrets: ["Eagle"], passing: true },
};

for (const [at, [name, { lines, secrets, passing }]] of Object.entries(WALKS).entries())
  test(`a random walk ${name}`, async (browser) => {
    const phone = await Phone.with(browser, battleFile(`walk-${at}`, [...lines, "checkpoint"]));
    if (passing)
      await phone.tap("Prepare", "Game", /^Pass the phone/, "I am British", /^Show what/, "Play");
    const { faults, trail, turn, over } = await phone.page.evaluate(wander, {
      seed: SEED + at,
      steps: STEPS,
      secrets,
    });
    assert.deepEqual(faults, []);
    assert.ok(over || turn > 1, `It stuck in turn ${turn}: ${trail.slice(-40)}`);
    await phone.close();
  });
