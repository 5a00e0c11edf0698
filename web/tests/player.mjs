/** A simple player, who knows only what is on the screen, and touches nothing else. */

const MOST_TAPS = 600;

/** The names of the buttons in the top sheet, or else the dock or the foot. */
function glance(page) {
  return page.evaluate(() => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const sheet = all("dialog[open]").at(-1);
    const due = all(".muster section").filter((side) =>
      /to go/.test(side.querySelector("h2").textContent),
    );
    return {
      bar: document.querySelector(".bar h1").textContent,
      sheet: sheet?.querySelector("h2").textContent,
      said: (sheet ?? document.querySelector(".dock"))?.textContent,
      holder: /Pass the phone to (.*)/.exec(
        document.querySelector(".curtain h2")?.textContent,
      )?.[1],
      curtain: !!document.querySelector(".curtain"),
      buttons: all(
        sheet ? "button:enabled" : ".dock .row button, .dock .head button",
        sheet ?? document,
      ).map((it) => it.ariaLabel ?? it.textContent),
      chosen: document.querySelector(".card[aria-pressed=true]")?.dataset.unit,
      waiting: (due.length ? due : all(".muster section"))
        .flatMap((side) => all(".card:not(.spent)", side))
        .map((it) => it.dataset.unit),
      enemy: all(".muster section")
        .filter((side) => !due.includes(side))
        .flatMap((side) => all(".card:not(.spent)", side))[0]?.dataset.unit,
      mapped: !!document.querySelector(".glass")?.clientWidth,
    };
  });
}

export class Player {
  /** All that has been tapped, and read. */
  taps = [];
  read = [];
  tried = new Set();

  constructor(phone) {
    this.phone = phone;
  }

  async tap(name) {
    this.taps.push(name);
    await this.phone.tap(name);
  }

  async choose(name, mapped) {
    this.taps.push(name);
    if (mapped) await this.phone.tap("Show the list of units");
    await this.phone.press(this.phone.page.locator(`.card[data-unit="${name}"]`));
    if (mapped) await this.phone.tap("Show the map");
  }

  /** Each thing is tried once for each thing that the bar says. */
  untried(...what) {
    const key = what.join();
    return !this.tried.has(key) && this.tried.add(key);
  }

  async inSheet({ bar, sheet, said, buttons }) {
    const offered = (name) => buttons.includes(name);
    const answer = ["Yes", "Roll for me", "Stand", "Let them come"].find(offered);
    if (answer) return this.tap(answer);
    if (offered("Go on") || offered("Go back"))
      return this.tap(offered("Go on") ? "Go on" : "Go back");
    if (
      offered("Rub out") &&
      this.untried(
        bar,
        sheet,
        "range",
        this.taps.length - this.taps.filter((tap) => tap === "8").length,
      )
    )
      return this.tap("8");
    const send = buttons.find((name) => name === "Roll" || name === "Give the order");
    return this.tap(
      send && !/Out of range|Get closer|reach/.test(said) && !["Go back"].includes(this.taps.at(-1))
        ? send
        : "Close",
    );
  }

  async withUnit({ bar, buttons, chosen, enemy, mapped }) {
    const first = (...names) =>
      names.find((name) => buttons.includes(name) && this.untried(bar, chosen, name));
    if (!buttons.some((name) => name.startsWith("Details")))
      return this.tap(first("Move", "Wheel and move", "Face it") ?? "Let go");
    const order = first("Panic test", "Pursue", "Recover", "Declare charge", "Fire", "Charge");
    if (order) return this.tap(order);
    if (mapped && enemy && this.untried(bar, chosen, "ground")) {
      const [from, to] = [await this.phone.piece(chosen), await this.phone.piece(enemy)];
      this.taps.push("the ground");
      return this.phone.tapAt({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    }
    const next = first("Move", "Done");
    if (next) return this.tap(next);
    if (!/Phase|phase/.test(bar) && buttons.includes("Done")) return this.tap("Done");
    return this.tap("Let go");
  }

  /** Does one thing. False if there is nothing for this player to do. */
  async step() {
    if (this.taps.length > MOST_TAPS)
      throw new Error(`No end: ${this.taps.slice(-12)}; ${this.read.at(-1)}`);
    await this.phone.idle();
    const seen = await glance(this.phone.page);
    try {
      return await this.actOn(seen);
    } catch (fault) {
      /* Another phone's order may have changed the screen under his finger. */
      const now = await glance(this.phone.page);
      if (fault.name !== "TimeoutError" || now.said === seen.said) throw fault;
      return true;
    }
  }

  async actOn(seen) {
    const { bar, sheet, buttons, chosen, waiting, mapped } = seen;
    this.read.push(`${bar} ${seen.said}`);
    if (sheet === "The battle is over") return false;
    if (seen.curtain) {
      await this.tap(`I am ${seen.holder ?? "British"}`);
      await this.tap(/^Show what/);
      return true;
    }
    const pressing = buttons.find((name) =>
      /^(Held by Zulus|Next$|Go on$|Panic test:|Begin turn|End the battle|Let the computer)| first$/.test(
        name,
      ),
    );
    if (sheet) await this.inSheet(seen);
    else if (/^Waiting for .* to (roll|choose)/.test(seen.said)) return false;
    else if (pressing) await this.tap(pressing);
    else if (chosen) await this.withUnit(seen);
    else {
      const finish = buttons.find((name) => /^(Next|Finish) phase/.test(name));
      const unit =
        /Tap a unit/.test(seen.said) &&
        waiting.find((name) =>
          this.untried(
            bar,
            name,
            finish || this.taps.filter((tap) => ["Done", "Go on", "Let go"].includes(tap)).length,
          ),
        );
      if (unit) await this.choose(unit, mapped);
      else if (finish) await this.tap(finish);
      else return false;
    }
    return true;
  }

  async playOut() {
    while (await this.step());
  }
}
