import loadRuntime from "corbel-runtime";
import { connectExchange } from "./exchange";
import { Game } from "./game";
import { connectInput } from "./input";
import { chosenLevel, hasMenu, showMenu, type PageLevel } from "./menu";
import { element, setText, unpacked } from "./page";
import { language, tr } from "./strings";
import { TERRAIN_RADIUS } from "./view";
import { World } from "./world";

/** Waits until the page has shown it. */
async function showProgress(share: number): Promise<void> {
  element<HTMLProgressElement>("progress").value = share;
  await new Promise((resolve) => setTimeout(resolve));
}

function showFailure(text: string): void {
  element("loading").hidden = false;
  element("progress").hidden = element("hud").hidden = true;
  setText(element("status"), text);
}

async function load(level: PageLevel, canvas: HTMLCanvasElement, context: WebGL2RenderingContext): Promise<Game> {
  document.title = level.name || document.title;
  const files = new Map<string, Uint8Array>();
  for (const [name, text] of Object.entries(level.files)) {
    files.set(name, await unpacked(text));
  }
  await showProgress(0.1);
  const runtime = await loadRuntime({ wasmBinary: await unpacked(element("runtime").textContent ?? ""), locateFile: (name) => name });
  await showProgress(0.25);
  const world = new World(runtime, files, level.scenario, TERRAIN_RADIUS);
  world.translateBy(RUNTIME_MESSAGES[language] ?? {});
  const game = new Game(world, canvas, context);
  await game.things.load(files);
  do {
    game.drawables.update(50);
    await showProgress(0.4 + 0.6 * game.drawables.progress);
  } while (game.drawables.progress < 1);
  return game;
}

async function play(): Promise<void> {
  document.documentElement.lang = language;
  if (hasMenu) {
    // A fresh page frees all that the last level took.
    addEventListener("hashchange", () => location.reload());
  }
  if (!chosenLevel) {
    return showMenu();
  }
  const canvas = element<HTMLCanvasElement>("view");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  if (!context) {
    showFailure(tr("This level needs WebGL 2, which this browser lacks or has switched off."));
    return;
  }
  setText(element("status"), tr("Loading…"));
  const game = await load(chosenLevel, canvas, context);
  connectInput(game, canvas);
  connectExchange(game);
  // For the browser's console, and for tests.
  Object.assign(window, { corbel: game });
  game.advance(0);
  element("loading").hidden = true;
  element("hud").hidden = false;
  game.hud.notify(tr("Drag to look around. Click or tap to use the tool."));
  for (let last = performance.now(); ; ) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    game.advance((now - last) / 1000);
    last = now;
  }
}

play().catch((error: unknown) => {
  showFailure(tr("The level cannot be played: {0}", error instanceof Error ? error.message : String(error)));
  console.error(error);
});
