import type * as THREE from "three";
import { Meshes } from "./meshes";
import type { Shading } from "./shading";
import { DrawableKind, type Drawable, type Pose } from "./structs";
import type { World } from "./world";

export function place(object: THREE.Object3D, { position, rotation }: Pose): void {
  object.position.copy(position);
  object.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
}

/** Keeps a mesh in the scene for each piece, region and chunk of terrain. */
export class Drawables {
  private readonly meshes: Meshes;
  private readonly shown = new Map<bigint, THREE.Mesh>();
  /** Terrain is meshed a little in each frame. It is swapped for the old once all is there, so that no hole shows. */
  private readonly waiting = new Map<bigint, Drawable>();
  private readonly arriving = new Set<bigint>();
  private leaving: THREE.Mesh[] = [];

  constructor(private readonly world: World, private readonly scene: THREE.Scene, shading: Shading) {
    this.meshes = new Meshes(world, shading);
  }

  /** The share of the wanted terrain that is meshed. */
  get progress(): number {
    return this.waiting.size === 0 ? 1 : this.arriving.size / (this.arriving.size + this.waiting.size);
  }

  /** Returns whether the picture has changed. */
  update(terrainMilliseconds: number): boolean {
    const { made, changed, moved, removed } = this.world.changes();
    [...removed, ...changed].forEach((drawable) => this.remove(drawable));
    for (const drawable of [...made, ...changed]) {
      if (drawable.kind === DrawableKind.Terrain) {
        this.waiting.set(drawable.id, drawable);
      } else {
        this.scene.add(this.make(drawable));
      }
    }
    for (const { id, pose } of moved) {
      const mesh = this.shown.get(id);
      if (mesh) {
        place(mesh, pose);
      }
    }
    return this.streamTerrain(terrainMilliseconds) || made.length + changed.length + moved.length + removed.length > 0;
  }

  private make(drawable: Drawable): THREE.Mesh {
    const mesh = this.meshes.make(drawable);
    place(mesh, drawable.pose);
    this.shown.set(drawable.id, mesh);
    return mesh;
  }

  private remove({ id, kind }: Drawable): void {
    const mesh = this.shown.get(id);
    this.shown.delete(id);
    this.waiting.delete(id);
    if (mesh && kind === DrawableKind.Terrain) {
      this.leaving.push(mesh);
    } else if (mesh) {
      this.meshes.dispose(mesh);
    }
  }

  private streamTerrain(milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    for (const [id, drawable] of this.waiting) {
      if (performance.now() > deadline) {
        return false;
      }
      this.make(drawable);
      this.waiting.delete(id);
      this.arriving.add(id);
    }
    const hasChanged = this.arriving.size + this.leaving.length > 0;
    for (const id of this.arriving) {
      const mesh = this.shown.get(id);
      if (mesh?.visible) {
        this.scene.add(mesh);
      }
    }
    this.leaving.forEach((mesh) => this.meshes.dispose(mesh));
    this.arriving.clear();
    this.leaving = [];
    return hasChanged;
  }
}
