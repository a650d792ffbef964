import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { place } from "./drawables";
import type { Shading } from "./shading";
import { RiggingKind } from "./structs";
import { vectorOf } from "./view";
import type { Entity, World } from "./world";

/** Each light costs every pixel some time, so only the nearest shine. */
const MOST_LIGHTS = 12;

const numberOf = (entity: Entity, name: string): number => entity.properties.get(name)?.number ?? 0;
const textOf = (entity: Entity, name: string): string => entity.properties.get(name)?.text.trim() ?? "";

const rod = new THREE.CylinderGeometry(0.045, 0.045, 1, 6).rotateX(Math.PI / 2);
const hemp = new THREE.MeshLambertMaterial({ color: 0xb89c68 });
const steel = new THREE.MeshLambertMaterial({ color: 0x30323a });
const chargeShape = new THREE.BoxGeometry(0.38, 0.5, 0.38);
const chargePaint = new THREE.MeshLambertMaterial({ color: 0xc8281e, emissive: 0x601008 });

function signOf(entity: Entity): THREE.Object3D {
  const linePixels = 64;
  const lines = textOf(entity, "text").split("\n").slice(0, 32);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const font = `bold ${0.7 * linePixels}px sans-serif`;
  pen.font = font;
  canvas.width = Math.min(4096, Math.max(...lines.map((line) => pen.measureText(line).width)) + linePixels / 2);
  canvas.height = lines.length * linePixels;
  pen.fillStyle = "#3a2a1a";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { font, fillStyle: textOf(entity, "color"), textAlign: "center", textBaseline: "middle" });
  lines.forEach((line, index) => pen.fillText(line, canvas.width / 2, (index + 0.5) * linePixels, canvas.width));
  const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
  const face = new THREE.MeshLambertMaterial({ map, emissiveMap: map, emissive: 0x555555 });
  const metres = numberOf(entity, "height") / linePixels;
  return new THREE.Mesh(new THREE.BoxGeometry(canvas.width * metres, canvas.height * metres, 0.08), [hemp, hemp, hemp, hemp, face, face]);
}

/** The level's lamps, signs, props and charges, and the ropes and cables. */
export class Things {
  private readonly objects: (THREE.Object3D | null)[] = [];
  private readonly lights: THREE.PointLight[] = [];
  private readonly rigging = new THREE.Group();
  private entities: Entity[] = [];

  constructor(private readonly world: World, private readonly scene: THREE.Scene, private readonly shading: Shading) {}

  /** Whether any of the level's own has yet to go off. */
  get hasCharges(): boolean {
    return this.entities.some(({ type, isThere }) => type === "charge" && isThere);
  }

  async load(files: Map<string, Uint8Array>): Promise<void> {
    const props = new Map<string, THREE.Object3D>();
    for (const [name, bytes] of files) {
      if (name.endsWith(".glb")) {
        const { scene } = await new GLTFLoader().parseAsync(bytes.slice().buffer, "");
        scene.traverse((part) => {
          Object.assign(part, { castShadow: true, receiveShadow: true });
          if (part instanceof THREE.Mesh && part.material instanceof THREE.MeshStandardMaterial) {
            this.shading.applyTo(part.material, "LOOSE");
          }
        });
        props.set(name, scene);
      }
    }
    for (const entity of this.world.entities()) {
      this.objects.push(this.objectOf(entity, props));
      if (entity.type === "light" && this.lights.length < MOST_LIGHTS) {
        this.lights.push(new THREE.PointLight());
      }
    }
    [this.rigging, ...this.lights, ...this.objects].forEach((object) => object && this.scene.add(object));
  }

  /** After the world has changed. */
  follow(): void {
    this.entities = this.world.entities();
    this.entities.forEach(({ pose, isThere, type }, index) => {
      const object = this.objects[index];
      if (object) {
        // A lantern hangs upright, wherever its light is aimed.
        place(object, type === "light" ? { ...pose, rotation: new THREE.Quaternion() } : pose);
        object.visible = isThere !== 0;
      }
    });
    this.rigging.clear();
    for (const { from, to, length, kind } of this.world.rigging()) {
      if (kind === RiggingKind.StuckCharge) {
        this.rigging.add(new THREE.Mesh(chargeShape, chargePaint).translateOnAxis(vectorOf(from), 1));
      } else {
        this.addRope(vectorOf(from), vectorOf(to), length, kind === RiggingKind.Rope ? hemp : steel);
      }
    }
  }

  lightAround(focus: THREE.Vector3): void {
    const away = (entity: Entity): number => focus.distanceToSquared(vectorOf(entity.pose.position));
    const lamps = this.entities.filter(({ type, isThere }) => type === "light" && isThere).sort((a, b) => away(a) - away(b));
    this.lights.forEach((light, index) => {
      const lamp = lamps[index];
      light.intensity = 0;
      if (lamp) {
        light.position.copy(lamp.pose.position);
        light.color.set(textOf(lamp, "color"));
        // It fades more gently than a real lamp, as the editor's do.
        Object.assign(light, { distance: numberOf(lamp, "range"), decay: 0.8, intensity: 5 * numberOf(lamp, "intensity") });
      }
    });
  }

  private objectOf(entity: Entity, props: Map<string, THREE.Object3D>): THREE.Object3D | null {
    switch (entity.type) {
      case "light":
        return new THREE.Mesh(new THREE.BoxGeometry(0.22, 0.32, 0.22), new THREE.MeshBasicMaterial({ color: new THREE.Color(textOf(entity, "color")).multiplyScalar(2.5) }));
      case "sign":
        return signOf(entity);
      case "charge":
        return new THREE.Mesh(chargeShape, chargePaint);
      case "prop": {
        const prop = props.get(textOf(entity, "mesh"))?.clone();
        prop?.scale.setScalar(numberOf(entity, "scale"));
        return prop ?? null;
      }
      default:
        return null;
    }
  }

  /** A slack rope hangs in about the parabola that has its length. */
  private addRope(from: THREE.Vector3, to: THREE.Vector3, length: number, material: THREE.Material): void {
    const slack = Math.max(0, length - from.distanceTo(to));
    const sag = Math.max(Math.sqrt((3 * from.distanceTo(to) * slack) / 8), slack / 2);
    const segments = slack > 0.01 ? 10 : 1;
    const pointAt = (share: number): THREE.Vector3 => from.clone().lerp(to, share).sub({ x: 0, y: 4 * sag * share * (1 - share), z: 0 });
    for (let index = 0; index < segments; ++index) {
      const [start, end] = [pointAt(index / segments), pointAt((index + 1) / segments)];
      const segment = new THREE.Mesh(rod, material);
      segment.position.lerpVectors(start, end, 0.5);
      segment.lookAt(end);
      segment.scale.z = start.distanceTo(end);
      this.rigging.add(segment);
    }
  }
}
