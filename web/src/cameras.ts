import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Environment } from "./structs";
import { vectorOf } from "./view";
import { Walking } from "./walking";
import type { World } from "./world";

const { degToRad, radToDeg } = THREE.MathUtils;

/** Moves the camera: around the level, or with the walker. */
export class Cameras {
  readonly orbit: OrbitControls;
  readonly walking: Walking;
  private readonly orbitPlace = new THREE.Vector3();
  /** What is looked at stays within this. */
  private readonly bounds: THREE.Box3;
  private readonly feet = new THREE.Vector3();

  constructor(private readonly camera: THREE.PerspectiveCamera, canvas: HTMLCanvasElement, private readonly world: World, private readonly environment: Environment) {
    this.walking = new Walking(canvas);
    this.orbit = Object.assign(new OrbitControls(camera, canvas), { maxPolarAngle: degToRad(95), minDistance: 2 });
    this.bounds = new THREE.Box3(vectorOf(environment.low), vectorOf(environment.high));
    const { center, radius } = this.bounds.getBoundingSphere(new THREE.Sphere());
    this.bounds.expandByVector(new THREE.Vector3(40, 10, 40));
    // A level is first seen from the side that its designer has players come from, or else from the sun's.
    const side = (environment.hasSpawn ? vectorOf(environment.spawn).sub(center) : vectorOf(environment.toSun)).setY(0).add({ x: 0, y: 0, z: 1e-6 });
    const halfView = Math.atan(Math.tan(degToRad(camera.fov / 2)) * Math.min(1, camera.aspect));
    const away = THREE.MathUtils.clamp(((radius > 25 || world.challenge() ? 0.9 : 1.45) * radius) / Math.tan(halfView), 15, 300);
    camera.position.copy(side.normalize().applyAxisAngle(camera.up, 0.35).setY(0.32).setLength(away)).add(center);
    this.orbit.target.copy(center);
    this.keepAboveGround();
    this.orbit.update();
    this.orbit.saveState();
    this.orbit.maxDistance = Math.max(3 * away, 100);
  }

  /** Back to where the level was first seen from, or to where the walker began. */
  goHome(): void {
    if (this.walking.isOn) {
      this.respawn();
    } else {
      this.orbit.reset();
    }
  }

  /** What is looked at, near which detail matters. */
  get focus(): THREE.Vector3 {
    return this.walking.isOn ? this.camera.position : this.orbit.target;
  }

  setWalking(isOn: boolean): void {
    this.walking.isOn = isOn;
    this.orbit.enabled = !isOn;
    if (isOn) {
      this.orbitPlace.copy(this.camera.position);
      this.respawn();
    } else {
      this.world.placeWalker(null);
      this.camera.position.copy(this.orbitPlace);
      this.orbit.update();
    }
  }

  respawn(): void {
    const { hasSpawn, spawn, spawnYaw } = this.environment;
    const feet = hasSpawn ? vectorOf(spawn) : this.groundUnder(this.orbitPlace.clone().lerp(this.orbit.target, 0.3));
    const back = feet.clone().sub(this.orbit.target);
    this.world.placeWalker(this.feet.copy(feet));
    Object.assign(this.walking, { yaw: hasSpawn ? spawnYaw : radToDeg(Math.atan2(back.x, back.z)), pitch: 0 });
  }

  /** Moves the walker on by one step, and returns whether it has acted on the world. In a replay or a watched plan it only looks on. */
  stepWalker(isWatched: boolean): boolean {
    const isRewound = isWatched || this.world.isRewound;
    const { feet, sight, actionCount } = this.world.walk({ ...this.walking.wish, defers: Number(isRewound) });
    this.feet.copy(feet);
    this.camera.position.copy(sight.origin);
    return actionCount > 0 && !isRewound;
  }

  /** After a replay, the world has the walker where it was then. This tells it where the walker is now, or that it has left. */
  rejoin(): void {
    this.world.placeWalker(this.walking.isOn ? this.feet : null);
  }

  update(): void {
    if (this.walking.isOn) {
      this.camera.rotation.set(degToRad(this.walking.pitch), degToRad(this.walking.yaw), 0, "YXZ");
    } else {
      const { target } = this.orbit;
      this.camera.position.sub(target).add(this.bounds.clampPoint(target, target));
      this.keepAboveGround();
      this.camera.lookAt(this.orbit.target);
    }
    this.camera.updateMatrixWorld();
  }

  private groundUnder({ x, y, z }: THREE.Vector3): THREE.Vector3 {
    const hit = this.world.castRay({ origin: { x, y: y + 150, z }, direction: { x: 0, y: -1, z: 0 } }, 600);
    return hit.isHit ? vectorOf(hit.point) : new THREE.Vector3(x, y, z);
  }

  private keepAboveGround(): void {
    const { position } = this.camera;
    // From above all ground, so that no depth is too deep to be found.
    const top = 1000;
    const hit = this.world.castRay({ origin: position.clone().setY(top), direction: { x: 0, y: -1, z: 0 } }, Math.max(top + 1 - position.y, 1));
    if (hit.isHit && hit.material < 0) {
      position.y = hit.point.y + 1;
    }
  }
}
