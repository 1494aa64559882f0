import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { tableOf } from "../evolution/player";
import { openPage, startHall } from "../harness";
import { button, host, resign } from "./steps";

const SCENARIO = `name: ворон и ёж
phase: feeding
food: 3
players:
  - continent: $A carnivorous
  - continent: $B, $C
`;

async function choose(page, buffer) {
  // The lobby's lists push the button down as they arrive.
  await page.getByText("1 player online").waitFor();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, /scenario file|Choose a file/)
      .last()
      .click(),
  ]);
  await chooser.setFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer });
}

test("a scenario's fault is named, and once mended it opens, even from UTF-16", async () => {
  const page = await openPage(await startHall());
  await choose(page, Buffer.from(SCENARIO.replace("carnivorous", "wings")));
  expect(await page.getByRole("alert").innerText()).toMatch(/mine\.yaml[^]*wings/);

  await choose(page, Buffer.from(`\ufeff${SCENARIO}`, "utf16le"));
  await button(page, "Start the game").click();
  expect(await tableOf(page).getAttribute("data-phase")).toBe("feeding");
});

test("a finished game is saved as a scenario", async () => {
  const page = await openPage(await startHall());
  await host(page, "José", 2);
  await button(page, "Start the game").click();
  await resign(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a scenario").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^evolution-\w+\.yaml$/);
  expect(await readFile(await download.path(), "utf8")).toContain("players:");
});
