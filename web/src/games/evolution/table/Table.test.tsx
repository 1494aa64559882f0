// @vitest-environment jsdom
import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { useBox } from "../../../lib/useBox";
import { Table } from "./Table";

vi.mock("../../../lib/useBox", { spy: true });

beforeAll(() => {
  HTMLCanvasElement.prototype.getContext = () => null;
  Element.prototype.scrollIntoView = () => {};
});
afterEach(() => vi.useRealTimers());

const animal = (id, ...keys) => ({ id, food: 0, need: 1, traits: keys.map((key) => ({ key, ref: key })) });

/** Ann's feeding turn: her hunter can reach Bob's #4, and not his camouflaged #3. */
function position({ view, rival = [animal("a3", "camouflage"), animal("a4")], id = 1, ...rest } = {}) {
  const own = [animal("a1", "carnivorous"), animal("a2", "tail-loss", "running")];
  return {
    seat: 0,
    players: ["Ann", "Bob"].map((name) => ({ name, bot: false, online: true })),
    view: {
      ...{ round: 1, phase: "feeding", first: 0, turn: 0, deck: 9, hints: true, plants: [] },
      lands: [{ hasBank: true, bank: 0, shells: 0 }],
      seats: [
        { handSize: 1, hand: ["camouflage/fat-tissue"], animals: own, discard: 0, score: 8 },
        { handSize: 0, animals: rival, discard: 0, score: 5 },
      ],
      asked: { kind: "turn", seats: [0] },
      prompt: { default: "pass", passForfeits: [{ piece: "a1", trait: "carnivorous" }] },
      ...view,
    },
    legal: ["attack a1 a2", "attack a1 a4", "pass"],
    decision: { id, kind: "turn", seats: [0] },
    ...{ clock: null, log: [], standings: null, undo: null },
    ...rest,
  };
}

const development = position({
  id: 2,
  view: { phase: "development", round: 2, prompt: { default: "pass" } },
  legal: ["animal 0 0", "animal 0 1", "animal 0 2", "trait 0 camouflage a1", "trait 0 fat-tissue a1", "pass"],
});

function sit(first) {
  const play = vi.fn(async () => null);
  const explain = vi.fn(async () => ({ code: "wall", args: { piece: "a3", trait: "camouflage" } }));
  const table = (props) => <Table play={play} explain={explain} options={{ decks: ["base"] }} {...props} />;
  const { rerender } = render(table(first));
  return { play, explain, show: (props) => rerender(table(props)) };
}

const step = (name) => document.querySelector(`[data-step="${name}"]`);
const targets = () => [...document.querySelectorAll("[data-cue=target]")].map((each) => each.dataset.step);
async function tap(...names) {
  for (const name of names) await userEvent.click(step(name) ?? screen.getByText(name));
}

test("a move that waits for the hall's answer says so after a second, until the answer comes", async () => {
  const { play, show } = sit(position());
  play.mockReturnValue(new Promise(() => {}));
  await tap("piece a1", "piece a4");
  vi.useFakeTimers();
  act(() => screen.getByText("Attack").click());
  const said = () => screen.queryByText("Sending your move…") !== null;
  expect(said()).toBe(false);
  act(() => vi.advanceTimersByTime(1000));
  expect(said()).toBe(true);
  show(development);
  expect(said()).toBe(false);
});

test("legal prey lights up, and other prey says why not", async () => {
  const { play } = sit(position());
  await tap("piece a1");
  expect(targets()).toEqual(["piece a4"]);
  await tap("piece a3");
  await screen.findByText("Bob’s #3 is camouflaged: needs Sharp Vision.");
  await tap("piece a4", "Attack");
  expect(play.mock.calls).toEqual([["attack a1 a4"]]);
});

test("without hints nothing lights up and no reason is given, but the move can be made", async () => {
  const { play, explain } = sit(position({ view: { hints: false } }));
  await tap("piece a1");
  expect(targets()).toEqual([]);
  expect(step("piece a3").tabIndex).toBe(step("piece a4").tabIndex);
  await tap("piece a3");
  screen.getByText("That move is not allowed.");
  await tap("piece a4", "Attack");
  expect(explain).not.toHaveBeenCalled();
  expect(play.mock.calls).toEqual([["attack a1 a4"]]);
});

