// Has a C compiler check the player's structs and numbers against corbel/corbel.h, as WebAssembly lays them out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../../", import.meta.url));
const bundle = await build({ entryPoints: [`${root}web/src/structs.ts`], bundle: true, format: "esm", write: false });
const mirror = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);

const snakeCase = (name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
/** Where the player has spelt out one of the header's arrays. */
const ITEMS = { plant: { x: "position[0]", y: "position[1]", z: "position[2]", r: "tint[0]", g: "tint[1]", b: "tint[2]" } };

function check(claims) {
  const input = ["#include <corbel/corbel.h>", ...claims.map((claim) => `_Static_assert(${claim}, "");`)].join("\n");
  execFileSync("gcc", ["-m32", "-malign-double", "-ffreestanding", "-fsyntax-only", `-I${root}engine/api`, "-xc", "-"], { input });
}

test("each struct has the header's size, and each field its place", () => {
  const structs = Object.entries(mirror).filter(([, layout]) => layout.places);
  assert.ok(structs.length > 20);
  check(
    structs.flatMap(([name, { size, places }]) => [
      `sizeof(corbel_${snakeCase(name)}) == ${size}`,
      ...places.map(([field, offset]) => `offsetof(corbel_${snakeCase(name)}, ${ITEMS[name]?.[field] ?? snakeCase(field)}) == ${offset}`),
    ]),
  );
});

test("each number is the header's", () => {
  const prefixOf = (kind, value) => ({ FreeTool: "FREE_", EventType: value < 100 ? "EVENT_" : "EFFECT_" })[kind] ?? "";
  const named = ["Status", "DrawableKind", "RiggingKind", "FreeTool", "Outcome", "EventType", "Picture"].flatMap((kind) =>
    Object.entries(mirror[kind])
      .filter(([, value]) => typeof value === "number")
      .map(([name, value]) => `CORBEL_${prefixOf(kind, value)}${snakeCase(name).toUpperCase()} == ${value}`),
  );
  check([...named, `CORBEL_GROUND == ${mirror.GROUND}`, `CORBEL_BIT_MODELS == ${mirror.BIT_MODELS}`, `sizeof(corbel_vertex) == 4 * ${mirror.FLOATS_PER_VERTEX}`]);
});
