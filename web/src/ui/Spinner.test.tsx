// @vitest-environment jsdom
import { render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { Loading, noteFirstDraw } from "./Spinner";

test("a wait goes on through a slow first drawing, and a later one begins afresh", () => {
  const now = vi.spyOn(performance, "now");
  function delayAt(ms) {
    now.mockReturnValue(ms);
    const { unmount } = render(<Loading />);
    const delay = screen.getByRole("status").style.animationDelay;
    noteFirstDraw();
    unmount();
    return delay;
  }
  expect([delayAt(3000), delayAt(3100), delayAt(9000)]).toEqual(["-2600ms", "-2700ms", "400ms"]);
});
