import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { expect, inject, test } from "vitest";
import { expectAccessible, openPage, openTab, phone, startHall } from "../harness";
import { anySolutionOf, boardOf, button, KEY_MS, keysFor, press, readRows } from "./player";

const today = () => new Date().toISOString().slice(0, 10);

/** The hall's clock is real, so a story that midnight UTC has spoilt is told again, in a new hall. */
const withinOneDay = (story: () => Promise<void>) => async () => {
  const day = today();
  await story().catch((error) => (today() === day ? Promise.reject(error) : story()));
};

async function showBoard(page: Page) {
  await button(page, "Show the board").click();
  return readRows(page);
}

test(
  "the daily puzzle is one board for all, goes on in any tab, and a moderator can strike a time",
  withinOneDay(async () => {
    const hall = await startHall();
    const ann = await openPage(hall, "/puzzle/daily");
    const bob = await openPage(hall, "/puzzle/daily", phone);
    await button(bob, "Show the board").waitFor();
    await expectAccessible(bob);
    const dealt = await showBoard(ann);
    expect(await showBoard(bob)).toEqual(dealt);

    // Bob gives his ranking away for a solution, and Ann plays it.
    await button(bob, "Hint").click();
    const answer = bob.waitForResponse("**/hint");
    await button(bob, "Help me").click();
    const keys = keysFor(dealt, (await (await answer).json()).moves);
    await press(ann, keys.slice(0, 5), KEY_MS);
    const midway = await readRows(ann);
    await ann.reload();
    await expect.poll(() => readRows(ann)).toEqual(midway);
    const second = await openTab(ann);
    await expect.poll(() => readRows(second)).toEqual(midway);
    await press(second, keys.slice(5), KEY_MS);
    for (const tab of [second, ann]) await tab.getByText(/^1 player\./).waitFor();
    // Both ask for the shortest solution, while the solver may still be building its tables.
    for (const tab of [second, ann]) await tab.getByText(/shortest|shorter|solver/).waitFor();

    await bob.goto("/moderation");
    const [id] = (await bob.getByRole("textbox").inputValue()).match(/(?<=appoint )\S+/)!;
    execFileSync(inject("binary"), ["mod", "appoint", id, "--data", hall.data]);
    await bob.goto("/puzzle/daily");
    await bob.getByText("this solve will not rank").waitFor();
    await bob.getByRole("cell", { name: String(keys.length), exact: true }).waitFor();
    await bob.getByRole("button", { name: /^Strike \d/ }).click();
    await button(bob, "Strike").click();
    await bob.getByText("No ranked solve yet.").waitFor();
    await ann.reload();
    await ann.getByText("a moderator struck this time").waitFor();

    await bob.goto("/moderation");
    await bob.getByRole("listitem").filter({ hasText: "Struck a time of" }).getByText("Undo").click();
    await bob.getByText("Put back a time of").waitFor();

    // A new guest in Bob's browser has seen what he saw.
    await bob.context().clearCookies();
    await bob.goto("/puzzle/daily");
    await bob.getByText("has already shown today’s board").waitFor();
    await showBoard(bob);
    await bob.getByText("this solve will not rank").waitFor();
    await bob.getByText(/^1 player\./).waitFor();
  }),
);

test(
  "a reload after midnight goes on with the board that was begun",
  withinOneDay(async () => {
    const page = await openPage(await startHall(), "/puzzle/daily");
    const dealt = await showBoard(page);
    const keys = keysFor(dealt, anySolutionOf(dealt));
    await press(page, keys.slice(0, 3), KEY_MS);

    // This is how the hall answers on the next day.
    await page.route("**/api/games/puzzle/daily", async (route) => {
      if (route.request().postDataJSON().day) return route.continue();
      const { attempt, day, ...rest } = await (await route.fetch()).json();
      const next = new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
      await route.fulfill({ json: { ...rest, day: next, unfinished: attempt } });
    });
    await page.reload();
    await boardOf(page).waitFor();
    await press(page, keys.slice(3), KEY_MS);
    await page.getByText(/^1 player\./).waitFor();
    await button(page, "Today’s puzzle").click();
    await button(page, "Show the board").waitFor();
  }),
);
