// Reads a level's three Minecraft files with PrismarineJS, and fails unless they hold the same blocks, all of which the
// game knows. It is run as `node read_minecraft.mjs STEM`, in a folder that has those packages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";

const require = createRequire(`${process.cwd()}/`);
const { Schematic } = require("prismarine-schematic");
const nbt = require("prismarine-nbt");
const stem = process.argv[2];

/** @param {string} ending */
async function tagsOf(ending) {
  return nbt.simplify((await nbt.parse(readFileSync(stem + ending))).parsed);
}

const structure = await tagsOf(".nbt");
const region = Object.values((await tagsOf(".litematic")).Regions)[0];
const sponge = await Schematic.read(readFileSync(`${stem}.schem`));
const bits = Math.max(2, (region.BlockStatePalette.length - 1).toString(2).length);

/** @param {number} index */
function litematicaStateAt(index) {
  /** @param {number} at */
  const word = (at) => {
    const [high, low] = region.BlockStates[at] ?? [0, 0];
    return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  };
  const first = Math.floor((index * bits) / 64);
  const both = (word(first + 1) << 64n) | word(first);
  return region.BlockStatePalette[Number(BigInt.asUintN(bits, both >> BigInt((index * bits) % 64)))];
}

const [width, , length] = structure.size;
for (const { pos, state } of structure.blocks) {
  const expected = structure.palette[state];
  const block = sponge.getBlock(sponge.start().offset(...pos));
  assert.deepEqual(litematicaStateAt((pos[1] * length + pos[2]) * width + pos[0]), expected);
  assert.equal(`minecraft:${block.name}`, expected.Name);
  for (const [key, value] of Object.entries(expected.Properties ?? {})) {
    assert.equal(String(block.getProperties()[key]), value, `${key} of ${block.name}`);
  }
}
assert.equal(sponge.blocks.filter((/** @type {number} */ index) => sponge.palette[index] !== 0).length, structure.blocks.length);
process.stdout.write(`${stem}: ${structure.blocks.length} blocks of ${structure.palette.length - 1} states\n`);
