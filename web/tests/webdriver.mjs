/** WebKit and Firefox, driven by plain W3C WebDriver on loopback. Each has a home of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { folder } from "./harness.mjs";

const PATIENCE_MS = 60_000;

function miniBrowser() {
  const architecture = readdirSync("/usr/lib").find((name) => name.endsWith("-linux-gnu"));
  const libraries = join("/usr/lib", architecture);
  const webkit = readdirSync(libraries).find((name) => /^webkit2gtk-/.test(name));
  return process.env.MINIBROWSER ?? join(libraries, webkit, "MiniBrowser");
}

export const BROWSERS = {
  WebKit: {
    /* Under automation, MiniBrowser loads nothing in a second window. */
    windows: 1,
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1", GTK_A11Y: "none" },
    options: () => ({
      "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
    }),
  },
  Firefox: {
    /* One more than a browser has connections. */
    windows: 7,
    command: (port) => [
      process.env.GECKODRIVER ?? "geckodriver",
      "--port",
      `${port}`,
      "--websocket-port",
      "0",
    ],
    env: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    options: () => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          "services.settings.server": "data:,#remote-settings-dummy/v1",
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          "dom.push.connection.enabled": false,
        },
      },
    }),
  },
};

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function eventually(what, attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    const answer = await attempt();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** In the page: the middle of the control of that name in the top sheet, once all is calm. */
function spotOf(name) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = [...top.querySelectorAll("button:enabled, a, .chip")].find((it) =>
    (it.getAttribute("aria-label") ?? it.textContent).trim().startsWith(name),
  );
  if (!control || document.querySelector("[aria-busy=true]")) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

export class Driver {
  static async start({ command, env, options }) {
    const port = await freePort();
    const [program, ...words] = command(port);
    const HOME = mkdtempSync(join(folder, "home-"));
    const driver = new Driver();
    driver.child = spawn(program, words, {
      env: { ...process.env, ...env, HOME },
      stdio: "ignore",
      detached: true,
    });
    await once(driver.child, "spawn");
    driver.url = `http://127.0.0.1:${port}`;
    await eventually(program, () => driver.call("/status").catch(() => {}));
    const { sessionId } = await driver.call("/session", {
      capabilities: { alwaysMatch: options() },
    });
    driver.url += `/session/${sessionId}`;
    await driver.call("/timeouts", { script: 3 * PATIENCE_MS });
    await driver.call("/window/rect", { width: 450, height: 850 });
    return driver;
  }

  async call(route, body, method = body ? "POST" : "GET") {
    const signal = AbortSignal.timeout(3 * PATIENCE_MS);
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.url + route, {
      method,
      headers,
      signal,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.message}`);
    return value;
  }

  open(url) {
    return this.call("/url", { url });
  }

  /** A function that needs nothing from outside it. */
  run(work, ...args) {
    return this.call("/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  sees(text) {
    return eventually(text, () =>
      this.run((text) => document.body.textContent.includes(text), text),
    );
  }

  /** `times` over, as quickly as a double tap; and then it waits, so that the next is no echo. */
  async press(name, times = 1) {
    const spot = await eventually(name, () => this.run(spotOf, name));
    const click = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
      { type: "pause", duration: 100 },
    ];
    const actions = [{ type: "pointerMove", ...spot }, ...Array(times).fill(click).flat()];
    await this.call("/actions", { actions: [{ type: "pointer", id: "finger", actions }] });
    await pause(400);
  }

  async tap(...names) {
    for (const name of names) await this.press(name);
  }

  async stop() {
    await this.call("", undefined, "DELETE").catch(() => {});
    process.kill(-this.child.pid);
    await once(this.child, "exit");
  }
}
