import { expect, test } from "vitest";
import { applyPatch } from "./patch";
import walks from "./testdata/walks.jsonl?raw";

test("the hall's patches of random views, applied in order, give the whole views", () => {
  const steps = walks
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(steps.filter(({ patch }) => patch?.length).length).toBeGreaterThan(100);
  let base;
  for (const { patch, view } of steps) {
    const [before, text] = [base, JSON.stringify(base)];
    base = patch ? applyPatch(base, patch) : { view };
    expect(base).toEqual({ view });
    expect(JSON.stringify(before)).toBe(text);
  }
});

test("what a patch leaves alone keeps its identity", () => {
  const before = { animals: [{ id: "a" }, { id: "b" }, { id: "c", food: 0, traits: [] }], plants: [] };
  const after = applyPatch(before, [
    { op: "remove", path: "/animals/0" },
    { op: "replace", path: "/animals/1/food", value: 1 },
  ]);
  expect(after.animals).toEqual([{ id: "b" }, { id: "c", food: 1, traits: [] }]);
  expect(after.animals[0]).toBe(before.animals[1]);
  expect(after.animals[1].traits).toBe(before.animals[2].traits);
  expect(after.plants).toBe(before.plants);
});

test.for(["/gone", "/list/1", "/list/0/deeper", "/__proto__/x"])("there is no %s to replace", (path) => {
  expect(() => applyPatch({ list: [1] }, [{ op: "replace", path, value: 1 }])).toThrow();
});
