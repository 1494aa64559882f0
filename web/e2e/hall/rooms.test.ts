import { expect, test } from "vitest";
import { tableOf } from "../evolution/player";
import { expectAccessible, openPage, phone, startHall } from "../harness";
import { button } from "./steps";

test("two strangers meet by quick match, and pause by vote before a spectator", async () => {
  const hall = await startHall();
  const [ann, bob, watcher] = [await openPage(hall), await openPage(hall, "/", phone), await openPage(hall)];
  for (const page of [ann, bob]) {
    await page
      .getByRole("region", { name: "Evolution" })
      .getByRole("button", { name: "Quick match" })
      .click();
    await button(page, "Find players").click();
  }
  await watcher.getByRole("link", { name: /in play · rated.*Watch/ }).click();
  await tableOf(watcher).waitFor();
  await ann.getByRole("img", { name: "1 spectator" }).waitFor();

  await button(ann, "Pause the game").click();
  await watcher.getByText("would like to pause").waitFor();
  expect(await watcher.getByRole("button", { name: /Pause|Play on/ }).count()).toBe(0);
  await button(bob, "Pause").click();
  await watcher.getByText("The game is paused").waitFor();
  await expect.poll(() => watcher.getByRole("timer").count()).toBe(0);
  await bob.getByText("The game is paused").waitFor();
  await expectAccessible(bob);

  await button(ann, "Resume").click();
  await button(bob, "Resume").click();
  await watcher.getByRole("timer").waitFor();
});
