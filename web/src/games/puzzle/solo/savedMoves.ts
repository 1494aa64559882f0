// The daily puzzle has one attempt, whose clock runs on over a reload, so the moves must last too.
import { recall, remember } from "../../../lib/storage";

const NAME = "puzzle.moves";

export const saveMoves = (attempt: string, moves: number[]) =>
  remember("localStorage", NAME, [attempt, ...moves].join(" "));

export function savedMoves(attempt: string): number[] {
  const [saved, ...moves] = recall("localStorage", NAME)?.split(" ") ?? [];
  return saved === attempt ? moves.map(Number) : [];
}
