// Exports levels with build/corbel, and plays the pages from disk in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const root = fileURLToPath(new URL("../../", import.meta.url));
const folder = `${root}build/pages`;
mkdirSync(folder, { recursive: true });
const DESKTOP = { width: 1280, height: 720 };
const SMALL = { width: 640, height: 400 };
const PHONE = { width: 390, height: 780, isMobile: true, hasTouch: true };

const browser = await puppeteer.launch({
  executablePath: "/usr/bin/chromium",
  protocolTimeout: 600_000,
  args: ["--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio"],
});
after(() => browser.close());

const corbel = (...words) => execFileSync(`${root}build/corbel`, words, { encoding: "utf8" });

/** Opens a level's page. Once `play` is done, it must have had no error and made no request. */
async function withPage(name, level, { viewport = DESKTOP, options = [], prepare = () => {} }, play) {
  const path = `${folder}/${name}.html`;
  corbel("export", ...[level].flat(), "-o", path, ...options);
  const page = await browser.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => !/^(data|blob):/.test(request.url()) && !request.isNavigationRequest() && faults.push(request.url()));
  page.setDefaultTimeout(240_000);
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(prepare);
  try {
    await page.goto(pathToFileURL(path).href);
    await page.waitForFunction(() => document.querySelector("#loading[hidden], #progress[hidden]"));
    assert.deepEqual(faults, []);
    await play(page, (moment) => page.screenshot({ path: `${folder}/${name}-${moment}.png` }));
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** The pixel at which a point of the level is seen. */
const pixelOf = (page, point) =>
  page.evaluate((at) => {
    const { camera } = window.corbel.view;
    const seen = camera.position.clone().fromArray(at).project(camera);
    return [((seen.x + 1) / 2) * window.innerWidth, ((1 - seen.y) / 2) * window.innerHeight];
  }, point);

const lookFrom = (page, eye, target) =>
  page.evaluate((from, to) => {
    window.corbel.view.camera.position.fromArray(from);
    window.corbel.cameras.orbit.target.fromArray(to);
    window.corbel.cameras.update();
  }, eye, target);

const countOf = (page, field) => page.evaluate((name) => Number(window.corbel.world.info()[name]), field);
const textOf = (page, id) => page.$eval(`#${id}`, (element) => element.textContent);

/** These two take several steps for each picture, since drawing is most of the time without a GPU. */
const frameAfter = (page, frame) =>
  page.waitForFunction((least) => (Array.from({ length: 20 }, () => window.corbel.step()), window.corbel.world.info().frame > least), {}, frame);
const verdict = (page) =>
  page.waitForFunction(() => (Array.from({ length: 60 }, () => window.corbel.step()), document.querySelector("#result:not([hidden])")));

function writtenLevel(name, fields) {
  const path = `${folder}/${name}.corbel.json`;
  writeFileSync(path, JSON.stringify({ format: "corbel-level", version: 3, ...fields }));
  return path;
}

const tower = { name: "Tower", blocks: [{ at: [-1, 0, -0.5], count: [2, 16, 1], material: "bricks" }] };

test("the player is under 3 MB", () => assert.ok(statSync(`${root}build/player.html`).size < 3e6));

test("a click blasts a tower down, and the slider puts it back", () =>
  withPage("tower", writtenLevel("tower", { buildings: [tower] }), {}, async (page, shoot) => {
    await page.mouse.click(...(await pixelOf(page, [0, 1.5, 0])));
    await page.waitForFunction(() => window.corbel.world.info().frame > 200);
    await shoot("down");
    assert.ok((await countOf(page, "standing")) < 8);
    const slider = await (await page.$("#frame")).boundingBox();
    await page.mouse.click(slider.x + 1, slider.y + slider.height / 2);
    assert.equal(await countOf(page, "standing"), 32);
  }));

test("an earthquake breaks a slender stack off, and a storm a light wall", async () => {
  const stack = { at: [0, 0, 0], count: [1, 14, 1], material: "bricks" };
  const wall = { at: [-2, 0, 0], count: [8, 16, 1], size: 0.5, material: "thatch" };
  for (const [tool, blocks] of [["Earthquake", stack], ["Storm", wall]]) {
    await withPage(tool, writtenLevel(tool, { buildings: [{ blocks: [blocks] }] }), {}, async (page, shoot) => {
      const before = await countOf(page, "standing");
      await page.click(`#tools ::-p-text(${tool})`);
      await page.mouse.click(...(await pixelOf(page, [0.5, 1.5, 0.5])));
      await frameAfter(page, 400);
      await shoot("down");
      assert.ok((await countOf(page, "standing")) < before / 2, tool);
    });
  }
});

test("cracks are drawn, and on request the loads", () => {
  // A cantilever of 1 m depth has a peak stress of 3 ρ g L². For stone that passes a quarter of its limit at 2.6 m.
  const arm = { name: "Arm", blocks: [{ at: [-3, 0, -1], count: [3, 4, 3], material: "concrete" }, { at: [0, 3, 0], count: [4, 1, 1], material: "stone" }] };
  const level = writtenLevel("loads", { buildings: [arm], cracks: [{ at: [-3, 0, 1], to: [-3, 1, 1] }] });
  return withPage("loads", level, { viewport: SMALL }, async (page, shoot) => {
    const counts = () => page.evaluate(() => [window.corbel.strain.cracks.count, window.corbel.strain.loads.count]);
    assert.deepEqual(await counts(), [1, 0]);
    await page.click("#loads");
    await page.waitForFunction(() => window.corbel.strain.loads.count > 0);
    await shoot("shown");
    assert.deepEqual(await counts(), [1, 40]);
    assert.equal(await page.evaluate(() => window.corbel.strain.solved.boxes.filter(({ block }) => block.load >= 0.25).length), 3);
  });
});

test("a blast leaves debris and dust, and a rewind takes them back", () =>
  withPage("debris", writtenLevel("debris", { buildings: [tower] }), { viewport: SMALL }, async (page, shoot) => {
    await lookFrom(page, [0, 6, 30], [0, 3, 0]);
    const counts = () => page.evaluate(() => (window.corbel.advance(0), [window.corbel.debris.count, window.corbel.dust.count]));
    assert.equal(await page.title(), "debris");
    await page.mouse.click(...(await pixelOf(page, [0, 1.5, 0])));
    await frameAfter(page, 100);
    await page.evaluate(() => window.corbel.seek(90));
    const played = await counts();
    await shoot("dust");
    assert.ok(played[0] > 100 && played[1] > 5);
    await page.evaluate(() => window.corbel.seek(0));
    assert.deepEqual(await counts(), [0, 0]);
    await page.evaluate(() => window.corbel.seek(90));
    assert.deepEqual(await counts(), played);
  }));

test("a road that lies flush with the grass shows whole from every side", () => {
  const road = { name: "Road", blocks: [{ at: [-30, -1, -2], count: [60, 1, 4], material: "bricks" }] };
  return withPage("road", writtenLevel("road", { buildings: [road] }), { viewport: SMALL }, async (page) => {
    for (const eye of [[42, 5, 9], [0, 30, 40], [-50, 12, -20]]) {
      await lookFrom(page, eye, [0, 0, 0]);
      const grassy = await page.evaluate(() => {
        const { view, cameras } = window.corbel;
        const gl = view.renderer.getContext();
        const pixel = new Uint8Array(4);
        view.draw(cameras.focus);
        return Array.from({ length: 40 }, (_, step) => {
          const { x, y } = view.camera.position.clone().set(step - 20, 0, 0).project(view.camera);
          gl.readPixels(((x + 1) / 2) * gl.drawingBufferWidth, ((y + 1) / 2) * gl.drawingBufferHeight, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
          return pixel[1] >= pixel[0];
        }).filter(Boolean).length;
      });
      assert.equal(grassy, 0, String(eye));
    }
  });
});

test("the default blast opens a wall, the level's charges can be fired, and the camera cannot be lost", () => {
  const wall = { name: "Wall", blocks: [{ at: [-10, 0, -1], count: [20, 8, 1], material: "stone" }] };
  const level = writtenLevel("free", { buildings: [wall], entities: [{ type: "charge", at: [8.5, 0.5, -0.5] }], spawn: { at: [0, 0, 20] } });
  return withPage("free", level, { viewport: SMALL }, async (page) => {
    const eye = () => page.evaluate(() => window.corbel.view.camera.position.toArray().map(Math.round));
    const home = await eye();
    await page.click("#fire");
    await page.waitForSelector("#fire", { hidden: true });
    await page.mouse.click(...(await pixelOf(page, [-3, 4, 0])));
    await page.waitForFunction(() => !window.corbel.world.castRay({ origin: { x: -3, y: 4, z: 5 }, direction: { x: 0, y: 0, z: -1 } }, 10).isHit);
    await lookFrom(page, [5000, -300, 10], [5000, -300, 0]);
    const [x, y] = await eye();
    assert.ok(x < 100 && y > 0);
    await page.keyboard.press("h");
    assert.deepEqual(await eye(), home);
  });
});

test("the launcher's mark shows where it lands, and a charge its delay", () =>
  withPage("marks", writtenLevel("marks", { buildings: [tower] }), {}, async (page, shoot) => {
    await lookFrom(page, [0, 6, 24], [0, 6, 0]);
    await page.click("#tools button::-p-text(Charge)");
    await page.$eval("#delay", (input) => (input.value = "1.5"));
    await page.mouse.click(...(await pixelOf(page, [0, 3, 0.5])));
    await page.waitForFunction(() => window.corbel.marks.charges.children.length === 1);
    assert.equal(await page.evaluate(() => window.corbel.world.rigging()[0].length), 1.5);
    await page.click("#tools button::-p-text(Launcher)");
    await page.mouse.move(...(await pixelOf(page, [0, 8, 0.5])));
    await page.waitForFunction(() => window.corbel.marks.aim.visible && window.corbel.marks.aim.position.y > 6);
    // In 22.5 m at 60 m/s it drops by 0.7 m, and it starts 0.2 m under the eye.
    assert.ok(Math.abs((await page.evaluate(() => window.corbel.marks.aim.position.y)) - 7.1) < 0.15);
    await shoot("shown");
  }));

test("on a phone no panel covers another or leaves the screen, and a built-in challenge is translated", () => {
  const prepare = () => Object.defineProperty(window.navigator, "languages", { value: ["de"] });
  return withPage("layout", `${root}resources/challenges/04-roof.corbel.json`, { viewport: PHONE, prepare }, async (page, shoot) => {
    assert.doesNotMatch((await page.title()) + (await textOf(page, "challenge")), /\b(the|roof)\b/i);
    await page.tap("#tools button::-p-text(Ladung)");
    await page.tap("#loads");
    const checkPanels = async (shown) => {
      for (const [width, height] of [[390, 780], [340, 620], [780, 360], [620, 340]]) {
        await page.setViewport({ ...PHONE, width, height });
        await shoot(`${width}`);
        const boxes = await page.$$eval(`#challenge, #modes button, #load-key, #tools, #back, #time, ${shown}`, (panels) =>
          panels.map((panel) => ({ id: panel.id, ...panel.getBoundingClientRect().toJSON() })),
        );
        for (const a of boxes) {
          assert.ok(a.width > 0 && a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, `${a.id} at ${width}`);
          const covered = boxes.find((b) => b !== a && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
          assert.equal(covered?.id, undefined, `${a.id} at ${width}`);
        }
      }
    };
    await checkPanels("#delay-field");
    await page.evaluate(() => window.corbel.act(() => window.corbel.world.actAs({ do: "stick", at: [0, 2, 4] })));
    await page.waitForSelector("#discs button");
    await checkPanels("#volley, #fire");
  });
});

test("each tool acts, and the keys walk", () => {
  const wall = { name: "Wall", blocks: [{ at: [-12, 0, -1], count: [24, 6, 1], material: "stone" }] };
  const crate = { name: "Crate", loose: true, blocks: [{ at: [0, 0, 6], size: 0.5, material: "planks" }] };
  const level = writtenLevel("tools", { buildings: [wall, crate], spawn: { at: [0, 0, 20] } });
  return withPage("tools", level, { viewport: { width: 1000, height: 560 } }, async (page, shoot) => {
    const hash = () => page.evaluate(() => window.corbel.world.hash());
    const use = async (name, point) => {
      await page.keyboard.press("r");
      await page.waitForFunction(() => window.corbel.world.info().isAtRest);
      const before = await hash();
      await page.click(`#tools button::-p-text(${name})`);
      await page.mouse.click(...(await pixelOf(page, point)));
      await page.waitForFunction((known) => window.corbel.world.hash() !== known, { timeout: 60_000 }, before);
    };
    await lookFrom(page, [3, 6, 20], [0, 2, 0]);
    for (const name of ["Throw", "Sledgehammer", "Launcher", "Plank", "Winch", "Wrecking ball"]) {
      await use(name, [0.5, 3.5, 0]);
    }
    await shoot("ball");
    await use("Dig", [4, 0, 5]);
    await use("Hand", [0.25, 0.25, 6.25]);
    assert.equal(await countOf(page, "isHolding"), 1);
    await page.mouse.click(...(await pixelOf(page, [3, 0, 5])));
    await page.waitForFunction(() => window.corbel.world.piece(window.corbel.world.pieces()[0]).pose.position.x > 2.9);
    await page.click("#fire");
    await page.waitForFunction(() => !window.corbel.world.info().isHolding);
    await use("Charge", [0.5, 3.5, 0]);
    await (await page.waitForSelector("#fire", { visible: true })).click();
    await page.waitForFunction(() => window.corbel.world.info().broken > 0);
    await shoot("charge");

    await page.click("#walk");
    await page.keyboard.down("w");
    await page.waitForFunction(() => window.corbel.view.camera.position.y < 2 && window.corbel.view.camera.position.z < 15);
  });
});

test("the walker goes through an inn's door and up its stairs", () =>
  withPage("inn", `${root}tests/samples/version-3-inn.corbel.json`, { viewport: SMALL }, async (page, shoot) => {
    await page.click("#walk");
    await shoot("outside");
    await page.keyboard.down("KeyW");
    await page.waitForFunction(() => window.corbel.view.camera.position.z < -1.9);
    await page.keyboard.up("KeyW");
    await page.keyboard.down("KeyD");
    await page.waitForFunction(() => window.corbel.view.camera.position.y > 5);
    assert.equal(await countOf(page, "broken"), 0);
  }));

test("a challenge is won by taps on a phone, and then walked in", () =>
  withPage("phone", `${root}resources/challenges/01-water-tower.corbel.json`, { viewport: PHONE }, async (page, shoot) => {
    await shoot("start");
    await lookFrom(page, [3, 5, -34], [0, 7, 0]);
    for (const [index, x] of [1.75, -1.75].entries()) {
      await page.touchscreen.tap(...(await pixelOf(page, [x, 1.75, -2])));
      await page.waitForFunction((count) => window.corbel.world.info().broken > count, {}, index);
    }
    await verdict(page);
    await shoot("won");
    assert.equal(await textOf(page, "stars"), "★★★");

    await page.tap("#again");
    await page.tap("#walk");
    const stick = await (await page.waitForSelector("#stick", { visible: true })).boundingBox();
    await page.touchscreen.touchStart(stick.x + stick.width / 2, stick.y + 5);
    await page.waitForFunction(() => window.corbel.view.camera.position.x < 13);
    await page.touchscreen.touchEnd();
    await shoot("walking");
    assert.equal(await countOf(page, "broken"), 0);
  }));

const challengeAt = (name) => `${root}resources/challenges/${name}.corbel.json`;

for (const [hand, viewport] of [["mouse", { width: 900, height: 560 }], ["touch", PHONE]]) {
  test(`by ${hand}, a failed plan is kept, retimed on the strip, won and handed on`, () =>
    withPage(`plan-${hand}`, ["10-bell", "12-fronts"].map(challengeAt), { viewport, options: ["--pictures"] }, async (page, shoot) => {
      const { mouse, touchscreen } = page;
      const press = (selector) => (hand === "touch" ? page.tap(selector) : page.click(selector));
      const enter = async (selector) => {
        await Promise.all([page.waitForNavigation(), press(selector)]);
        await page.waitForFunction((known) => !window.isOld && document.querySelector(known), {}, selector === "#all" ? "#cards a" : "#hud:not([hidden])");
        await page.evaluate(() => (window.isOld = true));
      };
      const fire = async () => {
        await press("#fire");
        await verdict(page);
      };
      await page.evaluate(() => window.localStorage.clear());
      await enter("#cards a");
      assert.match(await textOf(page, "thresholds"), /★★★\sup\sto\s2/);
      await press("#hint");
      assert.equal(await textOf(page, "hints"), "Once the stake is gone, the bell swings. Watch where it stands still.");
      for (const [index, at] of [[-16.4, 1, 0.5], [-0.5, 11.3, 0.2]].entries()) {
        await lookFrom(page, [at[0] - 12, at[1], 6], at);
        await (hand === "touch" ? touchscreen.tap(...(await pixelOf(page, at))) : mouse.click(...(await pixelOf(page, at))));
        await page.waitForFunction((count) => document.querySelectorAll("#discs .primed").length > count, {}, index);
      }
      await press("#home");
      await fire();
      assert.equal(await textOf(page, "reason"), "✕ Break no glass");
      await press("#again");
      await page.waitForFunction(() => document.querySelectorAll("#discs .primed").length === 2);

      const [disc, strip] = await Promise.all(["#discs button:last-child", "#strip"].map(async (selector) => (await page.$(selector)).boundingBox()));
      const [x, y, later] = [disc.x + 15, disc.y + 15, disc.x + 15 + (strip.width * 2.75) / 4];
      const steps = hand === "touch"
        ? [() => touchscreen.touchStart(x, y), () => touchscreen.touchMove(later, y), () => touchscreen.touchEnd()]
        : [() => mouse.move(x, y), () => mouse.down(), () => mouse.move(later, y), () => mouse.up()];
      for (const step of steps) {
        await step();
      }
      await page.waitForFunction(() => window.corbel.world.volley().charges[1].delay === 2.75);
      await shoot("strip");
      await fire();
      assert.equal(await textOf(page, "stars"), "★★★");

      await press("#share");
      const plan = await page.$eval("#plan-text", (field) => field.value);
      const { frame, hash } = JSON.parse(corbel("test", challengeAt("10-bell"), "--plan", plan, "--json"));
      await shoot("exchange");
      await press("#follow");
      await page.waitForSelector("#result[hidden]");
      await verdict(page);
      assert.equal(await page.evaluate((decided) => (window.corbel.world.seek(decided), window.corbel.world.hash()), frame), hash);

      await enter("#next");
      await press("#plan");
      await page.$eval("#plan-text", (field, text) => (field.value = text), plan);
      await press("#follow");
      assert.match(await textOf(page, "refusal"), /for another level/);
      await press("#leave");
      await enter("#all");
      assert.equal(await textOf(page, "total"), "★ 3 / 6");
      await shoot("menu");
    }));
}

/** Counts the actions that reach the world from now on, and returns a function that reads the count. */
async function countActions(page) {
  await page.evaluate(() => {
    const { world } = window.corbel;
    const use = world.useTool.bind(world);
    window.uses = 0;
    world.useTool = (...values) => (++window.uses, use(...values));
  });
  return () => page.evaluate(() => window.uses);
}

test("after a rewind, only an action that does something erases what came later", () => {
  const deck = { name: "Deck", blocks: [{ at: [-3, 0, 17], count: [6, 1, 6], material: "stone" }] };
  const level = writtenLevel("rewind", { buildings: [tower, deck], spawn: { at: [0, 1, 20] } });
  return withPage("rewind", level, { viewport: SMALL }, async (page) => {
    await page.evaluate(() => window.corbel.act(() => window.corbel.world.actAs({ do: "blast", at: [0, 1.5, 0], radius: 2.5, strength: 120 })));
    await frameAfter(page, 150);
    await page.evaluate(() => window.corbel.seek(150));
    const hash = await page.evaluate(() => window.corbel.world.hash());
    const last = await countOf(page, "lastFrame");
    await page.evaluate(() => window.corbel.seek(0));
    await page.keyboard.press("f");
    assert.match(await textOf(page, "notice"), /no charge/);
    assert.equal(await countOf(page, "lastFrame"), last);

    // The walker comes to stand on the deck, which would be an action.
    await page.click("#walk");
    await frameAfter(page, last + 1);
    assert.equal(await page.evaluate(() => (window.corbel.seek(150), window.corbel.world.hash())), hash);
  });
});

/** Headless Chromium has no mouse to capture, so this stands in for one. */
function grantPointerLock() {
  const lockOn = (target) => {
    Object.defineProperty(document, "pointerLockElement", { value: target, configurable: true });
    document.dispatchEvent(new window.Event("pointerlockchange"));
  };
  window.Element.prototype.requestPointerLock = () => lockOn(document.querySelector("#view"));
  document.exitPointerLock = () => lockOn(null);
  window.matchMedia = () => ({ matches: true });
}

test("clicks that are meant for the page's controls use no tool", () =>
  withPage("clicks", `${root}resources/challenges/01-water-tower.corbel.json`, { viewport: { width: 800, height: 500 }, prepare: grantPointerLock }, async (page) => {
    const uses = await countActions(page);
    for (const id of ["clock", "title", "seconds"]) {
      await page.click(`#${id}`);
    }
    await page.$eval("#result", (panel) => (panel.hidden = false));
    await page.mouse.click(...(await page.$eval("#result", (panel) => [panel.getBoundingClientRect().x + 9, panel.getBoundingClientRect().y + 20])));
    await page.mouse.click(780, 250);
    await page.click("#look", { count: 2 });
    assert.equal(await uses(), 0);

    await page.click("#walk");
    await page.waitForFunction(() => document.pointerLockElement);
    await page.evaluate(() => document.exitPointerLock());
    await page.waitForFunction(() => !document.pointerLockElement);
    await page.mouse.click(600, 200);
    await page.waitForFunction(() => document.pointerLockElement);
    assert.equal(await uses(), 0);
    await page.mouse.click(600, 200);
    assert.equal(await uses(), 1);
  }));

test("every tool can be used at random on what stands, on rubble and on nothing", () =>
  withPage("random", writtenLevel("tower", { buildings: [tower] }), { viewport: SMALL }, async (page) => {
    const outcome = await page.evaluate((rounds) => {
      const game = window.corbel;
      const { world } = game;
      let seed = 27;
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      const run = (steps) => Array.from({ length: steps }, () => game.step());
      const blast = (at) => game.act(() => world.actAs({ do: "blast", at, radius: 2.5, strength: 120 }));
      blast([0, 1.5, 0]);
      run(200);
      [-6, -3, 0, 3, 6].forEach((z) => (blast([0, 0.5, z]), run(5)));
      const used = new Set();
      for (let round = 0; round < rounds; ++round) {
        game.hud.choose(round % document.querySelectorAll("#tools button").length);
        const aim = game.view.camera.position.clone().set(6 * random() - 3, 8 * random() ** 3, 16 * random() - 8).project(game.view.camera);
        game.pointer.set(aim.x, random() < 0.1 ? 1 : aim.y);
        game.act(() => (world.useTool(game.hud.tool.id, game.ray, 0), used.add(game.hud.tool.name)));
        if (random() < 0.2) {
          game.act(() => world.fireCharges());
        }
        game.isPaused = false;
        run(Math.floor(20 * random()));
        if (random() < 0.15) {
          game.seek(Math.floor(random() ** 0.3 * world.info().lastFrame));
        }
        if (round % 10 === 0) {
          game.advance(0);
        }
      }
      const { frame } = world.info();
      const hash = world.hash();
      game.seek(0);
      game.seek(frame);
      return { tools: used.size, replays: world.hash() === hash };
    }, 220);
    assert.ok(outcome.tools >= 9, `only ${outcome.tools} tools acted`);
    assert.ok(outcome.replays);
  }));

test("the picture comes back after its WebGL context is lost", () =>
  withPage("context", writtenLevel("tower", { buildings: [tower] }), { viewport: SMALL }, async (page) => {
    const picture = () => page.screenshot({ clip: { x: 200, y: 60, width: 240, height: 120 }, encoding: "base64" });
    await frameAfter(page, 0);
    const before = await picture();
    await page.evaluate(async () => {
      const canvas = document.querySelector("#view");
      const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const after = (type, act) => new Promise((resolve) => (canvas.addEventListener(type, () => window.setTimeout(resolve)), act()));
      await after("webglcontextlost", () => control.loseContext());
      await after("webglcontextrestored", () => control.restoreContext());
      await new Promise(window.requestAnimationFrame);
      await new Promise(window.requestAnimationFrame);
    });
    assert.ok((await picture()) === before);
  }));

test("a scenario gives the hash of the program", () => {
  const level = `${root}tests/samples/version-2-things.corbel.json`;
  return withPage("things", level, { viewport: SMALL, options: ["--scenario", "cut"] }, async (page) => {
    await frameAfter(page, 239);
    const hash = await page.evaluate(() => (window.corbel.seek(240), window.corbel.world.hash()));
    assert.match(corbel("simulate", level), new RegExp(hash));
  });
});

test("a steel arm that has yielded is drawn bent", () => {
  const level = writtenLevel("bent", {
    materials: [{ name: "rigid", like: "concrete", unbreakable: true }],
    buildings: [{
      blocks: [{ at: [-2, 0, -1], count: [2, 16, 2], material: "rigid" }],
      beams: [{ from: [-1, 15, 0], to: [20, 15, 0], section: [0.3, 0.2], material: "steel" }],
    }],
  });
  return withPage("bent", level, {}, async (page, shoot) => {
    await frameAfter(page, 120);
    await page.waitForFunction(() => window.corbel.strain.bends.count > 0);
    await shoot("bent");
    assert.ok((await countOf(page, "standing")) > 32);
  });
});

for (const name of ["river-house", "street", "timber-street"]) {
  test(`${name} loads`, () =>
    withPage(name, `${root}resources/examples/${name}.corbel.json`, {}, async (page, shoot) => {
      await shoot("start");
      assert.ok((await countOf(page, "standing")) > 1000);
    }));
}

test("the level's words stay text, its files come along, and the page speaks the browser's language", () => {
  const words = `</script><img src=x onerror="console.error(1)">$&<!--`;
  const level = writtenLevel("words", {
    terrain: { generator: "heightmap", file: `${root}tests/samples/quarters.png`, heights: [0, 0.2] },
    materials: [{ name: words, like: "stone", texture: `${root}tests/samples/quarters.png` }],
    buildings: [{ name: words, blocks: [{ at: [0, 0, 0], count: [2, 3, 2], material: words }] }],
    entities: [{ type: "sign", at: [0, 5, 0], properties: { text: words } }],
    scenarios: [{ name: words }],
    challenge: { title: words, text: words, tools: { sledgehammer: 1 }, goals: [{ text: words, standing: 0 }], solution: words },
  });
  const prepare = () => Object.defineProperty(window.navigator, "languages", { value: ["de-AT"] });
  return withPage("words", level, { prepare, options: ["--scenario", words] }, async (page, shoot) => {
    assert.deepEqual([await page.title(), await textOf(page, "text"), await textOf(page, "goals")], [words, words, words]);
    assert.ok(!readFileSync(`${folder}/words.html`, "utf8").includes(root));
    await page.mouse.click(640, 5);
    assert.match(await textOf(page, "notice"), /^Zielen Sie/);
    await shoot("start");
  });
});

test("a browser without WebGL 2 is told so", () => {
  const prepare = () => (window.HTMLCanvasElement.prototype.getContext = () => null);
  return withPage("plain", writtenLevel("tower", { buildings: [tower] }), { prepare }, async (page) => {
    assert.match(await textOf(page, "status"), /needs WebGL 2/);
  });
});
