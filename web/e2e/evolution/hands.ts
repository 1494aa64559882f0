// The three ways to make a move. Each is given the steps of one, such as a card and then an animal.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { stepOf } from "./player";

export interface Hands {
  move: (page: Page, ...steps: string[]) => Promise<void>;
  press: (control: Locator) => Promise<void>;
}

export const finger: Hands = {
  async move(page, ...steps) {
    for (const step of steps) await stepOf(page, step).tap();
  },
  press: (control) => control.tap(),
};

export async function centreOf(locator: Locator): Promise<[number, number]> {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

export async function dragOver(page: Page, from: string, to: string): Promise<void> {
  const [x, y] = await centreOf(stepOf(page, from));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 12, { steps: 2 });
  await page.locator("[data-dragging]").waitFor();
  await page.mouse.move(...(await centreOf(stepOf(page, to))), { steps: 2 });
}

/** The drag library swallows clicks for a moment after a drop: less than a hand needs, but more than a test. */
const clicksGetThrough = (page: Page) =>
  page.waitForFunction(() => {
    let heard = false;
    const probe = document.body.appendChild(document.createElement("span"));
    probe.onclick = () => (heard = true);
    probe.click();
    probe.remove();
    return heard;
  });

/** Drags from each step to the next. */
export const mouse: Hands = {
  async move(page, ...steps) {
    if (steps.length === 1) await stepOf(page, steps[0]).click();
    for (const [i, to] of steps.slice(1).entries()) {
      await dragOver(page, steps[i], to);
      await page.mouse.up();
    }
  },
  async press(control) {
    await clicksGetThrough(control.page());
    await control.click();
  },
};

const MOST_TABS = 60;

/** Never sets the focus itself: what Tab cannot reach, it cannot press. */
export const keyboard: Hands = {
  async move(page, ...steps) {
    for (const step of steps) await keyboard.press(stepOf(page, step));
  },
  async press(control) {
    const focused = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; !(await focused()); tabs++) {
      expect(tabs, `Tab does not reach ${control}`).toBeLessThan(MOST_TABS);
      await control.page().keyboard.press("Tab");
    }
    await control.page().keyboard.press("Enter");
  },
};
