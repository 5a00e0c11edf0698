/** The built page in Chromium, at the size of a small phone, driven by touch. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const PAGE = new URL("../dist/assegai.html", import.meta.url).href;
export const BUILD = process.env.BUILDDIR ?? join(WEB, "..");
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

export const OPEN = "Open a battle or a scenario";
/** As in src/taps.ts, with a little to spare. */
const [DOUBLE_MS, SAME_SPOT] = [480, 28];

export const GUARDS_AND_ANSAR = [
  "unit guards side british veteran line 12 breech-rifle",
  "unit ansar side mahdi green mass 20 spear",
];

export const tests = [];
export const test = (name, body) => tests.push({ name, body });

export const folder = mkdtempSync(join(tmpdir(), "assegai-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((each) => join(each, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}

/** The replies of the real prompt, as text. */
export function prompt(lines, ...options) {
  const run = { input: `${lines.join("\n")}\n`, cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 };
  let text;
  try {
    text = execFileSync(join(BUILD, "repl/assegai"), ["--no-init", "--json", ...options], run);
  } catch (failure) {
    if (failure.status !== 1) throw failure;
    text = failure.stdout;
  }
  return text.trim().split("\n");
}

/** The path of a battle file that the prompt has made. */
export function battleFile(name, lines) {
  const path = join(folder, `${name}.assegai`);
  for (const reply of prompt(lines, "--seed", "1", "--battle", path))
    assert.equal(JSON.parse(reply).error, undefined);
  return path;
}

/** Runs lines in a worker made as the page makes its own, from a battle file or a new battle. */
export function inWorker(page, lines, battle = Buffer.alloc(0)) {
  return page.evaluate(
    async ([lines, file]) => {
      const carried = (id) => document.getElementById(id).textContent;
      if (!window.engine) {
        window.engine = new Worker(URL.createObjectURL(new Blob([carried("worker")])));
        engine.postMessage(carried("library"));
      }
      const send = (request) =>
        new Promise((resolve) => {
          engine.onmessage = ({ data }) => "progress" in data || resolve(data);
          engine.postMessage(request);
        });
      await send({ open: new TextEncoder().encode(file) });
      const [replies, times] = [[], []];
      for (const run of lines) {
        const began = performance.now();
        const { reply, tail } = await send({ run });
        times.push(performance.now() - began);
        replies.push(reply);
        file += tail ? new TextDecoder().decode(tail.bytes) : "";
      }
      return { replies, times, file };
    },
    [lines, battle.toString()],
  );
}

/** What axe finds, any target under 44 pixels, and anything that makes the page scroll sideways. */
export async function faultsOn(page) {
  if (!(await page.evaluate(() => !!window.axe))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ iframes: false, resultTypes: ["violations"] });
    const all = (selector) => [...document.querySelectorAll(selector)];
    const tag = (it) => it.outerHTML.slice(0, 80);
    const small = all("a, button, input, select, summary").filter((it) => {
      const { width, height } = it.getBoundingClientRect();
      return it.checkVisibility() && Math.min(width, height) < 43.9;
    });
    return [
      ...violations.map(({ id, nodes }) => `${id} ${nodes[0].html.slice(0, 80)}`),
      ...small.map((it) => `small ${tag(it)}`),
      ...all("html, .page, .body")
        .filter((it) => it.scrollWidth > it.clientWidth + 1)
        .map((it) => `wide ${tag(it)}`),
    ];
  });
}

/** The page reseeds a battle file that has not begun. Here it draws 1 for that, as the prompt did. */
function steadyDice() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(1) : random(numbers));
}

export class Phone {
  /** With a battle file open. */
  static async with(browser, path, options = PHONE) {
    const phone = await Phone.open(browser, PAGE, options);
    await phone.openWhole(path);
    return phone;
  }

  /** Opens a battle file, with its secrets shown unless the computer keeps them. */
  async openWhole(path) {
    await this.choose(OPEN, path);
    const [play, show] = [this.page.locator(".play"), this.control("Show everything")];
    await play.or(show).waitFor();
    if (await show.count()) await this.tap("Show everything");
    await play.waitFor();
  }

  static async open(browser, url = PAGE, options = PHONE) {
    const context = await browser.newContext(options);
    return Phone.tab(context, url, !!options.hasTouch);
  }

  static async tab(context, url, touch = true) {
    const phone = Object.assign(new Phone(), {
      context,
      touch,
      faults: [],
      page: await context.newPage(),
    });
    phone.page.setDefaultTimeout(+(process.env.PATIENCE ?? 60_000));
    phone.page.on("pageerror", (fault) => phone.faults.push(fault.message));
    await phone.page.addInitScript(steadyDice);
    await phone.page.goto(url);
    return phone;
  }

  /** A sheet hides all that is under it. */
  get top() {
    return this.page.locator("body:not(:has(dialog[open])), dialog[open]").last();
  }

