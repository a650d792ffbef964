import * as THREE from "three";
import { Boxes, turnOf } from "./boxes";
import { place } from "./drawables";
import { textureOf } from "./shading";
import { Picture, type Box, type Pose } from "./structs";
import type { World } from "./world";

/** Where the grades of the editor's load overlay begin, with their colours. */
export const GRADES = ([[0, 0x3f4fb0], [0.1, 0x2f93cc], [0.25, 0x35b7a0], [0.5, 0xb5dd4a], [0.75, 0xfff3a0], [1, 0xff3b1f]] as const).map(([from, color]) => ({
  from,
  color: new THREE.Color(color),
}));

/** Solving every piece takes longer than a step, so loads are found only once in so many frames while things move. */
const LOAD_PERIOD = 15;

/** How far marks stand out of the blocks that they are on, and how wide a crack is drawn. Both are in metres. */
const PROUD = 0.02;
const CRACK_WIDTH = 0.05;

/** Most blocks of a smaller piece have broken faces, which marks would stand out of. */
const FEWEST_MARKED_BLOCKS = 150;

/** Less damage than this is not drawn. */
const LEAST_DAMAGE = 0.15;

/** A web of cracks, which has spread as far as the red of its instance's colour says. */
function damageMaterial(world: World): THREE.Material {
  return new THREE.ShaderMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: { cracks: { value: textureOf(world.image(Picture.Cracks)) } },
    vertexShader: `varying vec3 placeAndDamage;
      void main() {
        vec3 local = position * vec3(length(instanceMatrix[0]), length(instanceMatrix[1]), length(instanceMatrix[2]));
        placeAndDamage = vec3(abs(normal.y) > 0.5 ? local.xz : vec2(local.x + local.z, local.y), instanceColor.r);
        placeAndDamage.xy += 57.0 * instanceColor.r;
        gl_Position = projectionMatrix * viewMatrix * instanceMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `uniform sampler2D cracks;
      varying vec3 placeAndDamage;
      void main() {
        float reach = 0.2 + 0.6 * placeAndDamage.z - texture2D(cracks, placeAndDamage.xy).r;
        gl_FragColor = vec4(0.06, 0.04, 0.08, 0.85 * smoothstep(0.0, 0.15, reach));
      }`,
  });
}

/** Draws the simulation's cracks, damage and bends, and on request tints every block by its load. */
export class Strain {
  showsLoads = false;
  readonly cracks: Boxes;
  readonly damage: Boxes;
  readonly loads: Boxes;
  readonly bends: Boxes;
  /** Each box is in the axes of its piece, so that it goes along until the next solve. */
  private solved: { frame: number; boxes: Box[] } | null = null;

  constructor(private readonly world: World, scene: THREE.Scene) {
    this.cracks = new Boxes(scene, new THREE.MeshBasicMaterial({ color: 0x14100c }));
    this.damage = new Boxes(scene, damageMaterial(world));
    this.bends = new Boxes(scene, new THREE.MeshLambertMaterial());
    this.loads = new Boxes(scene, new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.6, depthWrite: false }));
  }

  /** After the world has changed. */
  follow(frame: number, isStill: boolean): void {
    const sizes = new Map([[0n, Infinity]]);
    const isMarked = ({ piece }: { piece: bigint }): boolean => {
      const blocks = sizes.get(piece) ?? this.world.piece(piece).blocks;
      sizes.set(piece, blocks);
      return blocks >= FEWEST_MARKED_BLOCKS;
    };
    this.cracks.show(
      this.world.cracks().filter(isMarked).map(({ pose, size }) => ({
        pose,
        size: new THREE.Vector3(...[size.x, size.y, size.z].map((side) => (side > 0 ? side + PROUD : CRACK_WIDTH))),
      })),
    );
    this.damage.show(
      this.world.damagedBoxes(LEAST_DAMAGE).filter(({ block }) => isMarked(block)).map((box) => ({
        pose: { position: box.block.centre, rotation: box.rotation },
        size: new THREE.Vector3().copy(box.extent).addScalar(PROUD),
        color: new THREE.Color(box.block.damage, 0, 0),
      })),
    );
    const bends = this.world.bends();
    const materials = bends.length > 0 ? this.world.materials() : [];
    this.bends.show(
      bends.map((box) => ({
        pose: { position: box.block.centre, rotation: box.rotation },
        size: new THREE.Vector3().copy(box.extent),
        color: new THREE.Color(materials[box.block.material]?.color),
      })),
    );
    this.loads.show(this.showsLoads ? this.loadedBlocks(frame, isStill) : []);
  }

  private loadedBlocks(frame: number, isStill: boolean): { pose: Pose; size: THREE.Vector3; color?: THREE.Color }[] {
    const frames = new Map([[0n, new THREE.Object3D()]]);
    for (const id of this.world.pieces()) {
      const object = new THREE.Object3D();
      place(object, this.world.piece(id).pose);
      frames.set(id, object);
    }
    if (!this.solved || Math.abs(frame - this.solved.frame) >= (isStill ? 1 : LOAD_PERIOD)) {
      const local = (box: Box): Box => {
        const holder = frames.get(box.block.piece) ?? new THREE.Object3D();
        const centre = holder.worldToLocal(new THREE.Vector3().copy(box.block.centre));
        return { ...box, block: { ...box.block, centre }, rotation: holder.quaternion.clone().invert().multiply(turnOf(box)) };
      };
      this.solved = { frame, boxes: this.world.loadedBoxes(0).map(local) };
    }
    return this.solved.boxes.flatMap((box) => {
      const { piece, centre, load } = box.block;
      const holder = frames.get(piece);
      if (!holder) {
        return [];
      }
      const pose = { position: holder.localToWorld(new THREE.Vector3().copy(centre)), rotation: turnOf(box).premultiply(holder.quaternion) };
      return { pose, size: new THREE.Vector3().copy(box.extent).addScalar(PROUD), color: GRADES.filter(({ from }) => load >= from).at(-1)?.color };
    });
  }
}
