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
  corbel("export", level, "-o", path, ...options);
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

function writtenLevel(name, fields) {
  const path = `${folder}/${name}.corbel.json`;
  writeFileSync(path, JSON.stringify({ format: "corbel-level", version: 2, rules: "physical", ...fields }));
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
    await use("Charge", [0.5, 3.5, 0]);
    await (await page.waitForSelector("#fire", { visible: true })).click();
    await page.waitForFunction(() => window.corbel.world.info().broken > 0);
    await shoot("charge");

    await page.click("#walk");
    await page.keyboard.down("w");
    await page.waitForFunction(() => window.corbel.view.camera.position.y < 2 && window.corbel.view.camera.position.z < 15);
  });
});

test("a challenge is won by taps on a phone, and then walked in", () =>
  withPage("phone", `${root}resources/challenges/1-water-tower.corbel.json`, { viewport: PHONE }, async (page, shoot) => {
    await shoot("start");
    await lookFrom(page, [3, 5, -34], [0, 7, 0]);
    for (const [index, x] of [1.75, -1.75].entries()) {
      await page.touchscreen.tap(...(await pixelOf(page, [x, 1.75, -2])));
      await page.waitForFunction((count) => window.corbel.world.info().broken > count, {}, index);
    }
    await page.waitForSelector("#result:not([hidden])");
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

test("a scenario gives the hash of the program", () => {
  const level = `${root}tests/samples/version-2-things.corbel.json`;
  return withPage("things", level, { viewport: { width: 640, height: 400 }, options: ["--scenario", "cut"] }, async (page) => {
    await page.waitForFunction(() => window.corbel.world.info().frame >= 240);
    const hash = await page.evaluate(() => (window.corbel.seek(240), window.corbel.world.hash()));
    assert.match(corbel("simulate", level), new RegExp(hash));
  });
});

for (const name of ["river-house", "street"]) {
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
