import { expect, test } from "vitest";
import { expectAccessible, openPage, openTab, startHall } from "./harness";

// Small windows, as these pages draw every frame and there may be no graphics card.
const small = { viewport: { width: 660, height: 460 } };
const [RIGHT, LEFT, FIRE] = [2, 4, 5];

/** Opens a visitor who runs a script before each page, and collects the actions that they send. */
async function visit(hall, options, prepare) {
  const page = await openPage(hall, "/healthz", options);
  const actions = new Set();
  page.on("websocket", (socket) => {
    if (socket.url().includes("/api/live/")) socket.on("framesent", ({ payload }) => actions.add(payload[0]));
  });
  await page.addInitScript(prepare);
  return { page, actions };
}

/** Presses until it has counted: keys do nothing while the fighter is off the field. */
async function expectSent(actions, wanted, press) {
  await expect
    .poll(async () => (await press(), wanted.filter((action) => actions.has(action))), { timeout: 30_000 })
    .toEqual(wanted);
}

test("a player makes a room, fights bots, and is back in it after a crash or another tab", async () => {
  const hall = await startHall();
  const { page, actions } = await visit(hall, small, () => localStorage.setItem("playhall.arena.look", "2d"));
  await page.goto("/");
  await page.getByRole("region", { name: "Arena" }).getByRole("link", { name: "Play with friends" }).click();
  await page.getByLabel("Room name").fill("Пятница 13");
  await page.keyboard.press("Enter");
  expect(decodeURI(await page.getByLabel("Link to this room").inputValue())).toMatch(/\/arena\/пятница-13$/);
  await page.keyboard.press("Escape");

  await page.getByRole("row", { name: "bot" }).first().waitFor();
  await expectSent(actions, [RIGHT, LEFT, FIRE], async () => {
    for (const key of ["KeyA", "ArrowRight", "Space"]) await page.keyboard.press(key);
  });
  await expectAccessible(page);

  await hall.kill();
  await page.getByRole("main").getByText("Reconnecting…").waitFor();
  await hall.start();
  await page.getByRole("timer").waitFor();

  const tab = await openTab(page);
  await page.getByText("You joined this room in another tab.").waitFor();
  await tab.close();
  await page.getByRole("button", { name: "Play here" }).click();
  await page.getByRole("timer").waitFor();
});

test("a phone without WebGL plays by touch, in Russian, and fetches no 3D code", async () => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "ru-RU" };
  const { page, actions } = await visit(await startHall(), phone, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  });
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto("/arena");

  const pad = page.getByRole("group", { name: "Крестовина" });
  await expectSent(actions, [RIGHT, LEFT, FIRE], async () => {
    for (const x of [20, 136]) await pad.tap({ position: { x, y: 78 } });
    await page.getByRole("button", { name: "Огонь" }).tap();
  });

  expect(await page.getByRole("button", { name: "3D" }).count()).toBe(0);
  expect(scripts.filter((url) => url.includes("/painter-"))).toEqual([]);
});

test("the 3D view draws the field", async () => {
  const { page } = await visit(await startHall(), { viewport: { width: 240, height: 200 } }, () => {
    localStorage.setItem("playhall.arena.look", "3d");
    // Software WebGL is costly, so the first picture is read, before the browser discards it, and is the last.
    const nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      nextFrame((ms) => {
        if (window.colours) return;
        draw(ms);
        const gl = document.querySelector("[data-look='3d'] canvas")?.getContext("webgl2");
        if (!gl?.getParameter(gl.CURRENT_PROGRAM)) return;
        const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
        const pixels = new Uint8Array(4 * width * height);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        window.colours = new Set(new Uint32Array(pixels.buffer)).size;
      });
  });

  await page.goto("/arena?watch");

  await expect.poll(() => page.evaluate(() => window.colours), { timeout: 60_000 }).toBeGreaterThan(500);
});
