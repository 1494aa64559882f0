// SCREENSHOTS=folder keeps a picture of everything that is checked.
import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { expect, test } from "vitest";
import { expectAccessible, openPage, startHall } from "../harness";
import { animalsUndrawn, layoutFaults, seatsOutOfView } from "./faults";
import { stepOf } from "./player";
import { drawn, inDevelopment, layout, layoutsFolder, playScenario, prefer, realPhone } from "./rooms";

const screens = {
  desktop: { width: 1920, height: 1080 },
  phone: realPhone.viewport,
  "small-phone": { width: 375, height: 553 },
  side: { width: 844, height: 340 },
  "small-side": { width: 667, height: 320 },
  laptop: { width: 1366, height: 768 },
};

/** Where there is too much to see at once, and the seats scroll. */
const scrolling = /^8x.* \S*(phone|side) |plants \S*side |^4x5x4.*plants small-|^development.* (small-|side)/;

async function look(page, name) {
  await drawn(page);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: resolve(folder, `${name.replaceAll(" ", "-")}.png`) });
  expect.soft(await layoutFaults(page), name).toEqual([]);
  if (!name.startsWith("8x")) expect.soft(await animalsUndrawn(page), `undrawn in ${name}`).toEqual([]);
  if (!scrolling.test(name)) {
    expect.soft(await seatsOutOfView(page), `seats out of view in ${name}`).toEqual([]);
  }
}

async function lookAtEverySize(page, name, language) {
  for (const [screen, size] of Object.entries(screens)) {
    await page.setViewportSize(size);
    await look(page, `${name} ${screen} ${language}`);
  }
}

async function switchToRussianAndDark(page) {
  await prefer(page, "language", "ru");
  await prefer(page, "theme", "dark");
  await page.getByText("Ваш ход").waitFor();
}

const names = readdirSync(layoutsFolder).map((file) => basename(file, ".yaml"));

/** Russian has the longer words. These positions show named traits, icons and chips between them. */
const inRussianToo = ["4x4x4", "4x4x4-continents-plants", "8x20x20"];

test.for(names)("%s is readable on every screen", async (name) => {
  const page = await openPage(await startHall());
  await playScenario(page, layout(name));
  await lookAtEverySize(page, name, "en");
  if (!inRussianToo.includes(name)) return;

  await switchToRussianAndDark(page);
  await stepOf(page, "piece a1").dispatchEvent("click");
  await lookAtEverySize(page, name, "ru");
  if (name === "4x4x4-continents-plants") await expectAccessible(page);
});

test("rivals who sit side by side keep their names when they have finished", async () => {
  const page = await openPage(await startHall(), "/", realPhone);
  const seats = [3, 0, 0, 0, 0].map(
    (hand, i) => `  - { hand: ${hand}, discard: 3, continent: [a${i + 1} running] }\n`,
  );
  await playScenario(page, `phase: development\nfirst: 1\ndeck: 24\nplayers:\n${seats.join("")}`);
  await page.locator("[data-state=out]").first().waitFor();
  await look(page, "finished rivals phone en");
});

test("a table is readable while cards are played", async () => {
  const page = await openPage(await startHall());
  await playScenario(page, inDevelopment(layout("4x4x4-continents-plants")));
  await stepOf(page, "card 0 fat-tissue").dispatchEvent("click");
  await lookAtEverySize(page, "development", "en");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await switchToRussianAndDark(page);
  await lookAtEverySize(page, "development", "ru");

  await page.setViewportSize(screens.phone);
  await stepOf(page, "card 0 fat-tissue").dispatchEvent("click");
  await look(page, "development with a card phone ru");
  const boxes = await page
    .locator("[data-prompt] button:visible")
    .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON()));
  const lowestTop = Math.max(...boxes.map(({ top }) => top));
  expect(lowestTop, "the answers share a row").toBeLessThan(Math.min(...boxes.map(({ bottom }) => bottom)));
});
