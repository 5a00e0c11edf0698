/** `make bench-page`: see docs/performance.md. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { battleFile, inWorker, launch, PAGE, PHONE, Phone, prompt, WEB } from "./harness.mjs";
import { Player } from "./player.mjs";

const ROUNDS = 5;
const SLOWED = 4;
const browser = await launch();

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const best = (work) => Math.min(...Array.from({ length: 3 }, () => timed(work)));
const ranked = (times, share) =>
  [...times].sort((a, b) => a - b)[Math.ceil(share * times.length) - 1];
const peer = best(() =>
  execFileSync("dicelab", ["--calc", "-f", join(WEB, "../bench/peer.dicelab")]),
);
const ms = (time) => `${time.toFixed(0)} ms (ratio ${(peer / time).toFixed(2)})`;
const row = (work, result, target) =>
  console.log(`${work.padEnd(52)} ${result.padEnd(48)} ${target}`);

async function slowed(url) {
  const phone = await Phone.tab(await browser.newContext(PHONE), "about:blank");
  await (await phone.context.newCDPSession(phone.page)).send("Emulation.setCPUThrottlingRate", {
    rate: SLOWED,
  });
  await phone.page.addInitScript(() => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(".entry, .odds")) return;
      watch.disconnect();
      window.shown = new Promise((drawn) =>
        requestAnimationFrame(() => setTimeout(() => drawn(performance.now()))),
      );
    });
    watch.observe(document, { childList: true, subtree: true });
  });
  await phone.page.goto(url);
  const time = await phone.page.waitForFunction(() => window.shown);
  return time.jsonValue().finally(() => phone.close());
}

/** From each tap until the frame after the screen has settled; and the longest gap between frames. */
function watchTaps(page) {
  return page.evaluate(() => {
    Object.assign(window, { taps: [], stall: 0 });
    const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    addEventListener(
      "click",
      async ({ timeStamp }) => {
        do await frame();
        while (document.querySelector(":is(body, .battle)[aria-busy=true]"));
        taps.push(performance.now() - timeStamp);
      },
      true,
    );
    let last = performance.now();
    setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }, 4);
  });
}

async function tellTaps(phone, work) {
  const taps = await phone.page.evaluate(() => window.taps);
  row(`${taps.length} taps ${work}: median`, ms(ranked(taps, 0.5)), "100 ms");
  row(
    "  95th percentile; slowest",
    `${ms(ranked(taps, 0.95))}; ${ranked(taps, 1).toFixed(0)} ms`,
    "100 ms",
  );
  await phone.close();
}

row("The peer", `${peer.toFixed(0)} ms`, "");
row(
  "The page, gzipped",
  `${(gzipSync(readFileSync(new URL(PAGE))).length / 1000).toFixed(0)} KB`,
  "800 KB",
);

for (const [work, url] of [
  ["The first screen", PAGE],
  ["The first odds, which need the library", `${PAGE}#/resolve`],
]) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await slowed(url));
  row(`${work}, slowed ${SLOWED} times`, ms(ranked(times, 0.5)), "1 s");
}

for (const [work, lines] of [
  ["with figures", ["scenario skirmish", "table off"]],
  ["against drill, at Abu Klea", ["scenario abu-klea", "computer mahdists", "victory turns 2"]],
]) {
  const phone = await Phone.with(browser, battleFile(lines[0].slice(9), lines));
  await watchTaps(phone.page);
  await new Player(phone).playOut();
  await tellTaps(phone, work);
}

/* Four ranks of 25 on each side of a table 24 feet wide. */
const crowd = ["table 288 96"];
for (let at = 0; at < 200; at++) {
  const [side, troops, y, facing] =
    at % 2 ? ["zulus", "zulu-warriors", 58, "south"] : ["british", "british-company", 8, "north"];
  const file = Math.floor(at / 2);
  crowd.push(
    `unit u${at} side ${side} ${troops}`,
    `place u${at} ${8 + 11 * (file % 25)},${y + 10 * Math.floor(file / 25)} ${facing}`,
  );
}
const crowded = await Phone.with(browser, battleFile("crowd", [...crowd, "turn british"]));
await watchTaps(crowded.page);
const player = new Player(crowded);
while (player.taps.length < 60) await player.step();
await tellTaps(crowded, "among 200 units");

const phone = await Phone.with(browser, battleFile("long", ["scenario isandlwana"]));
await phone.tap("Odds", "The whole battle");
await watchTaps(phone.page);
await phone.tap("Make the forecast");
await phone.page.getByText("Forecast, from").waitFor({ timeout: 0 });
row(
  "The longest pause during a forecast",
  ms(await phone.page.evaluate(() => window.stall)),
  "100 ms",
);

// The prompt inherits this one core. The browser, which has started, keeps them all.
execFileSync("taskset", ["--pid", "--cpu-list", "0", String(process.pid)]);
for (const [work, setUp, line] of [
  ["simulate", [], "simulate british-company at mass 40 spear range 36 trials 100000"],
  ["forecast", ["scenario abu-klea"], "forecast trials 300 threads 1"],
]) {
  const lines = ["seed 1", ...setUp];
  const native = best(() => prompt([...lines, line])) - best(() => prompt(lines));
  const { times } = await inWorker(phone.page, [...lines, line, line, line]);
  const [first, ours] = [times.at(-3), Math.min(...times.slice(-3))];
  row(
    `${work}, against native on one core`,
    `${(ours / native).toFixed(2)} times (the first run ${(first / native).toFixed(2)}); native ${native.toFixed(0)} ms`,
    "3",
  );
}
await browser.close();
