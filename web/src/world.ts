import type { Runtime } from "corbel-runtime";
import { array, i64, text, textAt, u32, type Layout, type ValueOf } from "./layout";
import * as c from "./structs";

/** An error of the runtime's. One whose status is `Refused` is worded for a player. */
export class WorldError extends Error {
  constructor(readonly status: c.Status, message: string) {
    super(message);
  }
}

export interface MeshData {
  vertices: Float32Array;
  indices: Uint32Array;
  submeshes: ValueOf<typeof c.submesh>[];
  plants: ValueOf<typeof c.plant>[];
}

export interface Pixels {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** Bits and puffs are so many that they stay as the runtime lays them out. */
export interface Aftermath {
  bits: Float32Array;
  puffs: Float32Array;
  scorches: c.Scorch[];
  isAstir: boolean;
}

export type SkyLight = Omit<ValueOf<typeof c.skyLight>, "light" | "walls"> & Record<"light" | "walls", Uint8Array>;
export type Entity = Omit<ValueOf<typeof c.entity>, "properties"> & { properties: Map<string, ValueOf<typeof c.property>> };
type Finding = ValueOf<typeof c.finding>;
/** Its counts of tools go on to the torch. */
export type Challenge = Omit<ValueOf<typeof c.challenge> & ValueOf<typeof c.briefing>, "goals" | "spare" | "hints"> & {
  goals: Finding[];
  spare: Finding[];
  hints: string[];
};
export interface Volley {
  charges: c.PlannedCharge[];
  /** Or -1. */
  firedFrame: number;
}
type Argument = number | bigint;

const SCRATCH_BYTES = 512;

/** A world of the C interface. All that it returns is a copy. */
export class World {
  private readonly input: number;
  private readonly output: number;
  private readonly world: number;

  /** `files` has the level under "level", and all that it names. */
  constructor(private readonly runtime: Runtime, files: Map<string, Uint8Array>, scenario: string | null, terrainRadius: number) {
    this.input = this.call("malloc", SCRATCH_BYTES);
    this.output = this.call("malloc", SCRATCH_BYTES);
    const held: number[] = [];
    const hold = (bytes: Uint8Array): number => held[held.push(this.copyIn(bytes)) - 1] ?? 0;
    const readFile = runtime.addFunction((name = 0, bytes = 0) => {
      const file = files.get(textAt(this.memory, name));
      if (file) {
        const data = hold(file);
        c.bytes.write(this.memory, bytes, { data, size: file.length });
      }
      return file ? 0 : 1;
    }, "iiii");
    const level = files.get("level") ?? new Uint8Array();
    const name = scenario === null ? 0 : hold(new TextEncoder().encode(`${scenario}\0`));
    const options = this.put(c.options, { scenario: name, readFile, parallelFor: 0, user: 0, historyMib: 192, terrainRadius });
    this.world = this.call("corbel_world_open_memory", hold(level), level.length, options);
    held.forEach((address) => this.call("free", address));
    this.check(Number(this.world === 0));
    this.run("keep_aftermath");
  }

  /** Whether there are later frames, which an action would erase. */
  get isRewound(): boolean {
    const { frame, lastFrame } = this.info();
    return frame < lastFrame;
  }

  /** Has the runtime's messages translated by this table. */
  translateBy(messages: Record<string, string>): void {
    const texts = new Map(Object.entries(messages).map(([english, own]) => [english, this.copyIn(new TextEncoder().encode(`${own}\0`))]));
    this.call("corbel_set_translator", this.runtime.addFunction((english = 0) => texts.get(textAt(this.memory, english)) ?? 0, "ii"));
  }

