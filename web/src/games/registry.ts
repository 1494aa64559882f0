import type { GameEntry, GameModule } from "./contract";

const entryFiles = import.meta.glob<GameEntry>("./*/entry.ts", { eager: true, import: "default" });
const moduleFiles = import.meta.glob<GameModule>("./*/index.{ts,tsx}", { import: "default" });

const keyOf = (path: string) => path.split("/")[1] ?? "";

export interface ListedGame extends GameEntry {
  key: string;
}

export const games: ListedGame[] = Object.entries(entryFiles)
  .map(([path, entry]) => ({ ...entry, key: keyOf(path) }))
  .sort((a, b) => a.order - b.order);

export const tileNamespace = (key: string) => `${key}-tile`;

const loaderOf = (key: string) => Object.entries(moduleFiles).find(([path]) => keyOf(path) === key)?.[1];

/** Whether this client has a table of the game's own. */
export const hasTable = (key: string) => loaderOf(key) !== undefined;

const loading = new Map<string, Promise<GameModule>>();

/** A game's table and options, or else the generic ones. The promise is kept, so React can `use` it. */
export function loadGame(key: string): Promise<GameModule> {
  let module = loading.get(key);
  if (!module) {
    module = loaderOf(key)?.() ?? import("./generic/module").then(({ moduleFor }) => moduleFor(key));
    loading.set(key, module);
  }
  return module;
}
