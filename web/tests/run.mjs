/** Runs the page's tests, or those whose names match the argument, in one browser. */
import { launch, tests } from "./harness.mjs";
import "./screens.mjs";
import "./playing.mjs";
import "./tapping.mjs";
import "./ordering.mjs";
import "./preparing.mjs";
import "./keeping.mjs";
import "./wandering.mjs";
import "./same.mjs";
import "./club.mjs";

const AT_ONCE = 3;
const wanted = tests.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name));
const browser = await launch();
let [passed, failed] = [0, 0];

async function work() {
  for (let next = wanted.shift(); next; next = wanted.shift()) {
    const began = performance.now();
    try {
      await next.body(browser);
      console.log(`ok    ${next.name} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
      passed++;
    } catch (fault) {
      console.log(`FAIL  ${next.name}\n${fault.stack}`);
      failed++;
    }
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, work));
await browser.close();
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed || !passed ? 1 : 0);
