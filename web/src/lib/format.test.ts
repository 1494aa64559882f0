import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.restoreAllMocks());

async function inBrowser(locale) {
  const options = new Intl.DateTimeFormat(locale, { hour: "numeric" }).resolvedOptions();
  vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions").mockReturnValue(options);
  vi.resetModules();
  return import("./format");
}

const evening = new Date(2026, 11, 25, 19, 5).getTime();

test.for([
  ["en-US", "en", /^7:05\sPM$/, "Dec 25"],
  ["en-GB", "en", /^19:05$/, "25 Dec"],
  ["de", "en", /^19:05$/, "25 Dec"],
  ["ru-RU", "en", /^19:05$/, /Dec/],
  ["en-US", "ru", /^19:05$/, "25 дек."],
])("a browser in %s with the page in %s", async ([locale, language, time, date]) => {
  const { timeOfDay, day } = await inBrowser(locale);
  expect(timeOfDay(evening, language)).toMatch(time);
  expect(day(evening, language)).toMatch(date);
});
