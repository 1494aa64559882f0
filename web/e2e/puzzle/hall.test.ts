import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, expectToast, openPage, phone, startHall } from "../harness";
import { boardOf, keysFor, keysToSolve, press, readRows, solutionOf, tileOf, wrongTile } from "./player";

/** A pace that the hall takes for a person's. */
const KEY_MS = 20;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function chooseSmallBoard(page: Page) {
  await tileOf(page, 15).waitFor();
  await page.getByRole("radio", { name: "3×3" }).click();
  await tileOf(page, 15).waitFor({ state: "detached" });
}

/** Holds the rest back until the hall has the first move, so that a busy machine cannot shorten the time. */
async function solveAtAHumanPace(page: Page, [first, ...rest]: string[]) {
  const started = page.waitForResponse("**/start");
  await press(page, [first]);
  await started;
  await press(page, rest, KEY_MS);
}

/** Shows the board, and keeps the page on that board's day if midnight comes meanwhile. */
async function openDaily(page: Page) {
  const [answer] = await Promise.all([
    page.waitForResponse("**/open-daily"),
    button(page, "Show the board").click(),
  ]);
  const { day } = await answer.json();
  await page.route("**/api/games/puzzle/daily", (route) =>
    route.continue({ postData: { day, ...route.request().postDataJSON() } }),
  );
}

test("free play: a solve ranks, one with help does not, and a picture stays in the browser", async () => {
  const page = await openPage(await startHall());
  await page.getByRole("link", { name: "Play solo" }).click();
  await chooseSmallBoard(page);
  const keys = await keysToSolve(page);
  await solveAtAHumanPace(page, keys);
  await page.getByText(new RegExp(`^${keys.length} moves?\\. No solution is shorter!`)).waitFor();
  await page.getByText("1 player", { exact: true }).waitFor();
  await press(page, ["ArrowDown", "ArrowRight"]);
  expect(await page.getByText(/^Your best time/).count()).toBe(1);
  await expectAccessible(page);

  await button(page, "New board").click();
  await page.getByRole("radio", { name: "Picture" }).click();
  await button(page, "Hint").waitFor();
  const sent: string[] = [];
  page.on("request", (request) => void (request.postData() && sent.push(request.url())));
  const own = { name: "own.png", mimeType: "image/png", buffer: await page.locator("h1").screenshot() };
  await page.locator("input[type=file]").setInputFiles(own);
  await tileOf(page, 1).locator("img[src^='blob:']").waitFor();
  await expectToast(page, "cannot show that file", () =>
    page.locator("input[type=file]").setInputFiles({ ...own, buffer: Buffer.from("not a picture") }),
  );
  expect(sent).toEqual([]);

  // A board may be dealt one move from the goal, and the hint must leave something to show.
  const rows = await readRows(page);
  await tileOf(page, wrongTile(rows, solutionOf(rows))).click();
  await button(page, "Hint").click();
  const hinted = await page.getByText(/^Slide tile/).textContent();
  await tileOf(page, Number(hinted!.match(/\d+/))).click();
  await button(page, "Show me").click();
  await page.getByText("Not ranked: you had help.").waitFor();
  await page.getByText(/^1 solve\./).waitFor();
});

test("the daily puzzle is one board for all, outlasts a reload, and has a leaderboard", async () => {
  const hall = await startHall();
  const [ann, bob] = [await openPage(hall, "/puzzle/daily"), await openPage(hall, "/puzzle/daily", phone)];
  await button(bob, "Show the board").waitFor();
  await expectAccessible(bob);
  await Promise.all([ann, bob].map(openDaily));
  const dealt = await readRows(ann);
  expect(await readRows(bob)).toEqual(dealt);

  // Bob gives his ranking away for a solution, and Ann plays it.
  await button(bob, "Hint").click();
  const answer = bob.waitForResponse("**/hint");
  await button(bob, "Help me").click();
  const keys = keysFor(dealt, (await (await answer).json()).moves);
  await solveAtAHumanPace(ann, keys.slice(0, 5));
  const midway = await readRows(ann);
  await ann.reload();
  await expect.poll(() => readRows(ann)).toEqual(midway);
  await press(ann, keys.slice(5), KEY_MS);
  await ann.getByText("1 player", { exact: true }).waitFor();

  await bob.reload();
  await bob.getByRole("cell", { name: String(keys.length), exact: true }).waitFor();
  await bob.getByText("this solve will not rank").waitFor();
});

test("two friends race on one board, over a restart of the hall", async () => {
  const hall = await startHall();
  const ann = await openPage(hall, "/puzzle");
  await chooseSmallBoard(ann);
  await button(ann, "Race").click();
  await ann.waitForURL("**/r/*");
  const bob = await openPage(hall, ann.url(), phone);
  await bob.getByRole("textbox", { name: /name/i }).fill("Bob");
  await bob.keyboard.press("Enter");
  await ann.getByText("Bob", { exact: true }).waitFor();
  await ann.getByRole("button", { name: /^Start/ }).click();
  const dealt = await readRows(ann);
  expect(await readRows(bob)).toEqual(dealt);
  await expectAccessible(bob);

  // Ann begins with a detour, as three right moves would solve some boards.
  const solution = solutionOf(dealt);
  const keys = keysFor(dealt, [...Array(4).fill(wrongTile(dealt, solution)), ...solution]);
  await press(ann, keys.slice(0, 3));
  await bob.getByRole("list", { name: "Racers" }).getByText("3 moves").waitFor();
  await hall.kill();
  for (const page of [ann, bob]) await page.locator("[role=application][aria-disabled=true]").waitFor();
  await hall.start();
  for (const page of [ann, bob]) await page.locator("[role=application][aria-disabled=false]").waitFor();

  // Bob has only 30 seconds once Ann has finished, so he leaves just one move for then.
  await boardOf(bob).focus();
  await press(bob, keys.slice(4, -1));
  await boardOf(ann).focus();
  await press(ann, keys.slice(3));
  await ann.getByText("You finished in place 1.").waitFor();
  await bob.getByText("Ends in").waitFor();
  expect([await button(ann, "Resign").count(), await button(bob, "Resign").count()]).toEqual([0, 1]);
  await press(bob, keys.slice(-1));
  await ann.getByRole("dialog", { name: /You win/ }).waitFor();
  expect(await bob.getByRole("dialog").innerText()).toMatch(/\d+\.\d\d[^]+\d+\.\d\d/);
});
