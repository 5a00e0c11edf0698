/** assegai-server on loopback, serving the built page. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { BUILD, PAGE, PHONE, Phone } from "./harness.mjs";

export class Server {
  /** By "umpire", "spectator" or a side's name. */
  links = {};

  constructor(path) {
    this.path = path;
    process.on("exit", () => this.child?.kill("SIGKILL"));
  }

  async start() {
    this.child = spawn(
      join(BUILD, "server/assegai-server"),
      ["--battle", this.path, "--port", "0", "--page", fileURLToPath(PAGE)],
      { stdio: ["ignore", "pipe", "inherit"] },
    );
    for await (const line of createInterface(this.child.stdout)) {
      const [seat, link] = line.split(/\s+/);
      this.links[seat] = link;
      if (seat === "spectator") return this;
    }
    throw new Error("The server did not start.");
  }

  async kill() {
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }

  /** A player's phone, once he has given his name and taken his units. */
  async join(browser, side, name, units, options = PHONE) {
    const phone = await Phone.open(browser, this.links[side], options);
    await phone.page.getByLabel("Your name").fill(name);
    await phone.tap(...units, /^Join /);
    await phone.page.locator(".play").waitFor();
    return phone;
  }
}
