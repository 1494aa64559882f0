import type { Controls, Move } from "@playhall/sliding-puzzle";
import { useEffect, useRef, useState, type RefObject } from "react";
import { toast } from "../../../ui/toast";
import { callPuzzle, explain } from "./api";
import type { Attempt } from "./solo.gen";

export type Help = "hint" | "show";

/** "Show me" takes about this long, but never goes faster or slower than the eye likes. */
const SHOW_MS = 20_000;
const paceFor = (moves: number) => Math.min(280, Math.max(40, SHOW_MS / moves));

/** Asks the solver only when the player has left its last plan, so that hints never contradict each other. */
export function useHints(attempt: Attempt, controls: RefObject<Controls | null>) {
  const [used, setUsed] = useState(attempt.hinted);
  const [asking, setAsking] = useState(false);
  const [tile, setTile] = useState<number>();
  const [pace, setPace] = useState<number>();
  const played = useRef<number[]>([]);
  const plan = useRef<number[]>([]);

  useEffect(() => {
    if (!pace) return;
    const timer = setInterval(() => controls.current?.slide(plan.current[0] ?? 0), pace);
    return () => clearInterval(timer);
  }, [pace, controls]);

  function onMove({ moves, slid, solved }: Move) {
    played.current = moves;
    const onPlan = slid.every((each, index) => each === plan.current[index]);
    plan.current = onPlan ? plan.current.slice(slid.length) : [];
    setTile(undefined);
    if (solved) setPace(undefined);
  }

  async function ask(help: Help) {
    if (!plan.current.length) {
      setAsking(true);
      const { value, refusal } = await callPuzzle("hint", { attempt: attempt.id, moves: played.current });
      setAsking(false);
      if (!value) return toast(explain(refusal), "error");
      setUsed(true);
      plan.current = value.moves;
    }
    controls.current?.focus();
    if (help === "show") setPace(paceFor(plan.current.length));
    else setTile(plan.current[0]);
  }

  // The board stands still while the solver thinks, or the answer would be for another position.
  return { used, asking, tile, showing: pace !== undefined, ask, onMove, stop: () => setPace(undefined) };
}
