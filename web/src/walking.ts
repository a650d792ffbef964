import * as THREE from "three";
import { element } from "./page";
import type { Walk } from "./structs";

const DEGREES_PER_PIXEL = { locked: 0.12, dragged: 0.25 };

/** What the keys, the mouse and the fingers ask of the walker. */
export class Walking {
  isOn = false;
  yaw = 0;
  pitch = 0;
  private readonly keys = new Set<string>();
  private readonly stick = new THREE.Vector2();

  constructor(canvas: HTMLCanvasElement) {
    addEventListener("keydown", (event) => {
      this.keys.add(event.code);
      if (this.isOn && event.code === "Space") {
        event.preventDefault();
      }
    });
    addEventListener("keyup", ({ code }) => this.keys.delete(code));
    addEventListener("blur", () => this.keys.clear());
    this.watchLooking(canvas);
    this.watchStick();
    element("jump").onpointerdown = (): unknown => this.keys.add("Space");
    element("jump").onpointerup = element("jump").onpointerleave = (): unknown => this.keys.delete("Space");
  }

  get wish(): Walk {
    const held = (...codes: string[]): number => Number(codes.some((code) => this.keys.has(code)));
    const clamped = (value: number): number => THREE.MathUtils.clamp(value, -1, 1);
    const x = clamped(held("KeyD", "ArrowRight") - held("KeyA", "ArrowLeft") + this.stick.x);
    const z = clamped(held("KeyW", "ArrowUp") - held("KeyS", "ArrowDown") - this.stick.y);
    const { yaw, pitch } = this;
    return { move: { x, y: held("Space"), z }, yaw, pitch, runs: held("ShiftLeft", "ShiftRight"), jumps: held("Space"), flies: 0, defers: 0 };
  }

  private watchLooking(canvas: HTMLCanvasElement): void {
    const last = new THREE.Vector2();
    canvas.addEventListener("pointerdown", ({ clientX, clientY }) => last.set(clientX, clientY));
    canvas.addEventListener("pointermove", ({ movementX, movementY, clientX, clientY, buttons }) => {
      if (document.pointerLockElement) {
        this.turn(movementX, movementY, DEGREES_PER_PIXEL.locked);
      } else if (this.isOn && buttons !== 0) {
        this.turn(clientX - last.x, clientY - last.y, DEGREES_PER_PIXEL.dragged);
      }
      last.set(clientX, clientY);
    });
  }

  private turn(x: number, y: number, degrees: number): void {
    this.yaw -= x * degrees;
    this.pitch = THREE.MathUtils.clamp(this.pitch - y * degrees, -88, 88);
  }

  private watchStick(): void {
    const pad = element("stick");
    const tilt = (x: number, y: number): void => {
      this.stick.set(x, y).clampLength(0, 1);
      // A resting thumb is never quite in the middle.
      this.stick.multiplyScalar(Number(this.stick.length() > 0.2));
      element("knob").style.translate = `${34 * this.stick.x}px ${34 * this.stick.y}px`;
    };
    pad.onpointerdown = pad.onpointermove = ({ offsetX, offsetY, buttons }): void => {
      if (buttons !== 0) {
        tilt((2 * offsetX) / pad.clientWidth - 1, (2 * offsetY) / pad.clientHeight - 1);
      }
    };
    pad.onpointerup = pad.onpointercancel = (): void => tilt(0, 0);
  }
}
