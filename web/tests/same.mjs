/** The page's worker and the native prompt give the same replies, and write the same file. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, inWorker, Phone, prompt, test, WEB } from "./harness.mjs";

/** The pinned scripts touch every command that rolls. Those that need files are left out. */
function scripts() {
  const pinned = readFileSync(join(WEB, "../tests/data/pinned.txt"), "utf8").trim().split("\n\n");
  const lines = pinned.map((script) =>
    script
      .split("\n")
      .slice(1)
      .map((line) => line.slice(line.indexOf(" ") + 1)),
  );
  return [
    ...lines.filter(
      (script) =>
        !script.some((line) =>
          /^(roster|source|load|save|quit)\b|--(csv|svg) \w|\.html/.test(line),
        ),
    ),
    ["scenario rorkes-drift", "forecast trials 20", "auto battle", "state", "report"],
    ["scenario mars-column", "auto cunning", "auto turn", "orders", "map --svg"],
    [
      "scenario skirmish",
      "rule companion on",
      "auto battle",
      "undo",
      "simulate rifles at chest range 30 trials 200",
    ],
  ];
}

test("WebAssembly and native replies are the same for one seed", async (browser) => {
  const phone = await Phone.open(browser);
  let count = 0;
  for (const [number, script] of scripts().entries()) {
    const lines = ["seed 1", ...script];
    const path = join(folder, `same-${number}.assegai`);
    prompt(["# begins it"], "--seed", "2", "--battle", path);
    const { replies, file } = await inWorker(phone.page, lines, readFileSync(path));
    for (const [at, text] of prompt(lines, "--battle", path).entries()) {
      assert.deepEqual(replies[at], JSON.parse(text), lines[at]);
      count++;
    }
    assert.equal(file, readFileSync(path, "utf8"));
  }
  assert.ok(count > 300, `only ${count} replies`);
  await phone.close();
});
