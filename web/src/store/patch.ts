import type { Edit } from "../protocol.gen";

/** Applies a JSON Patch to a copy, in which only the paths to the edits are new. Throws if an edit does not fit. */
export function applyPatch<T>(base: T, patch: Edit[]): T {
  return patch.reduce((value, edit) => edited(value, edit.path.split("/").slice(1), edit) as T, base);
}

function edited(parent: unknown, [step = "", ...rest]: string[], edit: Edit): unknown {
  const members = parent as Record<string, unknown>;
  const op = rest.length > 0 ? "replace" : edit.op;
  if (typeof parent !== "object" || !(op === "add" || Object.hasOwn(members, step))) {
    throw new RangeError(`cannot ${edit.op} ${edit.path}`);
  }
  const value = rest.length > 0 ? edited(members[step], rest, edit) : edit.value;
  if (Array.isArray(parent)) {
    const items = [...parent];
    items.splice(Number(step), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    return items;
  }
  if (op === "remove") return Object.fromEntries(Object.entries(members).filter(([name]) => name !== step));
  return { ...members, [step]: value };
}
