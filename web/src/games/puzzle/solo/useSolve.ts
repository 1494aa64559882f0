import type { Move } from "@playhall/sliding-puzzle";
import { useRef, useState } from "react";
import type { Refusal } from "../../contract";
import { callPuzzle } from "./api";
import type { Attempt, Result, Solution } from "./solo.gen";

export interface Solve {
  moves: number[];
  /** When the clock started, on the scale of `performance.now()`. */
  since?: number;
  /** The page's own time for a solve, which stands until the hall's arrives. */
  endedMs?: number;
  result?: Result;
  optimum?: Solution;
  /** Why the hall did not take the solve. */
  refusal?: Refusal;
}

/** Follows one attempt, and tells the hall of its first move and its last. */
export function useSolve(attempt: Attempt, onResult: () => void) {
  const [solve, setSolve] = useState<Solve>(() => ({
    moves: [],
    since: attempt.runningMs === undefined ? undefined : performance.now() - attempt.runningMs,
    result: attempt.result,
  }));
  const started = useRef<Promise<unknown>>(undefined);
  const change = (next: Partial<Solve>) => setSolve((last) => ({ ...last, ...next }));

  async function submit(moves: number[]) {
    change({ refusal: undefined });
    await started.current;
    const { value: result, refusal } = await callPuzzle("finish", { attempt: attempt.id, moves });
    change({ result, refusal });
    if (!result) return;
    onResult();
    change({ optimum: (await callPuzzle("optimum", { attempt: attempt.id })).value });
  }

  function onMove({ moves, solved }: Move) {
    const now = performance.now();
    started.current ??= callPuzzle("start", { attempt: attempt.id });
    setSolve(({ since = now, ...last }) => ({
      ...last,
      moves,
      since,
      endedMs: solved ? now - since : undefined,
    }));
    if (solved) void submit(moves);
  }

  return { solve, onMove, retry: () => void submit(solve.moves) };
}
