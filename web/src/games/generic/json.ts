export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A JSON key as words: "handSize" and "hand_size" are "hand size". */
export const wordsOf = (key: string) =>
  key.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`).replaceAll("_", " ");

/** The view's `scores`, if they are a number for each seat. */
export function scoresIn(view: unknown, seats: number): number[] | undefined {
  const scores = isFields(view) && view.scores;
  const fit = Array.isArray(scores) && scores.length === seats && scores.every((n) => typeof n === "number");
  return fit ? scores : undefined;
}
