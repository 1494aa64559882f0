import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { tableOf } from "../evolution/player";
import { expectAccessible, openPage, phone, startHall } from "../harness";
import { button, resign } from "./steps";

const confirm = (page: Page) => page.getByRole("dialog").getByRole("button", { name: "Confirm" }).click();

test("an organiser who does not play runs a tournament, and its players are taken to their table", async () => {
  const hall = await startHall("--bot-delay", "1h");
  const organiser = await openPage(hall);
  const ann = await openPage(hall, "/", { ...phone, viewport: { width: 390, height: 664 } });
  await organiser.getByRole("link", { name: "Organise a tournament" }).click();
  await organiser.getByRole("textbox", { name: "Name" }).fill("<b>Saturday</b>");
  await organiser.getByRole("spinbutton", { name: "Rounds" }).fill("1");
  await organiser.getByRole("switch", { name: "Duplicate deals" }).check();
  await button(organiser, "Create the tournament").click();

  await ann.getByRole("region", { name: "Tournaments" }).getByText("<b>Saturday</b>").click();
  await ann.getByRole("button", { name: "Enter as" }).click();
  const bob = await openPage(hall, ann.url());
  await bob.getByRole("button", { name: "Enter as" }).click();
  await organiser.getByText("2 players").waitFor();
  await bob.getByRole("link", { name: "to the lobby" }).click();
  await button(organiser, "Start now").click();
  await confirm(organiser);

  await tableOf(ann).waitFor();
  await tableOf(bob).waitFor();
  await resign(bob);
  await ann.getByRole("dialog").getByRole("link", { name: "To the tournament" }).click();
  const won = await ann.getByText("Won by").innerText();
  await expectAccessible(ann);

  await organiser.setViewportSize(phone.viewport);
  const linesOfALongName = (name: Element) => {
    name.textContent = "Wolfeschlegelsteinhausen";
    return name.getClientRects().length;
  };
  expect(await organiser.getByRole("rowheader").locator("bdi").first().evaluate(linesOfALongName)).toBe(1);

  await button(organiser, "Correct table 1").click();
  for (const place of await organiser.getByRole("dialog").getByRole("combobox").all())
    await place.selectOption((await place.inputValue()) === "1" ? "2" : "1");
  await organiser.getByRole("textbox", { name: "Reason" }).fill("A slip of the finger");
  await confirm(organiser);
  await ann.getByRole("region", { name: "The record" }).getByText("A slip of the finger").waitFor();
  expect(await ann.getByText("Won by").innerText()).not.toBe(won);
  expect(await ann.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  await ann.getByRole("rowheader").first().getByRole("link").click();
  await ann
    .getByRole("region", { name: "Tournaments won" })
    .getByRole("link", { name: "<b>Saturday</b>" })
    .waitFor();
});
