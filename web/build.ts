/** Puts the page together in web/dist, from the WebAssembly and the sources in the folder given. */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const [web = "", built = ""] = process.argv.slice(2);
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const digest = (text: string) => createHash("sha256").update(text).digest("base64");

function bundle(source: string, more: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(web, "src", source)],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome111", "firefox113", "ios16.4", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    ...more,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** Of all that is linked in. */
function licences(): string {
  const packages = Object.keys(JSON.parse(read(web, "package.json")).dependencies);
  const texts = [
    ["Assegai", read(web, "..", "LICENSE")],
    ["Jansson", read(built, "fetched/jansson/LICENSE")],
    ["utf8proc", read(built, "fetched/utf8proc/LICENSE.md")],
    [
      "libcsv, by Robert Gamble. To relink with another copy, see docs/page.md in Assegai's source.",
      read(built, "fetched/libcsv/COPYING.LESSER"),
    ],
    ["wasi-libc", read("/usr/share/doc/wasi-libc/copyright")],
    [
      "LLVM's compiler-rt",
      "Apache License 2.0 with LLVM Exceptions, under which code that a compiler embeds needs no notice.",
    ],
    ...packages.map((name) => [
      name,
      read(web, "node_modules", name, name.endsWith("wasi_shim") ? "LICENSE-MIT" : "LICENSE"),
    ]),
  ];
  return texts.map(([name, text]) => `==== ${name}\n\n${text?.trim()}\n`).join("\n");
}

const script = bundle("main.tsx");
const notices = licences();
const icon = read(web, "static/icon.svg");
const carry = (id: string, text: string) => `<script type="text/plain" id="${id}">${text}</script>`;
const parts: Record<string, string> = {
  /* Whatever a name may hold, no script runs but ours, and nothing is sent to another host. */
  POLICY: `default-src 'none'; script-src 'sha256-${digest(script)}' 'wasm-unsafe-eval'; worker-src blob: 'self'; connect-src 'self' data:; style-src 'unsafe-inline'; font-src data:; img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'`,
  ICON: `data:image/svg+xml,${encodeURIComponent(icon)}`,
  STYLE: `<style>${bundle("style/page.css")}</style>`,
  SCRIPTS: [
    carry(
      "library",
      gzipSync(readFileSync(join(built, "assegai.wasm")), { level: 9 }).toString("base64"),
    ),
    carry("worker", bundle("engine/worker.ts")),
    carry("licences", JSON.stringify(notices).replaceAll("<", "\\u003c")),
    `<script>${script}</script>`,
  ].join("\n"),
};

const page = read(web, "static/page.html").replace(/@([A-Z]+)@/g, (_, name) => parts[name] ?? "");
const kept = {
  "assegai.webmanifest": read(web, "static/assegai.webmanifest"),
  "icon.svg": icon,
  "icon.png": readFileSync(join(web, "static/icon.png")),
};
const define = {
  BUILD: JSON.stringify(digest([page, ...Object.values(kept)].join())),
  FILES: JSON.stringify(Object.keys(kept)),
};
const dist = join(web, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const [name, text] of Object.entries({
  ...kept,
  "assegai.html": page,
  "offline.js": bundle("offline.ts", { define }),
  "licences.txt": notices,
}))
  writeFileSync(join(dist, name), text);
