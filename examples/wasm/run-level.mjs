// node run-level.mjs CORBEL_MJS LEVEL SCENARIO: runs a scenario in the WebAssembly build, and prints its hash.
// @ts-check
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [library = "", path = "", scenario = ""] = process.argv.slice(2);
const corbel = await (await import(pathToFileURL(library).href)).default();

/** @type {(bytes: Uint8Array) => number} */
const copyIn = (bytes) => {
  const address = corbel._malloc(bytes.length);
  corbel.HEAPU8.set(bytes, address);
  return address;
};
/** @type {(failed: boolean | number) => void} */
const check = (failed) => {
  if (failed) {
    const text = corbel.HEAPU8.subarray(corbel._corbel_last_error());
    throw new Error(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
  }
};

// A function that returns a struct takes its address first. The scenario is the first field of the options.
const level = readFileSync(path);
const options = corbel._malloc(64);
const name = copyIn(new TextEncoder().encode(`${scenario}\0`));
corbel._corbel_default_options(options);
new DataView(corbel.HEAPU8.buffer).setUint32(options, name, true);
const world = corbel._corbel_world_open_memory(copyIn(level), level.length, options);
check(world === 0);

const info = corbel._malloc(64);
check(corbel._corbel_world_info(world, info));
const frames = new DataView(corbel.HEAPU8.buffer).getInt32(info + 4, true);
const start = performance.now();
for (let frame = 0; frame < frames; ++frame) {
  check(corbel._corbel_world_step(world));
}
console.log(`${((performance.now() - start) / frames).toFixed(3)} ms a step`);
console.log(`hash: ${BigInt.asUintN(64, corbel._corbel_world_hash(world)).toString(16).padStart(16, "0")}`);
corbel._corbel_world_close(world);
