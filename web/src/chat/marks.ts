// How far this tab has read.
import { recall, remember } from "../lib/storage";

export function markOf(name: string): number | undefined {
  const stored = recall("sessionStorage", `read.${name}`);
  return stored === undefined ? undefined : Number(stored);
}

export const setMark = (name: string, id: number) => remember("sessionStorage", `read.${name}`, String(id));
