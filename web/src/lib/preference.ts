import { createCell, type Cell } from "./cell";
import { recall, remember, storageKey } from "./storage";

/** A choice that this browser remembers and its tabs share. */
export function createPreference<T>(name: string, choices: readonly T[], initial: T): Cell<T> {
  const read = () => {
    const stored = recall("localStorage", name);
    return choices.find((choice) => String(choice) === stored) ?? initial;
  };
  const cell = createCell(read());
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === storageKey(name)) cell.set(read());
  });
  return {
    ...cell,
    set(value) {
      cell.set(value);
      remember("localStorage", name, String(value));
    },
  };
}
