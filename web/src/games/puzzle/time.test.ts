import { expect, test } from "vitest";
import { formatTime } from "./time";

test.each([
  [0, 2, "0.00"],
  [4_350, 2, "4.35"],
  [59_999, 2, "59.99"],
  [60_000, 2, "1:00.00"],
  [65_390, 1, "1:05.3"],
  [61_000, 0, "1:01"],
  [-5, 1, "0.0"],
])("%i ms with %i decimals is %s, with a comma in Russian", (ms, decimals, text) => {
  expect(formatTime(ms, "en", decimals)).toBe(text);
  expect(formatTime(ms, "ru", decimals)).toBe(text.replace(".", ","));
});