test("tapping another animal of one's own chooses it; eating it takes the word Attack", async () => {
  const { play } = sit(position());
  await tap("piece a1", "piece a2");
  screen.getByText("Your #2 can do nothing just now");
  await tap("piece a1", "Attack", "piece a2", "Attack");
  expect(play.mock.calls).toEqual([["attack a1 a2"]]);
});

test.for([
  [["card 0 camouflage", "piece a1"], "trait 0 camouflage a1"],
  [["card 0 camouflage", "card 0 fat-tissue", "piece a1"], "trait 0 fat-tissue a1"],
  [["card 0 fat-tissue", "nest "], "animal 0 2"],
  [["card 0 camouflage", "Place in row…", "piece a2"], "animal 0 1"],
])("tapping %j plays %s", async ([taps, move]) => {
  const { play } = sit(development);
  await tap(...taps);
  expect(play.mock.calls).toEqual([[move]]);
});

test("a pass says what it gives up, and later presses cannot spend the next phase", async () => {
  const { play, show } = sit(position());
  screen.getByText("If you pass, you give up for this round: #1’s attack.");
  await userEvent.dblClick(screen.getByTestId("pass"));
  show(development);
  for (let presses = 0; presses < 3; presses++) await userEvent.click(screen.getByTestId("pass"));
  expect(play).toHaveBeenCalledTimes(1);
  await tap("Yes, finish development");
  expect(play.mock.calls).toEqual([["pass"], ["pass"]]);
});

test("a question says what its clock will do, and goes when the clock has done it", async () => {
  const { play, show } = sit(
    position({
      clock: { deadline: performance.now() + 60_000, limitMs: 60_000 },
      rival: [animal("a3", "carnivorous")],
      view: {
        asked: { kind: "defence", seats: [0], attacker: "a3", target: "a2" },
        prompt: { default: "defend tail-loss running" },
      },
      legal: ["defend running", "defend tail-loss tail-loss", "defend tail-loss running"],
    }),
  );
  screen.getByText("Bob’s #3 attacks your #2. Defend it!");
  screen.getByText("If time runs out, you drop Running.");
  await tap("option defend tail-loss", "piece a3");
  screen.getByText("Bob’s #3 attacks: choose the trait to drop");
  screen.getByLabelText("Details");

  show(position({ id: 2, rival: [], view: { asked: { kind: "turn", seats: [1] } }, legal: [] }));
  screen.getByText("Bob is feeding");
  expect(screen.queryByLabelText("Details")).toBeNull();
  expect(document.querySelector("[data-offer]")).toBeNull();
  expect(play).not.toHaveBeenCalled();
});

test("an answer that came too late is refused aloud", async () => {
  const { play, show } = sit(position());
  let refuse;
  play.mockReturnValue(new Promise((resolve) => (refuse = resolve)));
  await tap("Pass");
  show(position({ id: 2, view: { asked: { kind: "turn", seats: [1] } }, legal: [] }));
  refuse({ code: "stale-decision" });
  await screen.findByText("Too late: the game has moved on.");
});

test("rules can be read by touch, on a rival's animal, in the hand and on a chosen card", async () => {
  const { play, show } = sit(position());
  const details = () => screen.getByLabelText("Details").textContent;
  await tap("piece a3");
  expect(details()).toMatch(/Camouflage.*Sharp Vision/);
  await tap("card 0 fat-tissue");
  expect(details()).toMatch(/Camouflage.*Fat Tissue.*round/);
  show(development);
  await tap("card 0 camouflage");
  expect(screen.getByLabelText("The open question").textContent).toMatch(/Camouflage.*Sharp Vision/);
  expect(play).not.toHaveBeenCalled();
});

