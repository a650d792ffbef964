// node build.mjs WASM_FOLDER OUTPUT: puts the player together as one page, with a slot for its level.
import { build } from "esbuild";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

const [wasmFolder = "", output = ""] = process.argv.slice(2);
const here = fileURLToPath(new URL(".", import.meta.url));
/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(here, path), "utf8");

/**
 * What the runtime and the built-in challenges say to a player, from the editor's own catalogue.
 * @type {(language: string) => Record<string, string>}
 */
const messagesIn = (language) => {
  const sources = ["runtime/game/gear_plan.cpp", "runtime/game/game.cpp", "runtime/game/planning.cpp", "runtime/game/plan_text.cpp", "runtime/embedding/embedded_run.cpp",
    "api/c/acting.cpp", "simulation/gear/struts.cpp"]
    .map((path) => `../engine/${path}`)
    .concat(readdirSync(join(here, "../resources/challenges")).filter((name) => name.endsWith(".json")).map((name) => `../resources/challenges/${name}`))
    .map(read)
    .join();
  /** @type {(text?: string) => string} */
  const plain = (text = "") => text.replaceAll("&apos;", "'").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
  const messages = read(`../translations/corbel_${language}.ts`).matchAll(/<source>([^<]*)<\/source>\s*<translation>([^<]*)</g);
  return Object.fromEntries(
    [...messages].map(([, english, own]) => [plain(english), plain(own)]).filter(([english]) => sources.includes(JSON.stringify(english))),
  );
};

const bundle = await build({
  entryPoints: [join(here, "src/main.ts")],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
  loader: { ".glsl": "text" },
  alias: { "corbel-runtime": resolve(wasmFolder, "corbel.mjs") },
  external: ["module", "fs", "path", "url", "crypto"],
  define: { RUNTIME_MESSAGES: JSON.stringify({ de: messagesIn("de"), ja: messagesIn("ja") }) },
});

/** @type {Record<string, string>} */
const parts = {
  STYLE: read("page.css"),
  RUNTIME: deflateSync(readFileSync(join(wasmFolder, "corbel.wasm")), { level: 9 }).toString("base64"),
  SCRIPT: bundle.outputFiles[0]?.text ?? "",
};
writeFileSync(output, read("page.html").replace(/\/\*(STYLE|RUNTIME|SCRIPT)\*\//g, (_, name) => parts[name] ?? ""));
