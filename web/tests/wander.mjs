/**
 * A seeded random walk over the controls of a battle. It runs inside the page, by itself, so that
 * any browser can take it. It gives what it found wrong, and how far the battle got.
 */
export async function wander({ seed, steps, secrets = [], roams = 0.04 }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const nameOf = (it) =>
    (it.getAttribute("aria-label") ?? it.closest("label")?.textContent ?? it.textContent).trim();
  const tick = () => new Promise((next) => setTimeout(next));
  const settle = async () => {
    for (let calm = 0; calm < 3; await tick())
      calm = document.querySelector("[aria-busy=true]") ? 0 : calm + 1;
  };

  /* These leave the battle, make files, take long, or are meant to show secrets. */
  const AVOIDED =
    /^(Back|Export|Save|Print|Command line|Make the forecast|Find an even|Concede|Play it again|Keep it|Unit cards|Report|Remove|Hide|Reveal|Overrule|Advice)/;
  const isOpen = (it) =>
    !it.disabled &&
    it.getClientRects().length &&
    (it.matches("summary")
      ? !it.parentElement.parentElement.closest("details:not([open])")
      : !it.closest("details:not([open])")) &&
    !AVOIDED.test(nameOf(it)) &&
    !(secrets.length && /^(Prepare|Look as the umpire|Undo|Redo|Details of)/.test(nameOf(it)));
  const weightOf = (it, inPlay) => {
    if (it.matches(".tabs a")) return nameOf(it) === "Play" ? (inPlay ? 0 : 12) : roams;
    if (it.matches(".curtain input"))
      return document.querySelector(".curtain h2").textContent.includes(nameOf(it).slice(5))
        ? 8
        : 0.2;
    if (nameOf(it) === "Pass the phone")
      return /^Tap a unit/.test(document.querySelector(".says").textContent) ? 0.1 : 8;
    if (it.matches(".main")) return 8;
    if (it.matches(".glass")) return 8;
    if (it.matches(".card")) return 6 / all(".card").length;
    if (it.matches(".keys button, .faces button")) return 0.5;
    if (it.matches(".zoom button, .bar button") || /^(Details|My dice)/.test(nameOf(it)))
      return 0.15;
    return it.matches(".dock button") ? 2 : 0.7;
  };

  const tapMap = (glass) => {
    const pieces = all(random() < 0.6 ? ".counter:not(.gone) .block" : ".piece .block", glass);
    const aim =
      random() < 0.6 && pieces.length
        ? pieces[Math.floor(random() * pieces.length)]
        : (glass.querySelector(".moves") ?? glass);
    const { x, y, width, height } = aim.getBoundingClientRect();
    const spread = aim.matches(".block") ? 0.5 : 1.6;
    const [clientX, clientY] = [
      x + width * (0.5 + spread * (random() - 0.5)),
      y + height * (0.5 + spread * (random() - 0.5)),
    ];
    glass.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  };
  const use = (it) => {
    if (it.matches(".glass")) return tapMap(it);
    if (!it.matches("select")) return it.click();
    it.selectedIndex = Math.floor(random() * it.options.length);
    it.dispatchEvent(new Event("change", { bubbles: true }));
  };

  const [faults, trail, used] = [new Set(), [], new Set()];
  const complain = (what) => faults.add(`${what} (after ${trail.slice(-4).join(" > ")})`);
  const known = new Set();
  const inspect = (top, wasOffered) => {
    const text = document.getElementById("app").textContent;
    const prose = all("p, li, h1, h2, legend, button")
      .map((it) => (it.querySelector("code") ? "" : it.textContent))
      .join("\n");
    const slip =
      /.{0,40}(`|\b[Tt]yp(e|ed|ing)\b|prompt|undefined|NaN|\[object|\b(of|not|with|to|by) (british|zulus|mahdists|boers|martians)\b).{0,20}/.exec(
        prose,
      );
    if (slip && !used.has(slip[0])) complain(`It says “${slip[0]}”`);
    used.add(slip?.[0]);
    if (wasOffered && /That was not done/.test(top.querySelector("h2")?.textContent))
      complain(`Refused: ${top.querySelector(".problem").textContent}`);
    const viewer = /You are (.*)/.exec(document.querySelector(".bar small").textContent)?.[1];
    if (!document.querySelector(".muster") && viewer) return;
    for (const section of all(".muster section"))
      for (const card of all(".card", section)) {
        const isOurs = section.querySelector("h2").textContent.startsWith(viewer);
        if (viewer && !isOurs && /Hidden|Arrives turn/.test(card.textContent))
          complain(`${card.dataset.unit} is shown to ${viewer}`);
        if (!/Hidden|Arrives turn/.test(card.textContent)) known.add(card.dataset.unit);
      }
    const shown = all(".card").map((card) => card.dataset.unit);
    const isReplay =
      /^The computer/.test(document.querySelector(".bar h1").textContent) || top.matches("dialog");
    for (const name of secrets)
      if (!isReplay && text.includes(name) && !known.has(name) && !shown.includes(name) && viewer)
        complain(`${name} is named to ${viewer}`);
  };

  let wasOffered = false;
  for (let step = 0; step < steps && faults.size < 8; step++) {
    await settle();
    const top = all("dialog[open]").at(-1) ?? document.body;
    inspect(top, wasOffered);
    if (/The battle is over/.test(top.querySelector("h2")?.textContent)) break;
    const inPlay = !!document.querySelector(".play");
    const controls = all("button, a, summary, select, .chip:not(.file) input, .glass", top).filter(
      isOpen,
    );
    const weights = controls.map((it) => weightOf(it, inPlay));
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    const chosen = controls.find((_, at) => {
      left -= weights[at];
      return left < 0;
    });
    if (!chosen) {
      complain("There is nothing to tap");
      break;
    }
    const name = chosen.matches(".glass") ? "the map" : nameOf(chosen).slice(0, 30);
    wasOffered = inPlay && name !== "Undo" && !top.querySelector(".stepper");
    trail.push(name);
    use(chosen);
  }
  const bar = document.querySelector(".bar small").textContent;
  return {
    faults: [...faults],
    trail,
    turn: +(/[Tt]urn (\d+)/.exec(bar)?.[1] ?? 0),
    over: /^Ended/.test(bar),
  };
}
