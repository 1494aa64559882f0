type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === "object" && value !== null;

const idOf = (value: unknown) => (hasParts(value) ? value.id : undefined);

/**
 * Gives a value equal to `next` that reuses every part of `previous` that has not changed, so that components
 * can skip them. Items with an `id` are matched by it, and so are reused even when their neighbours come and go.
 * After a patch, it has only the new parts to look through.
 */
export function share<T>(previous: unknown, next: T): T {
  if (previous === next || !hasParts(previous) || !hasParts(next)) return next;
  if (Array.isArray(previous) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(([key, part]) => {
    const id = idOf(part);
    const moved = Array.isArray(previous) && id !== undefined && id !== idOf(previous[key]);
    return [key, share(moved ? previous.find((old) => idOf(old) === id) : previous[key], part)] as const;
  });
  if (parts.length === Object.keys(previous).length && parts.every(([key, part]) => part === previous[key])) {
    return previous as T;
  }
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
