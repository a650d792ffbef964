import * as THREE from "three";
import { place } from "./drawables";
import type { Box, Pose } from "./structs";

const cube = new THREE.BoxGeometry();

export function turnOf({ rotation: { x, y, z, w } }: Box): THREE.Quaternion {
  return new THREE.Quaternion(x, y, z, w);
}

/** Boxes of one material, as many as are needed. */
export class Boxes {
  private mesh: THREE.InstancedMesh;
  private readonly placed = new THREE.Object3D();

  constructor(private readonly scene: THREE.Scene, private readonly material: THREE.Material) {
    this.mesh = new THREE.InstancedMesh(cube, material, 0);
  }

  get count(): number {
    return this.mesh.count;
  }

  show(boxes: { pose: Pose; size: THREE.Vector3; color?: THREE.Color }[]): void {
    if (boxes.length > this.mesh.instanceMatrix.count) {
      this.mesh.removeFromParent().dispose();
      this.mesh = Object.assign(new THREE.InstancedMesh(cube, this.material, 2 * boxes.length), { frustumCulled: false });
      this.scene.add(this.mesh);
    }
    boxes.forEach(({ pose, size, color }, index) => {
      place(this.placed, pose);
      this.placed.scale.copy(size);
      this.placed.updateMatrix();
      this.mesh.setMatrixAt(index, this.placed.matrix);
      if (color) {
        this.mesh.setColorAt(index, color);
      }
    });
    this.mesh.count = boxes.length;
    for (const attribute of [this.mesh.instanceMatrix, this.mesh.instanceColor]) {
      Object.assign(attribute ?? {}, { needsUpdate: true });
    }
  }
}
