import { execFileSync } from "node:child_process";
import { expect, inject, test } from "vitest";
import { tableOf } from "../evolution/player";
import { expectAccessible, openPage, phone, startHall } from "../harness";
import { button, heading, link, playBots } from "./steps";

/** The controls whose middle the chat's button covers at some point of scrolling, or that never get clear of it. */
function hiddenByChat(controls: Element[]) {
  const chat = document.querySelector("button[title=Chat]")!.getBoundingClientRect();
  const leftToScroll = document.documentElement.scrollHeight - innerHeight - scrollY;
  return controls
    .filter((control) => {
      const { left, right, bottom } = control.getBoundingClientRect();
      return (left + right) / 2 > chat.left || bottom - leftToScroll > chat.top;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

test("a rude line is muted, reported and hidden, and its author is banned and let back", async () => {
  const hall = await startHall();
  const [ann, bob] = await Promise.all([openPage(hall), openPage(hall, "/", phone)]);
  await button(ann, "Chat").click();
  await ann.getByText("Nobody has said anything yet").waitFor();
  await ann.keyboard.press("Escape");
  const rude = "<b>you all play like plants</b>";

  await button(bob, "Chat").click();
  await bob.getByLabel("Your message").fill(rude);
  await bob.keyboard.press("Enter");
  await button(ann, "Chat: 1 new message").click();
  await button(ann, /^Actions for this message/).click();
  // Guests may share a name, so the line also shows the start of its author's id.
  const tag = await ann.getByText(/^#\w{4}$/).innerText();
  expect(await ann.getByText(/^Player id/).innerText()).toContain(tag.slice(1));
  await expectAccessible(ann);
  await button(ann, "Report").click();
  await button(ann, "Send the report").click();
  await button(ann, "Mute for me").click();
  await ann.getByText("Muted for you: 1").waitFor();
  expect(await ann.getByText(rude).count()).toBe(0);

  await ann.goto("/moderation");
  const command = await ann.getByRole("textbox").inputValue();
  execFileSync(inject("binary"), [...command.split(" ").slice(1), "--data", hall.data]);
  await ann.getByText(rude).waitFor();
  await button(ann, "Hide").click();
  await bob.getByText("Hidden by a moderator").waitFor();
  await button(ann, "Ban…").click();
  await ann.getByLabel("Reason").fill("Manners");
  await button(ann, "Ban").click();
  await bob.getByRole("dialog", { name: "You are banned" }).getByText("Reason: Manners").waitFor();
  await expectAccessible(ann);

  await button(ann, "Unban").click();
  await link(bob, "live");
  await heading(bob, "You are banned").waitFor({ state: "detached" });

  // On a leaderboard too, where no name is long enough to push the id out of its cell.
  const leader = { rank: 1, player: "abcdefgh", name: "W".repeat(24), played: 1, wins: 1, merit: 1 };
  await bob.route("**/api/leaderboards/arena", (route) => route.fulfill({ json: { leaders: [leader] } }));
  await bob.goto("/leaderboards/arena");
  const rightOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().right);
  expect(await rightOf(bob.getByText("#abcd"))).toBeLessThanOrEqual(
    await rightOf(bob.getByRole("rowheader")),
  );
});

test("the chat's button hides no control; an announcement covers no part of a table, lies clear of the link's banner, and gives its row back", async () => {
  const hall = await startHall();
  const page = await openPage(hall, "/", phone);
  for (const name of ["Chat", "Play against bots"]) await button(page, name).waitFor();
  expect(await page.locator("main :is(a, button)").evaluateAll(hiddenByChat)).toEqual([]);
  await playBots(page);
  const whole = await tableOf(page).boundingBox();
  execFileSync(inject("binary"), ["mod", "announce", "The hall closes at ten tonight.", "--data", hall.data]);
  const banner = page.getByRole("complementary", { name: "Announcement" });
  const { y, height } = await banner.boundingBox();
  expect((await tableOf(page).boundingBox()).y).toBeCloseTo(y + height);

  await hall.kill();
  const reconnecting = page.locator("[data-link=reconnecting] > *");
  expect((await reconnecting.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await banner.getByRole("button").click();
  expect(await tableOf(page).boundingBox()).toEqual(whole);
});

test("a line that is refused hides none of those before it", async () => {
  const page = await openPage(await startHall(), "/", { viewport: { width: 390, height: 400 } });
  await button(page, "Chat").click();
  for (const text of ["one", "two", "three", "four", "five", "x".repeat(501)]) {
    await page.getByLabel("Your message").fill(text);
    await page.keyboard.press("Enter");
    await page
      .getByText(text.length > 500 ? "That is too long" : text, { exact: text.length <= 500 })
      .waitFor();
  }
  const lines = page.getByRole("log").locator("..");
  await expect
    .poll(() => lines.evaluate((box) => box.scrollHeight - box.clientHeight - box.scrollTop))
    .toBeLessThan(2);
  expect(await page.locator("time").last().innerText()).toMatch(/^\d\d:\d\d$/);
});
