import * as THREE from "three";
import { EventType, STEPS_PER_SECOND, type WorldEvent } from "./structs";

const MOST_PUFFS = 500;
const SOIL = 0x9a8668;

interface Puff {
  at: THREE.Vector3;
  velocity: THREE.Vector3;
  color: THREE.Color;
  size: number;
  bornIn: number;
  frames: number;
}

/** Puffs of dust. Each follows from its age alone, so they rewind with the world. */
export class Dust {
  private puffs: Puff[] = [];
  private readonly mesh: THREE.InstancedMesh;
  private readonly opacity = new THREE.InstancedBufferAttribute(new Float32Array(MOST_PUFFS), 1);

  constructor(scene: THREE.Scene, private readonly colors: number[], private readonly daylight: THREE.Color) {
    const material = new THREE.ShaderMaterial({
      transparent: true,
      depthWrite: false,
      vertexShader: `attribute float opacity;
        varying vec4 color;
        varying vec2 place;
        void main() {
          color = vec4(sqrt(instanceColor), opacity);
          place = position.xy;
          gl_Position = projectionMatrix * (viewMatrix * instanceMatrix[3] + vec4(place * instanceMatrix[0][0], 0.0, 0.0));
        }`,
      fragmentShader: `varying vec4 color;
        varying vec2 place;
        void main() { gl_FragColor = vec4(color.rgb, color.a * (1.0 - smoothstep(0.1, 1.0, length(place)))); }`,
    });
    this.mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(2, 2).setAttribute("opacity", this.opacity), material, MOST_PUFFS);
    this.mesh.setColorAt(0, new THREE.Color());
    this.mesh.frustumCulled = false;
    scene.add(this.mesh);
  }

  /** `frame` is the one that the events led to. */
  raise(events: WorldEvent[], frame: number): void {
    this.puffs = this.puffs.filter((puff) => puff.bornIn < frame);
    for (const event of events) {
      const color = new THREE.Color(this.colors[event.material] ?? SOIL).lerp(new THREE.Color(0xd8d0c4), 0.6).multiply(this.daylight);
      if (event.type === EventType.Blast) {
        this.add(event, frame, 10, new THREE.Color(2, 0.9, 0.25), 0.8 * event.size, 0.4);
        this.add(event, frame, 12, color, event.size, 2.5);
      } else if (event.type === EventType.Broken || event.type === EventType.Dug) {
        this.add(event, frame, 1, color, event.size, 1.6);
      } else if (event.type === EventType.Impact && event.energy > 5000) {
        this.add(event, frame, 1, color, Math.min(3.5, Math.cbrt(event.energy) / 30), 3);
      }
    }
    this.puffs = this.puffs.slice(-MOST_PUFFS);
  }

  isInTheAir(frame: number): boolean {
    return this.puffs.some((puff) => puff.bornIn <= frame && frame < puff.bornIn + puff.frames);
  }

  show(frame: number): void {
    const matrix = new THREE.Matrix4();
    let count = 0;
    for (const { at, velocity, color, size, bornIn, frames } of this.puffs) {
      const age = (frame - bornIn) / frames;
      if (age >= 0 && age < 1) {
        const spread = 1 - (1 - age) ** 3;
        matrix.makeScale(size * (0.5 + spread), 1, 1).setPosition(at.clone().addScaledVector(velocity, spread));
        this.mesh.setMatrixAt(count, matrix);
        this.mesh.setColorAt(count, color);
        this.opacity.setX(count++, 0.45 * (1 - age) ** 1.5);
      }
    }
    this.mesh.count = count;
    for (const attribute of [this.mesh.instanceMatrix, this.mesh.instanceColor, this.opacity]) {
      Object.assign(attribute ?? {}, { needsUpdate: true });
    }
  }

  private add({ at }: WorldEvent, bornIn: number, count: number, color: THREE.Color, size: number, seconds: number): void {
    for (let made = 0; made < count; ++made) {
      const velocity = new THREE.Vector3().randomDirection().add({ x: 0, y: 0.6, z: 0 }).multiplyScalar(size);
      this.puffs.push({ at: new THREE.Vector3().copy(at), velocity, color, size, bornIn, frames: seconds * STEPS_PER_SECOND });
    }
  }
}
