import { expect, test } from "vitest";
import { button, heading, playOneMove, resign } from "../hall/steps";
import { expectAccessible, openPage, startHall } from "../harness";
import { finger } from "./hands";
import { playScenario, realPhone } from "./rooms";

const SCENARIO = `food: 1
deck: 5
players:
  - continent: $A carnivorous, $B
  - continent: $C, $D
`;

test("a position is shared from a replay, refuted and solved, and a solution costs rating", async () => {
  const hall = await startHall("--bot-delay", "1h");
  const sharer = await openPage(hall);
  await playScenario(sharer, SCENARIO);
  await playOneMove(sharer);
  await resign(sharer);
  await sharer.getByRole("link", { name: "Replay" }).click();
  await button(sharer, "Share").click();
  await sharer.getByLabel("Title").fill("Who eats first?");
  await sharer.getByLabel("Goal").selectOption("feed");
  await button(sharer, "Make a link").click();

  const page = await openPage(hall, await sharer.getByLabel("Link to the exercise").inputValue(), realPhone);
  await heading(page, "Keep all your animals fed and alive").waitFor();
  await page.getByText("Who eats first?").waitFor();
  await finger.move(page, "land ", "piece a1");
  await page.getByText("At best, you lose 1 animal.").waitFor();
  await expectAccessible(page);
  await button(page, "Try again").tap();
  await finger.move(page, "land ", "piece a2");
  await page.getByText("Find the next move.").waitFor();
  await finger.move(page, "piece a1", "piece a3");
  await button(page, "Attack").tap();
  await page.getByText("Solved!").waitFor();

  await page.goto("/");
  await page.getByRole("link", { name: "Exercises" }).tap();
  const daily = (await page.getByRole("link", { name: "Solve today’s" }).boundingBox())!;
  expect(daily.y + daily.height).toBeLessThan(realPhone.viewport.height);
  await page.getByRole("link", { name: "Solve an exercise" }).tap();
  await button(page, "Solution").tap();
  await button(page, "Show it").tap();
  await page.getByText(/Rating 9\d\d \(−\d+\)/).waitFor();
  const failed = page.url();
  await button(page, "Next").tap();
  await expect.poll(() => page.url()).not.toBe(failed);
});