  control(name) {
    const named = (role) => this.top.getByRole(role, { name, exact: true });
    return ["link", "radio", "checkbox"]
      .reduce((all, role) => all.or(named(role)), named("button"))
      .first();
  }

  /** Of some spots, the first at which a tap would be no echo of the last; it waits if there is none. */
  async freshOf(spots) {
    const { x, y, time } = this.last ?? { time: 0 };
    const spot = spots.find((each) => !(Math.hypot(each.x - x, each.y - y) < SAME_SPOT));
    if (!spot) await this.page.waitForTimeout(Math.max(0, time + DOUBLE_MS - Date.now()));
    return spot ?? spots[0];
  }

  /** Where to touch it, once the page is calm: on the screen, and from its own corner. */
  async spotOn(locator) {
    await this.page.waitForFunction(
      () =>
        !document.querySelector("body[aria-busy=true], .battle[aria-busy=true]") ||
        document.querySelector("dialog .waiting"),
    );
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const spots = [box.width / 2, 8, box.width - 8].map((along) => ({
      x: box.x + along,
      y: box.y + box.height / 2,
    }));
    const spot = await this.freshOf(spots);
    return [spot, { x: spot.x - box.x, y: spot.y - box.y }];
  }

  async press(locator) {
    const [spot, position] = await this.spotOn(locator);
    await locator[this.touch ? "tap" : "click"]({ position });
    this.last = { ...spot, time: Date.now() };
  }

  /** Two taps on one spot. Each bears its time, as a phone's does, however late it is delivered. */
  async doubleTap(name) {
    const control = this.control(name);
    await control.tap({ trial: true });
    const [spot] = await this.spotOn(control);
    const screen = await this.page.context().newCDPSession(this.page);
    const first = Date.now();
    for (const time of [first, first + 200]) {
      await this.page.waitForTimeout(Math.max(0, time - Date.now()));
      const touch = (type, touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
      await touch("touchStart", [spot]);
      await touch("touchEnd", []);
    }
    this.last = { ...spot, time: Date.now() };
    await this.idle();
  }

  async tap(...names) {
    for (const name of names) await this.press(this.control(name));
  }

  unfold(title) {
    return this.press(this.top.locator("summary", { hasText: title }).first());
  }

  card(name) {
    return this.page.locator(".card").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Where a point of the table is on the screen. */
  async pixel(x, y) {
    const cloth = await this.page
      .locator(".cloth")
      .evaluate((it) => it.getBoundingClientRect().toJSON());
    const label = await this.page.locator(".glass").getAttribute("aria-label");
    const [width, depth] = label.match(/\d[\d.]*/g);
    if (label.includes("north to the right"))
      return { x: cloth.x + (cloth.width * y) / depth, y: cloth.y + (cloth.height * x) / width };
    return { x: cloth.x + (cloth.width * x) / width, y: cloth.y + cloth.height * (1 - y / depth) };
  }

  async tapAt({ x, y }) {
    await this.idle();
    await this.freshOf([{ x, y }]);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.last = { x, y, time: Date.now() };
  }

  async tapPoint(x, y) {
    await this.tapAt(await this.pixel(x, y));
  }

  async piece(name) {
    const box = await this.page.locator(`.piece[data-unit="${name}"] .block`).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async tapPiece(name) {
    await this.tapAt(await this.piece(name));
  }

  sees(text) {
    return this.top.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Enters a player's own dice, each when it is asked for; `from` is the number of the first. */
  /** Has the page roll whatever it asks this phone for, until it asks no more. */
  async rollTheRest() {
    for (await this.idle(); await this.control("Roll for me").count(); await this.idle())
      await this.tap("Roll for me");
  }

  async enterDice(dice, from = 1) {
    for (const [at, die] of dice.entries()) {
      await this.sees(`die ${from + at}`);
      await this.tap(die);
    }
  }

  /** Waits for the bar to say what is due. */
  due(text) {
    return this.page.locator(".bar h1", { hasText: text }).waitFor();
  }

  async idle() {
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  async choose(label, path) {
    await this.top.getByLabel(label).setInputFiles(path);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFileSync(await file.path());
  }

  /** As the open sheet of corrections has them. */
  async hasLosses(...counts) {
    for (const [at, fate] of ["Fit", "Wounded", "Dead"].entries())
      await this.page.waitForFunction(
        ([id, count]) => document.getElementById(id)?.value === count,
        [`count-${fate}`, `${counts[at]}`],
      );
  }

  /** From the log, the earliest first. */
  async commands() {
    await this.tap("Log");
    await this.idle();
    return (await this.page.locator(".log small code").allTextContents()).reverse();
  }

  async type(line) {
    const before = await this.page.locator(".exchange").count();
    await this.page.getByLabel("Command", { exact: true }).fill(line);
    await this.tap("Run");
    const exchange = this.page.locator(".exchange").nth(before);
    await exchange.waitFor();
    return exchange.innerText();
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }
}
