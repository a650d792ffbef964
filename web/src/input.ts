import * as THREE from "three";
import type { Game } from "./game";
import { element } from "./page";
import { tr } from "./strings";

/** A press that moves further than so many pixels turns the view, and uses no tool. */
const LONGEST_TAP = 8;

function lockPointer(canvas: HTMLCanvasElement): void {
  // A frame in another page may forbid it. Dragging then turns the view.
  Promise.resolve(canvas.requestPointerLock?.()).catch(() => undefined);
}

function connectPointer(game: Game, canvas: HTMLCanvasElement): void {
  let pressedAt: THREE.Vector2 | null = null;
  const aim = ({ clientX, clientY }: PointerEvent): void => {
    game.pointer.set((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight).multiplyScalar(document.pointerLockElement ? 0 : 1);
  };
  canvas.addEventListener("pointerdown", (event) => {
    pressedAt = event.isPrimary || game.cameras.walking.isOn ? new THREE.Vector2(event.clientX, event.clientY) : null;
  });
  canvas.addEventListener("pointermove", (event) => {
    aim(event);
    if (pressedAt && pressedAt.distanceTo(new THREE.Vector2(event.clientX, event.clientY)) > LONGEST_TAP) {
      pressedAt = null;
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    const { tool, delay } = game.hud;
    const isWalking = game.cameras.walking.isOn;
    aim(event);
    if (pressedAt && event.button === 0 && tool) {
      game.act(() => game.tools.use(tool, game.ray, isWalking, delay));
    }
    if (pressedAt && isWalking && event.pointerType === "mouse" && !document.pointerLockElement) {
      lockPointer(canvas);
    }
    pressedAt = null;
  });
  document.addEventListener("pointerlockchange", () => document.body.classList.toggle("locked", document.pointerLockElement !== null));
}

/** Connects the buttons, the keys and the pointer to the game. */
export function connectInput(game: Game, canvas: HTMLCanvasElement): void {
  const fire = (): void => game.act(() => game.tools.fireCharges());
  const togglePause = (): void => {
    game.isPaused = !game.isPaused;
    game.invalidate();
  };
  connectPointer(game, canvas);
  element("restart").onclick = element("again").onclick = (): void => game.restart();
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
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
    const commands: Record<string, () => void> = { f: fire, p: togglePause, r: () => game.restart() };
    if (target === element("delay") || ctrlKey || metaKey) {
      return;
    }
    commands[key.toLowerCase()]?.();
    if (/^\d$/.test(key)) {
      game.hud.choose((Number(key) + 9) % 10);
    }
  });
  addEventListener("resize", () => {
    game.view.resize();
    game.invalidate();
  });
}
