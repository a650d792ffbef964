import * as THREE from "three";
import { wordOf } from "./layout";
import { geometryOf } from "./meshes";
import type { Shading } from "./shading";
import { bit, BIT_MODELS } from "./structs";
import type { World } from "./world";

const WORDS = bit.size / 4;
const [POSITION, ROTATION, SCALE, TINT, MODEL] = [wordOf(bit, "position"), wordOf(bit, "rotation"), wordOf(bit, "scale"), wordOf(bit, "tint"), wordOf(bit, "model")];

/** Bricks, chips, splinters and shards. All of one model take one call. */
export class Debris {
  private readonly meshes: THREE.InstancedMesh[];

  constructor(world: World, private readonly scene: THREE.Scene, shading: Shading) {
    const material = shading.applyTo(new THREE.MeshLambertMaterial({ vertexColors: true }), "LOOSE", true);
    this.meshes = Array.from({ length: BIT_MODELS }, (_, model) => new THREE.InstancedMesh(geometryOf(world.bitMesh(model)), material, 0));
  }

  get count(): number {
    return this.meshes.reduce((sum, { count }) => sum + count, 0);
  }

  show(bits: Float32Array): void {
    const words = new Int32Array(bits.buffer);
    const [position, rotation, scale] = [new THREE.Vector3(), new THREE.Quaternion(), new THREE.Vector3()];
    const [matrix, tint] = [new THREE.Matrix4(), new THREE.Color()];
    let end = 0;
    this.meshes.forEach((_, model) => {
      const first = end;
      while (words[end + MODEL] === model) {
        end += WORDS;
      }
      const mesh = this.meshFor(model, (end - first) / WORDS);
      for (let index = 0, at = first; at < end; ++index, at += WORDS) {
        mesh.setMatrixAt(index, matrix.compose(position.fromArray(bits, at + POSITION), rotation.fromArray(bits, at + ROTATION), scale.fromArray(bits, at + SCALE)));
        mesh.setColorAt(index, tint.fromArray(bits, at + TINT));
      }
      for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
        Object.assign(attribute ?? {}, { needsUpdate: true });
      }
    });
  }

  private meshFor(model: number, count: number): THREE.InstancedMesh {
    let mesh = this.meshes[model] as THREE.InstancedMesh;
    if (count > mesh.instanceMatrix.count) {
      mesh.removeFromParent().dispose();
      mesh = this.meshes[model] = new THREE.InstancedMesh(mesh.geometry, mesh.material, 2 * count);
      this.scene.add(Object.assign(mesh, { frustumCulled: false, castShadow: true, receiveShadow: true }));
    }
    return Object.assign(mesh, { count });
  }
}