test("the log keeps a name as text, and points at the animals that it names", async () => {
  const name = "<b>$t(pass.end){{piece}}";
  const event = { kind: "attack", piece: { id: "a1", seat: 0 }, other: { id: "a4", seat: 1 } };
  const players = ["Ann", name].map((name) => ({ name, bot: false, online: true }));
  sit(position({ players, log: [{ key: 1, live: false, event }] }));
  await tap("Log");
  const entry = screen.getByRole("region", { name: "Log" }).querySelector("button");
  expect(entry.textContent.trim()).toBe(`Your #1 attacks ${name}’s #4.`);
  await userEvent.hover(entry);
  expect([...document.querySelectorAll("[data-pointed]")]).toEqual([step("piece a4"), step("piece a1")]);
});

test("a seat that cannot move, as in a replay, is not told that it is its turn", () => {
  const { show } = sit(position());
  expect(document.querySelector("[data-question]").textContent).toMatch(/^Your turn/);
  show(position({ legal: [] }));
  expect(document.querySelector("[data-question]").textContent).toBe("Ann is feeding");
});

test.for([
  [{ kind: "turn", seats: [0] }, "Your move, once the game goes on"],
  [{ kind: "defence", seats: [0], attacker: "a3", target: "a2" }, "Your move, once the game goes on"],
  [{ kind: "regeneration", seats: [0, 1] }, "Your move, once the game goes on"],
  [{ kind: "turn", seats: [1] }, "Bob is feeding"],
])("in a pause or without a link, %j reads: %s", ([asked, title]) => {
  sit(position({ view: { asked }, legal: [], halted: true }));
  expect(document.querySelector("[data-question]").textContent).toBe(title);
});

test("the clock counts down to zero and stops", () => {
  vi.useFakeTimers();
  sit(position({ clock: { deadline: performance.now() + 61_500, limitMs: 120_000 } }));
  const after = (seconds) => {
    for (let i = 0; i < seconds; i++) act(() => vi.advanceTimersByTime(1000));
    return document.querySelector("[role=timer]").textContent;
  };
  expect([after(0), after(3), after(70)]).toEqual(["1:02", "0:59", "0:00"]);
});

test("a day's clock shows hours", () => {
  sit(position({ clock: { deadline: performance.now() + 86_000_000, limitMs: 86_400_000 } }));
  expect(screen.getByLabelText("23 hours left").textContent).toBe("23 h");
});

test("the rules open on the room's own decks", async () => {
  sit(position({ options: { decks: ["base", "plants"] } }));
  await userEvent.click(screen.getByText("Rules"));
  await screen.findByText("Attacks", { selector: "h2" });
  expect(screen.queryByText("Plants", { selector: "h2" })).toBeTruthy();
  expect(screen.queryByText("Continents", { selector: "h2" })).toBeNull();
});

test("a name that opens a sentence stays as its player spells it", () => {
  const players = ["Ann", "bob"].map((name) => ({ name, bot: false, online: true }));
  sit(position({ players, legal: [], view: { asked: { kind: "turn", seats: [1] } } }));
  expect(screen.getByText("bob is feeding")).toBeTruthy();
});

test("the tutorial does not call a move impossible because its lesson leaves it out", async () => {
  const view = { phase: "development", prompt: { default: "pass", guided: true } };
  sit(position({ view, legal: ["animal 0 2"] }));
  await tap("card 0 camouflage");
  screen.getByText("In this lesson, play it as a new animal");
});

test("a turn's title offers only what is legal", () => {
  sit(position());
  screen.getByText("Your turn: hunt or pass");
});

test("on a low table, as beside the coach, the hand gives way to a crowd of animals until it is asked for", async () => {
  useBox.mockReturnValue({ width: 432, height: 342 });
  onTestFinished(() => useBox.mockReset());
  const { show } = sit(development);
  expect(step("card 0 camouflage")).not.toBeNull();

  const [own, rival] = development.view.seats;
  const animals = Array.from({ length: 9 }, (_, i) => animal(`a${i + 3}`, "running", "swimming"));
  show({ ...development, view: { ...development.view, seats: [own, { ...rival, animals }] } });
  expect(step("card 0 camouflage")).toBeNull();
  await userEvent.click(screen.getByRole("button", { name: /hand/i, pressed: false }));
  await tap("card 0 camouflage");
  expect(targets()).toContain("piece a1");
});