  step(): void { this.run("step"); }
  seek(frame: number): void { this.run("seek", frame); }
  dropFuture(): void { this.run("drop_future"); }
  hash(): string { return BigInt.asUintN(64, BigInt(this.call("corbel_world_hash", this.world))).toString(16).padStart(16, "0"); }
  info(): c.Info { return this.get("info", c.info); }
  environment(): c.Environment { return this.get("environment", c.environment); }
  forcing(): ValueOf<typeof c.forcing> { return this.get("forcing", c.forcing); }
  materials(): ValueOf<typeof c.material>[] { return this.list("materials", c.material); }
  rigging(): ValueOf<typeof c.rigging>[] { return this.list("rigging", c.rigging); }
  events(): c.WorldEvent[] { return this.list("events", c.event); }
  setViewer(at: c.Vec3): void { this.run("set_viewer", this.put(c.vec3, at)); }
  castRay(ray: c.Ray, reach: number): ValueOf<typeof c.hit> { return this.get("cast_ray", c.hit, this.put(c.ray, ray), reach); }
  useTool(tool: number, ray: c.Ray, delay: number): void { this.run("use_tool", tool, this.put(c.ray, ray), delay); }
  aimMark(tool: number, ray: c.Ray): ValueOf<typeof c.mark> { return this.get("aim_mark", c.mark, tool, this.put(c.ray, ray)); }
  setToolSize(radius: number): void { this.run("set_tool_size", radius); }
  fireCharges(): void { this.run("fire_charges"); }
  retimeCharge(charge: number, delay: number): void { this.run("retime_charge", charge, delay); }
  removeCharge(charge: number): void { this.run("remove_charge", charge); }
  takeBack(): void { this.run("take_back"); }
  tryAgain(): void { this.run("try_again"); }
  plan(): string { return this.get("plan", text); }
  followPlan(plan: Uint8Array): void { this.runWith("follow_plan", plan); }
  carry(ray: c.Ray): void { this.run("carry", this.put(c.ray, ray)); }
  cracks(): ValueOf<typeof c.crack>[] { return this.list("cracks", c.crack); }
  bends(): c.Box[] { return this.list("bends", c.box); }
  loadedBoxes(least: number): c.Box[] { return this.list("loaded_boxes", c.box, least); }
  damagedBoxes(least: number): c.Box[] { return this.list("damaged_boxes", c.box, least); }
  pieces(): bigint[] { return this.list("pieces", i64); }
  piece(id: bigint): ValueOf<typeof c.piece> { return this.get("piece", c.piece, id); }
  placeWalker(feet: c.Vec3 | null): void { this.run("place_walker", feet ? this.put(c.vec3, feet) : 0); }
  walk(walk: c.Walk): ValueOf<typeof c.walker> { return this.get("walk", c.walker, this.put(c.walk, walk)); }
  mesh(id: bigint): MeshData { return this.meshData(this.get("mesh", c.mesh, id)); }
  plantMesh(model: number): MeshData { return this.meshData(this.get("plant_mesh", c.mesh, model)); }
  bitMesh(model: number): MeshData { return this.meshData(this.get("bit_mesh", c.mesh, model)); }
  image(material: number): Pixels { return this.imageData(this.get("image", c.image, material)); }
  stains(low: c.Vec3, side: number): Pixels { return this.imageData(this.get("stains", c.image, this.put(c.vec3, low), side)); }

  /** An action as a scenario has it. */
  actAs(action: object): void {
    this.runWith("act_bytes", new TextEncoder().encode(JSON.stringify(action)));
  }

  volley(): Volley {
    const { charges, chargeCount, firedFrame } = this.get("volley", c.volley);
    return { charges: this.items(c.plannedCharge, charges, chargeCount), firedFrame };
  }

  changes(): Record<"made" | "changed" | "moved" | "removed", c.Drawable[]> {
    const lists = this.get("changes", c.changes);
    return {
      made: this.items(c.drawable, lists.made, lists.madeCount),
      changed: this.items(c.drawable, lists.changed, lists.changedCount),
      moved: this.items(c.drawable, lists.moved, lists.movedCount),
      removed: this.items(c.drawable, lists.removed, lists.removedCount),
    };
  }

  aftermath(): Aftermath {
    const found = this.get("aftermath", c.aftermath);
    return {
      bits: new Float32Array(this.copyOut(found.bits, found.bitCount * c.bit.size).buffer),
      puffs: new Float32Array(this.copyOut(found.puffs, found.puffCount * c.puff.size).buffer),
      scorches: this.items(c.scorch, found.scorches, found.scorchCount),
      isAstir: found.isAstir !== 0,
    };
  }

