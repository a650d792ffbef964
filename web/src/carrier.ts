import * as THREE from "three";
import type { Ray } from "./structs";
import { vectorOf } from "./view";
import type { World } from "./world";

/** Each move is an action that is recorded, so they are kept few. They come to a walking pace. */
const PERIOD = 12;
const STRIDE = 0.8;
const HEIGHT = 0.6;

/** Without a walker, the hand takes its load to the place that was last clicked. */
export class Carrier {
  private readonly at = new THREE.Vector3();
  private readonly goal = new THREE.Vector3();

  constructor(private readonly world: World) {}

  /** `isHolding` is false for the click that picks a thing up. */
  aim(ray: Ray, isHolding: boolean): void {
    const { isHit, point } = this.world.castRay(ray, 600);
    if (isHit) {
      this.goal.copy(vectorOf(point)).y += HEIGHT;
      this.at.copy(isHolding ? this.at : vectorOf(point));
    }
  }

  step(frame: number): void {
    if (frame % PERIOD === 0 && this.at.distanceTo(this.goal) > 0.01) {
      this.at.add(this.goal.clone().sub(this.at).clampLength(0, STRIDE));
      this.act("carry");
    }
  }

  putDown(): void {
    this.act("release");
  }

  private act(use: string): void {
    this.world.actAs({ do: use, at: this.at.toArray().map((part) => Math.round(part * 100) / 100) });
  }
}
