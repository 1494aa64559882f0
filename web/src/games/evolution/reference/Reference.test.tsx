// @vitest-environment jsdom
import { fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { Reference } from "./Reference";

const headings = (level) => [...document.querySelectorAll(`h${level}`)].map((heading) => heading.textContent);
const card = (name) => screen.getByText(name, { selector: "h3" }).closest("li");
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const search = (query) => set("Search rules and cards", query);
const showCards = () => fireEvent.click(screen.getByLabelText("Cards"));

test("the rules mark house rulings and say that they are unofficial", () => {
  render(<Reference />);
  const box = screen.getByText(/You cannot pass up food/).closest("div");
  expect(within(box).getByText("House rulings")).toBeTruthy();
  expect(box.textContent).not.toContain("Dice fill the bank");
  expect(screen.getByText(/unofficial fan implementation, neither made nor endorsed/)).toBeTruthy();
});

test("the food table gives the dice for each number of players", () => {
  render(<Reference />);
  const { rows } = screen.getByText("Food in the bank").closest("table");
  expect([...rows[1].cells].map((cell) => cell.textContent)).toEqual(["2", "1 die +2"]);
  expect([...rows[7].cells].map((cell) => cell.textContent)).toEqual(["8", "4 dice +4"]);
});

test("a card tells where it goes, what it costs and scores, and how common it is", () => {
  render(<Reference decks={["base", "plants"]} />);
  showCards();
  for (const fact of ["A rival's animal", "Need +2", "3 points", "Base game ×8"]) {
    expect(within(card("Parasite")).getByText(fact)).toBeTruthy();
  }
  expect(card("Honey").textContent).not.toContain("point");
});

test("opened from a game, it leaves out the decks that are not in play", () => {
  render(<Reference decks={["base", "plants"]} />);
  expect(headings(2)).toContain("Plants");
  expect(headings(2)).not.toContain("Continents");
  set("Deck", "all");
  expect(headings(2)).toContain("Continents");
});

test("one deck shows its own traits and its list of cards", () => {
  render(<Reference />);
  set("Deck", "bonus");
  showCards();
  expect(headings(3)).toEqual(expect.arrayContaining(["Shy", "r-Strategy", "Swimming", "Wary"]));
  expect(headings(3)).not.toContain("Mimicry");
  expect(document.body.textContent).toContain("3 × Shy or Carnivorous");
});

test.for([
  ["  SHARP vis", "Sharp Vision"],
  ["shells", "Shell"],
  ["хищники", "Carnivorous"],
  ["полет", "Flight"],
  ["r-strategy", "r-Strategy"],
  ["fungus", "Fungus"],
])("searching for %j puts %s first", async ([query, name]) => {
  render(<Reference />);
  search(query);
  await waitFor(() => expect(headings(3)[0]).toBe(name));
});

test("a search finds points of the rules, and counts them aloud", async () => {
  render(<Reference />);
  search("resign");
  await waitFor(() => expect(screen.getByRole("status").textContent).toBe("1 match"));
  expect(headings(2)).toEqual(["Rooms, clocks and leaving"]);
});

test("a search that finds nothing quotes the query as text, and can be cleared", async () => {
  render(<Reference />);
  search("<b>unicorn(");
  expect(await screen.findByText("Nothing matches “<b>unicorn(”.")).toBeTruthy();
  fireEvent.click(screen.getByText("Clear the search and the filter"));
  await waitFor(() => expect(headings(2)).toContain("Feeding"));
});
