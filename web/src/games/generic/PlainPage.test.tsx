// @vitest-environment jsdom
import { fireEvent, render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { OptionsForm } from "./OptionsForm";
import { PlainPage } from "./PlainPage";

const players = [{ name: "<b>Ann</b>" }, { name: "Bob" }];

function draw(table) {
  render(<PlainPage view={null} players={players} legal={[]} log={[]} {...table} />);
}

test("any JSON is shown, with players' names for seats", () => {
  draw({
    view: {
      lastBid: { seat: 1, open: false },
      seats: [{ coins: 3 }, { coins: [] }],
      scores: [7, 8],
      pot: null,
    },
    log: ["<i>dealt</i>", { seat: 0, timedOut: true }, { seat: 9 }, [1, null]].map((event, key) => ({
      key,
      event,
    })),
  });

  expect(screen.getByRole("region", { name: "Position" }).textContent).toBe(
    "Position" + "last bidseatBobopenno" + "seats<b>Ann</b>coins3Bobcoins—" + "pot—",
  );
  expect([...screen.getByRole("log").children].map((line) => line.textContent.trim())).toEqual([
    "1—",
    "seat 9",
    "<b>Ann</b>ran out of time",
    "<i>dealt</i>",
  ]);
});

test("a double click makes one move", () => {
  const play = vi.fn();
  draw({ legal: ["pass"], play });

  for (const detail of [1, 2]) fireEvent.click(screen.getByRole("button", { name: "pass" }), { detail });

  expect(play.mock.calls).toEqual([["pass"]]);
});

test("options are edited by their types, and broken JSON is kept and not sent", () => {
  const onChange = vi.fn();
  const options = { jokers: false, handSize: 4, suits: ["red"] };
  render(<OptionsForm options={options} seats={2} onChange={onChange} />);
  function type(label, value) {
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
    fireEvent.blur(screen.getByLabelText(label));
  }

  fireEvent.click(screen.getByRole("switch", { name: "Jokers" }));
  type("Hand size", "5");
  type("Suits", '["red",');

  expect(onChange.mock.calls).toEqual([[{ ...options, jokers: true }], [{ ...options, handSize: 5 }]]);
  expect(screen.getByRole("alert").textContent).toBe("This is not JSON.");
  expect(screen.getByLabelText("Suits").value).toBe('["red",');
});