  skyLight(low: c.Vec3, high: c.Vec3): SkyLight {
    const corners = this.put(array(c.vec3, 2), [low, high]);
    const found = this.get("sky_light", c.skyLight, corners, corners + c.vec3.size);
    const cells = found.width * found.depth * found.height;
    return { ...found, light: this.copyOut(found.light, 2 * cells), walls: this.copyOut(found.walls, 4 * cells) };
  }

  entities(): Entity[] {
    return this.list("entities", c.entity).map((entity) => ({
      ...entity,
      properties: new Map(this.items(c.property, entity.properties, entity.propertyCount).map((own) => [own.name, own])),
    }));
  }

  /** Null if the level has none. */
  challenge(): Challenge | null {
    const found = this.get("challenge", c.challenge);
    const more = this.get("briefing", c.briefing);
    if (found.goalCount === 0) {
      return null;
    }
    return {
      ...found,
      ...more,
      goals: this.items(c.finding, found.goals, found.goalCount),
      spare: this.items(c.finding, found.spare, found.spareCount),
      hints: this.items(text, more.hints, more.hintCount),
      toolsGiven: [...found.toolsGiven, more.torchesGiven],
      toolsLeft: [...found.toolsLeft, more.torchesLeft],
    };
  }

  /** The memory may grow in any call, so a view of it must not be kept. */
  private get memory(): DataView {
    return new DataView(this.runtime.HEAPU8.buffer);
  }

  private call(name: string, ...values: Argument[]): number {
    const exported = this.runtime[`_${name}`];
    if (!exported) {
      throw new TypeError(name);
    }
    return exported(...values);
  }

  private check(status: c.Status): void {
    if (status !== c.Status.Ok) {
      throw new WorldError(status, textAt(this.memory, this.call("corbel_last_error")));
    }
  }

  private run(name: string, ...values: Argument[]): void {
    this.check(this.call(`corbel_world_${name}`, this.world, ...values));
  }

  private copyIn(bytes: Uint8Array): number {
    const address = this.call("malloc", bytes.length + 1);
    this.runtime.HEAPU8.set(bytes, address);
    return address;
  }

  private copyOut(address: number, size: number): Uint8Array {
    return this.runtime.HEAPU8.slice(address, address + size);
  }

  private imageData({ pixels, width, height }: ValueOf<typeof c.image>): Pixels {
    return { pixels: this.copyOut(pixels, 4 * width * height), width, height };
  }

  private runWith(name: string, bytes: Uint8Array): void {
    const data = this.copyIn(bytes);
    try {
      this.run(name, data, bytes.length);
    } finally {
      this.call("free", data);
    }
  }

  private put<T>(layout: Layout<T>, value: T): number {
    layout.write(this.memory, this.input, value);
    return this.input;
  }

  private get<T>(name: string, layout: Layout<T>, ...values: Argument[]): T {
    this.run(name, ...values, this.output);
    return layout.read(this.memory, this.output);
  }

  private items<T>(layout: Layout<T>, first: number, count: number): T[] {
    return array(layout, count).read(this.memory, first);
  }

  private list<T>(name: string, layout: Layout<T>, ...values: Argument[]): T[] {
    this.run(name, ...values, this.output, this.output + 4);
    return this.items(layout, u32.read(this.memory, this.output), u32.read(this.memory, this.output + 4));
  }

  private meshData(mesh: ValueOf<typeof c.mesh>): MeshData {
    const { buffer } = this.runtime.HEAPU8;
    return {
      vertices: new Float32Array(buffer, mesh.vertices, mesh.vertexCount * c.FLOATS_PER_VERTEX).slice(),
      indices: new Uint32Array(buffer, mesh.indices, mesh.indexCount).slice(),
      submeshes: this.items(c.submesh, mesh.submeshes, mesh.submeshCount),
      plants: this.items(c.plant, mesh.plants, mesh.plantCount),
    };
  }
}
