import type { Page } from "playwright-core";

/** Fails unless the page shows a text after the act. The page itself watches, as a toast may be gone before a look. */
export async function expectToast(page: Page, text: string, act: () => Promise<unknown>): Promise<void> {
  const watch = await page.evaluateHandle((wanted) => {
    const watch = { shown: false };
    new MutationObserver((_, observer) => {
      watch.shown = document.body.innerText.includes(wanted);
      if (watch.shown) observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
    return watch;
  }, text);
  await act();
  await page.waitForFunction(({ shown }) => shown, watch);
}
