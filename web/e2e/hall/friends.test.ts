import { expect, test } from "vitest";
import { tableOf } from "../evolution/player";
import { playScenario } from "../evolution/rooms";
import { expectToast, openPage, phone, startHall } from "../harness";
import { awaited, button, decision, heading, host, playOneMove, resign, sit } from "./steps";

const small = { ...phone, viewport: { width: 390, height: 664 } };

test("a room starts private, and one that leaves the lobby leaves its strangers behind", async () => {
  const hall = await startHall();
  const [ann, eve] = [await openPage(hall), await openPage(hall, "/", small)];
  const first = await host(ann, "Ann", 3);
  const listed = ann.getByRole("switch", { name: "Show in the lobby" });
  expect(await listed.isChecked()).toBe(false);

  await listed.check();
  await eve.getByRole("link", { name: /Ann.*Join/ }).click();
  await heading(eve, "There is a seat for you").waitFor();
  await listed.uncheck();
  await heading(eve, "This room is private").waitFor();
  await eve.reload();
  await heading(eve, "This room is private").waitFor();

  const link = ann.getByLabel("Invitation link");
  await expect.poll(() => link.inputValue()).not.toBe(first);
  const bob = await openPage(hall, await link.inputValue());
  await sit(bob, "Bob");
  await button(bob, "Chat").click();
  await bob.keyboard.type("hello all");
  await bob.keyboard.press("Enter");
  await bob.getByRole("log").getByText("hello all").waitFor();
  await button(ann, "Start the game").click();
  await tableOf(bob).waitFor();
});

test("a declined pause is told, and a rematch reaches a player who has left the page", async () => {
  const hall = await startHall();
  const ann = await openPage(hall);
  const bob = await openPage(hall, await host(ann, "Ann", 2), small);
  await sit(bob, "Bob");
  await button(ann, "Start the game").click();
  await button(ann, "Pause the game").click();
  await expectToast(ann, "Bob would rather not pause.", () => button(bob, "Play on").click());

  await resign(bob);
  await bob.getByRole("link", { name: "Replay" }).click();
  await button(bob, /Play on/)
    .first()
    .waitFor();
  await expectToast(bob, "Ann offers you a rematch.", () => button(ann, "Rematch").click());
  await bob.goto("/");
  await bob.getByRole("region", { name: "Invitations" }).getByRole("link").click();
  await button(bob, "Take a seat").click();
  await ann.getByText("Everyone is here.").waitFor();
});

test("Start stops at a wrong number of seconds, and takes a right one that was only typed", async () => {
  const page = await openPage(await startHall("--bot-delay", "1h"), "/", small);
  await host(page, "Konstantinova", 2);
  const seconds = page.getByLabel("Seconds for a turn");
  await seconds.fill("5");
  for (const top of [0, 9999]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    const { y, height } = (await button(page, "Start the game").boundingBox())!;
    expect([y > 0, y + height < small.viewport.height], "Start is in view").toEqual([true, true]);
  }
  await expectToast(page, "Correct the marked setting", () => button(page, "Start the game").click());
  await seconds.and(page.locator(":focus")).waitFor();

  await seconds.fill("500");
  await button(page, "Start the game").click();
  await expect.poll(() => page.getByRole("timer").first().innerText()).toMatch(/^(8:[012]|7:)/);

  await resign(page);
  const name = page.getByRole("link", { name: "Konstantinova" });
  expect(await name.evaluate((link) => link.getClientRects().length), "lines of a name").toBe(1);
});

test("against a bot, Take back outlasts its reply", async () => {
  const page = await openPage(await startHall("--bot-delay", "0s"));
  const hand = "  - hand: swimming, running, burrowing\n";
  await playScenario(page, `phase: development\ndeck: swimming, running\nplayers:\n${hand}${hand}`);
  await playOneMove(page);
  await expect.poll(async () => [await decision(page), await awaited(page)]).toEqual(["3", true]);

  await button(page, "Take back").click();
  await expect.poll(async () => [await decision(page), await awaited(page)]).toEqual(["4", true]);
});

test("the lobby marks a scenario's room, and its chat button covers no count of players", async () => {
  const hall = await startHall();
  const [ann, eve] = [await openPage(hall), await openPage(hall)];
  const text =
    "phase: development\ndeck: swimming, running\nplayers:\n  - hand: running\n  - hand: running\n";
  await ann
    .locator("input[type=file]")
    .setInputFiles({ name: "a.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await ann.getByText("The deck has 2 cards.").waitFor();
  await ann.getByRole("switch", { name: "Show in the lobby" }).check();
  await eve.getByRole("link", { name: /the host knows the deck/ }).waitFor();

  const [count, chat] = [
    await eve.getByText("players online").boundingBox(),
    await button(eve, "Chat").boundingBox(),
  ];
  expect(count.x + count.width).toBeLessThan(chat.x);
});

test("a reopened game's log goes back to its first round", async () => {
  const page = await openPage(await startHall("--bot-delay", "0s"));
  await host(page, "Ann", 4);
  for (const seat of [2, 3, 4]) {
    await button(page, `Add a bot to seat ${seat}`).click();
    await page.getByLabel(`Level of the bot in seat ${seat}`).selectOption("random");
  }
  await button(page, "Start the game").click();
  await resign(page);
  await button(page, "See the table").waitFor();

  await page.reload();
  await button(page, "See the table").click();
  const log = page.locator("[data-log]");
  if (!(await log.isVisible())) await button(page, "Log").click();
  await expect
    .poll(async () => {
      if (await button(page, /Earlier/).isVisible()) await button(page, /Earlier/).click();
      return log.innerText();
    })
    .toMatch(/Round 1\b/i);
});
