import * as THREE from "three";
import { Cameras } from "./cameras";
import { Carrier } from "./carrier";
import { Debris } from "./debris";
import { Drawables } from "./drawables";
import { Dust } from "./dust";
import { Hud } from "./hud";
import { Marks } from "./marks";
import { Shading } from "./shading";
import { Sound } from "./sound";
import { Strain } from "./strain";
import { RiggingKind, STEPS_PER_SECOND, type Environment } from "./structs";
import { Things } from "./things";
import { colorOf, vectorOf, View } from "./view";
import { WorldError, type Aftermath, type Challenge, type World } from "./world";

/** The world in time: it steps, rewinds, and is drawn whenever it or the camera has changed. */
export class Game {
  readonly view: View;
  readonly cameras: Cameras;
  readonly drawables: Drawables;
  readonly things: Things;
  readonly hud: Hud;
  readonly strain: Strain;
  readonly debris: Debris;
  readonly dust: Dust;
  readonly marks: Marks;
  /** Where the tool is aimed, from -1 to 1 across the picture. */
  readonly pointer = new THREE.Vector2();
  isAiming = false;
  isPaused = false;
  private readonly carrier: Carrier;
  private readonly shading: Shading;
  private readonly sound = new Sound();
  private readonly drawnFrom = new THREE.Matrix4();
  private aftermath: Aftermath;
  private challenge: Challenge | null;
  /** The run is that of a plan which the player was handed, and has not touched. */
  private isWatched = false;
  private hasActed = false;
  private isStale = true;
  private owedSteps = 0;
  private wasRewound = false;

  constructor(readonly world: World, canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    const environment: Environment = world.environment();
    this.view = new View(canvas, context, environment);
    this.cameras = new Cameras(this.view.camera, canvas, world, environment);
    this.shading = new Shading(world, colorOf(environment.fromAbove), colorOf(environment.fromBelow));
    this.drawables = new Drawables(world, this.view.scene, this.shading);
    this.things = new Things(world, this.view.scene, this.shading);
    this.debris = new Debris(world, this.view.scene, this.shading);
    this.dust = new Dust(world, this.view.scene, environment, this.shading);
    this.marks = new Marks(world, this.view.scene);
    this.carrier = new Carrier(world);
    this.aftermath = world.aftermath();
    this.strain = new Strain(world, this.view.scene);
    this.challenge = world.challenge();
    this.hud = new Hud(this.challenge);
    world.setViewer(this.cameras.focus);
  }

  get ray(): THREE.Ray {
    const caster = new THREE.Raycaster();
    caster.setFromCamera(this.pointer, this.view.camera);
    return caster.ray;
  }

  /** A challenge's own charges are not the player's to fire. */
  private get hasOwnCharges(): boolean {
    return !this.challenge && this.things.hasCharges;
  }

  private get hasStuckCharges(): boolean {
    return this.world.rigging().some(({ kind }) => kind === RiggingKind.StuckCharge);
  }

  /** Runs something that acts on the world, and tells the player if it cannot. */
  act(action: () => void): void {
    try {
      action();
      this.hasActed = true;
      this.isPaused = this.isWatched = false;
    } catch (error) {
      if (!(error instanceof WorldError)) {
        throw error;
      }
      this.hud.notify(error.message);
    }
  }

  /** Uses the chosen tool where the pointer is. A walker throws what it carries, and else that goes there. */
  useTool(): void {
    const { tool, delay, size } = this.hud;
    const isHolding = this.world.info().isHolding !== 0;
    this.carrier.aim(this.ray, isHolding);
    if (tool?.actionToward) {
      const action = tool.actionToward(this.ray.direction.setY(0).add({ x: 1e-6, y: 0, z: 0 }).normalize().toArray());
      this.act(() => this.world.actAs(action));
    } else if (tool && (!isHolding || this.cameras.walking.isOn)) {
      this.world.setToolSize(size);
      this.act(() => this.world.useTool(tool.id, this.ray, delay));
    }
  }

  /** Puts down what is carried. Else it fires the charges that the player has stuck on, or without any those of the level. */
  fire(): void {
    if (this.world.info().isHolding) {
      this.act(() => this.carrier.putDown());
    } else {
      this.act(() => (!this.hasStuckCharges && this.hasOwnCharges ? this.world.actAs({ do: "detonate" }) : this.world.fireCharges()));
    }
  }

  /** As `act`, for something that changes what was done, and may go back in time. */
  replan(change: () => void): void {
    this.act(change);
    this.wasRewound = true;
    this.invalidate();
  }

