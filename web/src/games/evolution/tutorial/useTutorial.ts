import { useEffect, useState } from "react";
import type { Refusal, TablePlayer } from "../../contract";
import type { EvolutionProps } from "../table/Table";
import { useMoments } from "../table/useMoments";
import { moments, type Moment } from "./lessons";

/** Long enough to see each of the rival's moves. */
const RIVAL_MS = 1100;

const OPTIONS = { decks: ["base"], doubleBase: false, halved: false };
const OFF_SCRIPT: Refusal = { code: "off-script" };
const NO_MOVES: string[] = [];

/** Stands in for the server, with positions that the engine made beforehand. */
export function useTutorial(players: TablePlayer[]) {
  const [index, setIndex] = useState(0);
  const { view, lesson, moves = NO_MOVES, refusals } = moments[index] as Moment;
  const next = () => setIndex(Math.min(index + 1, moments.length - 1));

  useEffect(() => {
    if (lesson) return;
    const timer = setTimeout(() => setIndex(index + 1), RIVAL_MS);
    return () => clearTimeout(timer);
  }, [index, lesson]);

  const shown = useMoments(moments, index);
  const judge = (move: string) => (moves.includes(move) ? null : (refusals?.[move] ?? OFF_SCRIPT));
  const best = Math.max(...view.seats.map(({ score }) => score));

  const table: EvolutionProps = {
    ...shown,
    options: OPTIONS,
    seat: 0,
    players,
    legal: moves,
    halted: moves.length === 0,
    standings: view.asked ? null : view.seats.map(({ score }) => ({ score, rank: score === best ? 1 : 2 })),
    async play(move) {
      const refusal = judge(move);
      if (!refusal) next();
      return refusal;
    },
    explain: async (move) => judge(move),
  };

  const finished = index === moments.length - 1;
  return {
    table,
    /** The latest lesson, which stays up while the rival moves. */
    lesson: moments.slice(0, index + 1).findLast((moment) => moment.lesson)?.lesson ?? "",
    waiting: !lesson,
    finished,
    readOn: lesson && moves.length === 0 && !finished ? next : null,
    restart: () => setIndex(0),
  };
}
