import * as THREE from "three";
import { language, tr } from "./strings";
import type { Ray } from "./structs";
import { GEAR, type Tool } from "./tools";
import type { Volley, World } from "./world";

/** A red dot with a charge's number, and its delay beside it. It keeps its size on the screen, and shows through walls. */
function badgeOf(number: number, delay: number): THREE.SpriteMaterial {
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 64 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const text = delay > 0 ? tr("{0} s", delay.toLocaleString(language)) : "";
  Object.assign(pen, { font: "bold 34px sans-serif", textBaseline: "middle", lineWidth: 7, strokeStyle: "#161324", fillStyle: "#fde68a" });
  pen.strokeText(text, 196, 34);
  pen.fillText(text, 196, 34);
  Object.assign(pen, { strokeStyle: "#ffffff", fillStyle: "#ef2d20" });
  pen.arc(160, 32, 25, 0, 2 * Math.PI);
  pen.stroke();
  pen.fill();
  Object.assign(pen, { fillStyle: "#ffffff", textAlign: "center" }).fillText(String(number), 160, 34, 44);
  const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
  return new THREE.SpriteMaterial({ map, depthTest: false, sizeAttenuation: false, toneMapped: false });
}

/** What helps a player to plan: where the tool would act, and where the charges are. */
export class Marks {
  readonly aim = new THREE.Mesh(new THREE.SphereGeometry(), new THREE.MeshBasicMaterial({ color: 0xffe14d, transparent: true, depthWrite: false }));
  readonly charges = Object.assign(new THREE.Group(), { renderOrder: 2 });
  private readonly badges = new Map<string, THREE.SpriteMaterial>();

  constructor(private readonly world: World, scene: THREE.Scene) {
    scene.add(Object.assign(this.aim, { visible: false }), this.charges);
  }

  showCharges({ charges }: Volley): void {
    this.charges.clear();
    for (const [index, { at, delay }] of [...charges.entries()].filter(([, { isPrimed }]) => isPrimed)) {
      const badge = this.badges.get(`${index} ${delay}`) ?? badgeOf(index + 1, delay);
      this.badges.set(`${index} ${delay}`, badge);
      const sprite = new THREE.Sprite(badge);
      sprite.position.copy(at);
      sprite.scale.set(0.225, 0.045, 1);
      this.charges.add(sprite);
    }
  }

  /** Returns whether the mark has changed. */
  showAim(tool: Tool | undefined, ray: Ray): boolean {
    const { aim } = this;
    const { at, radius } = tool && GEAR.includes(tool) ? this.world.aimMark(tool.id, ray) : { at: aim.position, radius: 0 };
    const isSame = radius > 0 ? aim.visible && aim.position.distanceTo(at) < 1e-3 : !aim.visible;
    aim.visible = radius > 0;
    aim.position.copy(at);
    aim.scale.setScalar(radius);
    // A large ball would hide what it is about to clear.
    aim.material.opacity = radius > 1.5 ? 0.2 : 0.85;
    return !isSame;
  }
}