  tryAgain(): void {
    this.replan(() => this.world.tryAgain());
    if (this.cameras.walking.isOn) {
      this.cameras.respawn();
    }
  }

  /** It throws if the plan is refused. The walker leaves, since its weight would change the result. */
  watch(plan: Uint8Array): void {
    this.world.followPlan(plan);
    if (this.cameras.walking.isOn) {
      this.cameras.setWalking(false);
    }
    this.isWatched = true;
    this.isPaused = false;
    this.invalidate();
  }

  seek(frame: number): void {
    this.world.seek(frame);
    this.wasRewound = true;
    this.isPaused = true;
    this.invalidate();
  }

  restart(): void {
    this.seek(this.world.info().firstFrame);
    this.world.dropFuture();
    this.isPaused = this.isWatched = false;
    if (this.cameras.walking.isOn) {
      this.cameras.respawn();
    }
  }

  invalidate(): void {
    this.isStale = true;
  }

  advance(seconds: number): void {
    // A slow device gets slow motion, and never a frozen page.
    const longest = Math.min(Math.max(1000 * seconds, 20), 100);
    const deadline = performance.now() + longest;
    this.owedSteps += Math.min(seconds, 0.5) * STEPS_PER_SECOND;
    for (; this.owedSteps >= 1 && performance.now() < deadline; --this.owedSteps) {
      this.step();
    }
    this.owedSteps %= 1;
    this.cameras.update();
    this.world.setViewer(this.cameras.focus);
    this.draw(this.drawables.update(longest / 3), seconds);
  }

  /** Time stands still while nothing happens, so looking around costs neither the clock nor the battery. */
  private isBusy(): boolean {
    const { frame, lastFrame, scenarioFrames, isAtRest } = this.world.info();
    return this.hasActed || !isAtRest || frame < Math.max(1, lastFrame, scenarioFrames) || Boolean(this.challenge?.isClockRunning) || this.aftermath.isAstir;
  }

  private step(): void {
    if (this.isPaused) {
      return;
    }
    if (this.wasRewound && !this.world.isRewound && !this.isWatched) {
      this.wasRewound = false;
      this.cameras.rejoin();
    }
    if (this.cameras.walking.isOn && this.cameras.stepWalker(this.isWatched)) {
      this.hasActed = true;
    }
    if (!this.isBusy()) {
      return;
    }
    this.carry();
    this.world.step();
    this.sound.play(this.world.events());
    const { groundAcceleration, windVelocity } = this.world.forcing();
    this.sound.sustain(vectorOf(groundAcceleration).length(), vectorOf(windVelocity).length());
    this.hasActed = false;
    this.invalidate();
  }

  private carry(): void {
    const { isHolding, frame } = this.world.info();
    if (!isHolding || this.isWatched || this.world.isRewound) {
      return;
    }
    if (this.cameras.walking.isOn) {
      this.world.carry(this.ray);
    } else {
      this.carrier.step(frame);
    }
  }

  private draw(hasNewMeshes: boolean, seconds: number): void {
    const { camera } = this.view;
    if (this.isStale) {
      const info = this.world.info();
      this.challenge = this.world.challenge();
      this.things.follow();
      this.view.shake(vectorOf(this.world.forcing().groundAcceleration).multiplyScalar(this.isPaused ? 0 : 1));
      const volley = this.world.volley();
      this.marks.showCharges(volley);
      const hasCharges = this.hasStuckCharges || this.hasOwnCharges;
      this.strain.follow(info.frame, info.isAtRest !== 0 || this.isPaused);
      this.aftermath = this.world.aftermath();
      this.debris.show(this.aftermath.bits);
      this.shading.showScorches(this.aftermath.scorches, this.cameras.focus);
      const { challenge, isPaused, isWatched } = this;
      this.hud.show({ info, challenge, isPaused, isWalking: this.cameras.walking.isOn, isWatched, hasCharges, volley });
    }
    const isReaimed = this.marks.showAim(this.isAiming && !this.hud.tool?.actionToward ? this.hud.tool : undefined, this.ray);
    const isReshaded = this.shading.follow(this.cameras.focus, this.isPaused || !this.isBusy());
    const isAdapting = this.view.adaptTo(this.shading.exposureAt(camera.position), seconds);
    if (this.isStale || hasNewMeshes || isReaimed || isReshaded || isAdapting || !this.drawnFrom.equals(camera.matrixWorld)) {
      this.dust.show(this.aftermath.puffs, camera);
      this.things.lightAround(this.cameras.focus);
      this.view.draw(this.cameras.focus);
      this.drawnFrom.copy(camera.matrixWorld);
    }
    this.isStale = false;
  }
}
