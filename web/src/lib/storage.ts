type Area = "localStorage" | "sessionStorage";

/** Holds what the browser would not, so that where storage is barred or full a value still lasts for the page. */
const unstored = new Map<string, string>();

export const storageKey = (name: string) => `playhall.${name}`;

export function recall(area: Area, name: string): string | undefined {
  try {
    return unstored.get(name) ?? globalThis[area].getItem(storageKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, name: string, value: string): void {
  try {
    globalThis[area].setItem(storageKey(name), value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
