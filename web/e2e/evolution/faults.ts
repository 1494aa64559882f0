import type { Page } from "playwright-core";

/** Everything about the table's layout that a player would stumble on, in words. Empty if all is well. */
export async function layoutFaults(page: Page) {
  // A question's answers ignore the pointer for a moment, and would seem to be covered.
  await page.evaluate(async () => {
    const rows = [...document.querySelectorAll("[data-asking] > *:not([data-clock])")];
    await Promise.allSettled(rows.flatMap((row) => row.getAnimations().map(({ finished }) => finished)));
  });
  return page.evaluate(inspect);
}

/** The seats that have an animal scrolled out of view. */
export const seatsOutOfView = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>("[data-seat]")]
      .filter((seat) => {
        const [box, pane] = [seat, seat.closest("[data-pane]")!].map((each) => each.getBoundingClientRect());
        return box.top < pane.top - 1 || box.bottom > pane.bottom + 1;
      })
      .map((seat) => seat.dataset.seat),
  );

/** The animals that are not drawn as a creature, or whose traits' icons are too small to tell apart. */
export const animalsUndrawn = (page: Page) =>
  page.locator("[data-seat] [data-step^=piece]").evaluateAll((tiles) => {
    const heights = (tile: Element, selector: string) =>
      [...tile.querySelectorAll(selector)].map((svg) => svg.getBoundingClientRect().height);
    return tiles
      .filter(
        (tile) =>
          !(heights(tile, "[data-creature] svg")[0] >= 26) ||
          heights(tile, "[data-trait] > svg").some((side) => side < 14),
      )
      .map((tile) => tile.dataset.step);
  });

// This runs in the page, so it can use nothing from outside itself.
function inspect(): string[] {
  const LEAST_TEXT = 12;
  const LEAST_TARGET = 40;
  const LEAST_NAME = 40;
  const SLACK = 1;
  type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

  const table = document.querySelector<HTMLElement>("[data-testid=evolution-table]")!;
  const faults = new Set<string>();
  const all = (selector: string) =>
    [...table.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
  const name = (element: HTMLElement) =>
    element.dataset.step ?? (element.textContent?.slice(0, 30) || element.ariaLabel);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const meet = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const holdsAcross = (outer: Box, inner: Box) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const holdsDown = (outer: Box, inner: Box) =>
    inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;

  function* cutters(element: HTMLElement) {
    for (let each = element; each !== table.parentElement; each = each.parentElement!) {
      const { overflowX, overflowY } = getComputedStyle(each);
      if (overflowX !== "visible") yield { box: each.getBoundingClientRect(), overflowX, overflowY };
    }
  }
  const shown = (element: HTMLElement, box: Box = element.getBoundingClientRect()) =>
    [...cutters(element)].reduce((left, cutter) => meet(left, cutter.box), meet(box, screen));

  function findOverlaps(things: { label: string | null; box: Box }[]) {
    things.forEach((a, i) => {
      for (const b of things.slice(0, i))
        if (hasArea(meet(a.box, b.box))) faults.add(`${a.label} overlaps ${b.label}`);
    });
  }

  if (document.documentElement.scrollWidth > innerWidth || table.scrollWidth > table.clientWidth) {
    faults.add("the page scrolls sideways");
  }

  const holders = "button, [data-plate], [data-clock], [role=status]";
  // A reading lies over the board on purpose.
  findOverlaps(all(`:is(${holders}):not(aside *)`).map((each) => ({ label: name(each), box: shown(each) })));

  for (const button of all("button")) {
    const box = button.getBoundingClientRect();
    if (Math.min(box.width, box.height) < LEAST_TARGET - 0.1)
      faults.add(`${name(button)} is too small to touch`);
    if (isCut(button, box)) faults.add(`${name(button)} is cut off`);
  }

  for (const plate of all("[data-plate]")) {
    const inner = plate.getBoundingClientRect().right - parseFloat(getComputedStyle(plate).paddingRight);
    if (
      [...plate.querySelectorAll("[data-facts] > *")].some(
        (fact) => fact.getBoundingClientRect().right > inner + SLACK,
      )
    )
      faults.add(`the plate of seat ${plate.dataset.plate} is too narrow`);
    const { clientWidth, scrollWidth } = plate.querySelector("bdi")!;
    if (clientWidth < Math.min(scrollWidth, LEAST_NAME))
      faults.add(`the name of seat ${plate.dataset.plate} is squeezed`);
  }

  /** Cut by something that cannot be scrolled that way. */
  function isCut(element: HTMLElement, box: Box): boolean {
    let [across, down] = [true, true];
    for (const cutter of cutters(element)) {
      across &&= cutter.overflowX !== "auto";
      down &&= cutter.overflowY !== "auto";
      if ((across && !holdsAcross(cutter.box, box)) || (down && !holdsDown(cutter.box, box))) return true;
    }
    return false;
  }

  const wordsByHolder = new Map<Element, { label: string; box: Box }[]>();
  const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const parent = text.parentElement!;
    const style = getComputedStyle(parent);
    if (!parent.checkVisibility() || style.clipPath !== "none") continue;
    const size = parseFloat(style.fontSize);
    const holder = parent.closest<HTMLElement>(holders) ?? table;
    const layer = holder === table ? (parent.closest("aside") ?? table) : holder;
    for (const { 0: word, index } of text.data.matchAll(/[^\s-]+/g)) {
      if (size < LEAST_TEXT) faults.add(`"${word}" is ${size} px`);
      // A long name ends in an ellipsis, and is given whole on hover and in the log.
      if (parent.hasAttribute("data-may-shorten")) continue;
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [line, ...more] = range.getClientRects();
      if (!line) continue;
      if (more.length > 0 && style.hyphens !== "auto") faults.add(`"${word}" is broken across lines`);
      // A line's box is taller than its letters.
      const middle = (line.top + line.bottom) / 2;
      const box = {
        left: line.left,
        right: line.right,
        top: middle - size * 0.4,
        bottom: middle + size * 0.4,
      };
      const around = holder.getBoundingClientRect();
      const spills = holder !== table && !(holdsAcross(around, box) && holdsDown(around, box));
      if (spills || isCut(parent, box)) faults.add(`"${word}" is clipped in ${name(holder)}`);
      if (!wordsByHolder.has(layer)) wordsByHolder.set(layer, []);
      wordsByHolder
        .get(layer)!
        .push({ label: `"${word}"`, box: holder === table ? shown(parent, box) : box });
    }
  }
  for (const words of wordsByHolder.values()) findOverlaps(words);

  for (const part of ["hand", "food", "clock", "question"]) {
    const elements = all(`[data-${part}]`);
    const inView = elements.every((element) => {
      const box = element.getBoundingClientRect();
      const top = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
      return holdsAcross(shown(element), box) && holdsDown(shown(element), box) && element.contains(top);
    });
    // A phone's hand is a button in feeding, which gives way to the answers.
    const missing =
      elements.length === 0 &&
      !(part === "hand" && table.dataset.narrow && table.dataset.phase !== "development");
    if (missing || !inView) faults.add(`the ${part} is not in view`);
  }
  return [...faults];
}
