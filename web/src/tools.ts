import type * as THREE from "three";
import { tr, type Text } from "./strings";
import { Status, type Vec3 } from "./structs";
import { WorldError, type World } from "./world";

export interface Tool {
  name: Text;
  /** Its number in the runtime, if a challenge can count it. */
  gear?: number;
}

export const GEAR: Tool[] = (["Sledgehammer", "Charge", "Launcher", "Winch", "Wrecking ball", "Prop", "Plank", "Hand"] as const).map(
  (name, gear) => ({ name, gear }),
);
export const FREE_TOOLS: Tool[] = [{ name: "Blast" }, { name: "Throw" }, ...GEAR, { name: "Dig" }];

const triple = ({ x, y, z }: Vec3): number[] => [x, y, z];

/** Turns a tool and a ray into the actions of Play mode. Each throws a WorldError that says why it cannot. */
export class Tools {
  /** How far along the ray the hand holds its piece. */
  private armLength = 0;

  constructor(private readonly world: World) {}

  use({ name, gear }: Tool, ray: THREE.Ray, isWalking: boolean, delay: number): void {
    if (this.world.info().isHolding) {
      this.world.actAs({ do: "release", at: triple(this.handPlace(ray)), direction: triple(ray.direction) });
    } else if (gear !== undefined) {
      const action = this.world.aimTool(gear, ray);
      this.world.act({ ...action, delay });
      this.armLength = isWalking ? 1.8 : ray.origin.distanceTo(action.at);
    } else if (name === "Throw") {
      this.throwBall(ray);
    } else {
      const at = triple(this.target(ray, isWalking ? 12 : 600));
      const action = name === "Blast" ? { do: "blast", at, radius: 2.5, strength: 120 } : { do: "dig", at, radius: 2.5 };
      // Asking costs as much as acting, so it is only done where a miss would lose something.
      if (this.world.isRewound && !this.world.wouldAct(action)) {
        throw new WorldError(Status.Refused, tr("There is nothing within reach there"));
      }
      this.world.actAs(action);
    }
  }

  carry(ray: THREE.Ray): void {
    this.world.actAs({ do: "carry", at: triple(this.handPlace(ray)) });
  }

  fireCharges(): void {
    const action = { do: "detonate", name: "stuck" };
    if (!this.world.wouldAct(action)) {
      throw new WorldError(Status.Refused, tr("There is no charge to fire"));
    }
    this.world.actAs(action);
  }

  private handPlace(ray: THREE.Ray): Vec3 {
    return ray.at(this.armLength, ray.origin.clone());
  }

  private target(ray: THREE.Ray, reach: number): Vec3 {
    const hit = this.world.castRay(ray, reach);
    if (!hit.isHit) {
      throw new WorldError(Status.Refused, tr("There is nothing within reach there"));
    }
    return hit.point;
  }

  /** From a distant camera a ball would fall short, so it sets out near its target. */
  private throwBall(ray: THREE.Ray): void {
    const speed = 35;
    const longestFlight = 12;
    const at = ray.at(Math.max(2, this.world.castRay(ray, 600).distance - longestFlight), ray.origin.clone());
    const velocity = ray.direction.clone().multiplyScalar(speed);
    this.world.actAs({ do: "throw", at: triple(at), velocity: triple(velocity), material: "steel", size: 1, shape: "ball", ploughs: true });
  }
}
