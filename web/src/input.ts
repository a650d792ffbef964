import * as THREE from "three";
import type { Game } from "./game";
import { element } from "./page";
import { tr } from "./strings";

/** A press that moves further than so many pixels turns the view, and uses no tool. */
const LONGEST_TAP = 8;

/** A press this soon after another, and in its place, is the rest of a double click. */
const DOUBLE_CLICK = { milliseconds: 600, pixels: 24 };

/** Returns a test for presses that were meant for a button, which the first click has made vanish. */
function watchForEchoes(canvas: HTMLCanvasElement): (press: PointerEvent) => boolean {
  let onHud: PointerEvent | null = null;
  const isEcho = ({ timeStamp, clientX, clientY }: PointerEvent): boolean =>
    onHud !== null &&
    timeStamp - onHud.timeStamp < DOUBLE_CLICK.milliseconds &&
    Math.hypot(clientX - onHud.clientX, clientY - onHud.clientY) < DOUBLE_CLICK.pixels;
  addEventListener("pointerdown", (press) => (onHud = press.target !== canvas || isEcho(press) ? press : null), { capture: true });
  return isEcho;
}

function lockPointer(canvas: HTMLCanvasElement): void {
  // A frame in another page may forbid it. Dragging then turns the view.
  Promise.resolve(canvas.requestPointerLock?.()).catch(() => undefined);
}

function connectPointer(game: Game, canvas: HTMLCanvasElement): void {
  const isEcho = watchForEchoes(canvas);
  let pressedAt: THREE.Vector2 | null = null;
  let canLock = false;
  const aim = ({ clientX, clientY }: PointerEvent): void => {
    game.isAiming = true;
    game.pointer.set((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight).multiplyScalar(document.pointerLockElement ? 0 : 1);
  };
  canvas.addEventListener("pointerleave", () => (game.isAiming = false));
  canvas.addEventListener("pointerdown", (event) => {
    aim(event);
    pressedAt = (event.isPrimary || game.cameras.walking.isOn) && !isEcho(event) ? new THREE.Vector2(event.clientX, event.clientY) : null;
  });
  canvas.addEventListener("pointermove", (event) => {
    aim(event);
    if (pressedAt && pressedAt.distanceTo(new THREE.Vector2(event.clientX, event.clientY)) > LONGEST_TAP) {
      pressedAt = null;
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    const isWalking = game.cameras.walking.isOn;
    const locks = isWalking && event.pointerType === "mouse" && !document.pointerLockElement;
    const isTap = pressedAt !== null && !game.hud.isPanelShown;
    aim(event);
    // The click that captures the mouse does nothing else.
    if (isTap && event.button === 0 && !(locks && canLock)) {
      game.useTool();
    }
    if (isTap && locks) {
      lockPointer(canvas);
    }
    pressedAt = null;
  });
  document.addEventListener("pointerlockchange", () => {
    canLock = true;
    document.body.classList.toggle("locked", document.pointerLockElement !== null);
  });
}

/** Connects the buttons, the keys and the pointer to the game. */
export function connectInput(game: Game, canvas: HTMLCanvasElement): void {
  const fire = (): void => game.fire();
  const togglePause = (): void => {
    game.isPaused = !game.isPaused;
    game.invalidate();
  };
  const toggleLoads = (): void => {
    element("loads").ariaPressed = String((game.strain.showsLoads = !game.strain.showsLoads));
    element("load-key").hidden = !game.strain.showsLoads;
    element("loads").blur();
    game.invalidate();
  };
  connectPointer(game, canvas);
  element("loads").onclick = toggleLoads;
  element("restart").onclick = (): void => game.restart();
  element("again").onclick = (): void => game.tryAgain();
  const back = (): void => game.replan(() => game.world.takeBack());
  element("back").onclick = back;
  game.hud.strip.onRetime = (charge, delay): void => game.replan(() => game.world.retimeCharge(charge, delay));
  game.hud.strip.onRemove = (charge): void => game.replan(() => game.world.removeCharge(charge));
  const home = (): void => game.cameras.goHome();
  element("home").onclick = home;
  element("fire").onclick = fire;
  element("pause").onclick = togglePause;
  element("frame").oninput = (): void => game.seek(element<HTMLInputElement>("frame").valueAsNumber);
  element("walk").onclick = (): void => {
    game.cameras.setWalking(!game.cameras.walking.isOn);
    game.isPaused = false;
    game.invalidate();
    element("walk").blur();
    if (game.cameras.walking.isOn && matchMedia("(pointer: fine)").matches) {
      game.hud.notify(tr("W, A, S and D walk, and Space jumps. Esc frees the mouse."));
      lockPointer(canvas);
    }
  };
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const commands: Record<string, () => void> = { f: fire, h: home, l: toggleLoads, v: toggleLoads, p: togglePause, r: () => game.restart(), z: back };
    if (ctrlKey || metaKey) {
      return;
    }
    commands[key.toLowerCase()]?.();
    if (/^\d$/.test(key)) {
      game.hud.choose((Number(key) + 9) % 10);
    }
  });
  // three.js sets its side up again, but a picture is only drawn when something has changed.
  canvas.addEventListener("webglcontextrestored", () => game.invalidate());
  addEventListener("resize", () => {
    game.view.resize();
    game.invalidate();
  });
}
