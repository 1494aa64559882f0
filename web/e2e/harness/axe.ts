import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Fails if axe finds a serious or critical fault in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Preloading copies style sheets inline, which the content security policy refuses.
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'], preload: false }).then((results) => results.violations)",
  );
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(serious, page.url()).toEqual([]);
}
