import type { Controls, Move } from "@playhall/sliding-puzzle";
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCell } from "../../../lib/cell";
import { playTones } from "../../../lib/sound";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Spinner } from "../../../ui/Spinner";
import { FANFARE } from "../fanfare";
import * as preferences from "../preferences";
import { Puzzle } from "../Puzzle";
import { Readout, Stopwatch } from "../Readout";
import { useFormatTime } from "../time";
import { Outcome } from "./Outcome";
import { usePicture } from "./picture";
import { savedMoves, saveMoves } from "./savedMoves";
import type { Attempt } from "./solo.gen";
import styles from "./SoloBoard.module.css";
import { useHints, type Help } from "./useHints";
import { useSolve } from "./useSolve";

interface SoloBoardProps {
  /** Key the component by its id. */
  attempt: Attempt;
  /** There is no second attempt: the moves outlast a reload, and a hint must be confirmed. */
  only?: boolean;
  onResult: () => void;
  /** Goes beside the time and the moves. */
  children?: ReactNode;
}

const goalOf = ({ tiles }: Attempt) => tiles.map((_, cell) => (cell + 1) % tiles.length);

/** One attempt: the board, its clock, help from the solver, and the result. */
export function SoloBoard({ attempt, only, onResult, children }: SoloBoardProps) {
  const { t } = useTranslation("puzzle");
  const formatTime = useFormatTime();
  const controls = useRef<Controls>(null);
  const [{ id, width, height, result: earlierResult }] = useState(attempt);
  const { solve, onMove, retry } = useSolve(attempt, onResult);
  const hints = useHints(attempt, controls);
  const [confirming, setConfirming] = useState<Help>();
  const ms = solve.result?.ms ?? solve.endedMs;
  const busy = hints.asking || hints.showing;

  useEffect(() => {
    if (only && !earlierResult) for (const tile of savedMoves(id)) controls.current?.slide(tile);
  }, [only, id, earlierResult]);

  function moved(move: Move) {
    if (only) saveMoves(id, move.moves);
    hints.onMove(move);
    onMove(move);
    if (move.solved) playTones(FANFARE);
  }
  const help = (kind: Help) => (only && !hints.used ? setConfirming(kind) : void hints.ask(kind));

  return (
    <div className={styles.solo} style={{ "--shape": width / height } as CSSProperties}>
      <div className={styles.top}>
        <dl>
          <Readout label={t("time")}>
            {ms !== undefined ? (
              formatTime(ms)
            ) : solve.since ? (
              <Stopwatch since={solve.since} />
            ) : (
              formatTime(0, 1)
            )}
          </Readout>
          <Readout label={t("moves")}>{solve.result?.moves ?? solve.moves.length}</Readout>
        </dl>
        {children}
      </div>
      <div className={styles.board}>
        <Puzzle
          width={width}
          height={height}
          tiles={earlierResult ? goalOf(attempt) : attempt.tiles}
          {...usePicture()}
          hover={useCell(preferences.hover)}
          disabled={busy}
          highlight={hints.tile}
          controls={controls}
          onMove={moved}
        />
      </div>
      {ms === undefined && (
        <div className={styles.tools}>
          <Button
            icon="back"
            className={styles.undo}
            aria-label={t("undo")}
            disabled={busy || !solve.moves.length}
            onClick={() => {
              controls.current?.undo();
              controls.current?.focus();
            }}
          >
            <span>{t("undo")}</span>
          </Button>
          <Button disabled={busy} onClick={() => help("hint")}>
            {hints.asking && <Spinner />}
            {t("hints.hint")}
          </Button>
          <Button disabled={hints.asking} onClick={hints.showing ? hints.stop : () => help("show")}>
            {t(hints.showing ? "hints.stop" : "hints.show")}
          </Button>
        </div>
      )}
      <div role="status" className={styles.status}>
        {ms !== undefined ? (
          <Outcome solve={solve} onRetry={retry} />
        ) : hints.tile ? (
          t("hints.slide", { tile: hints.tile })
        ) : (
          t(hints.used ? "hints.used" : "howTo")
        )}
      </div>
      {confirming && (
        <Confirm
          title={t("hints.confirmTitle")}
          text={t("hints.confirm")}
          action={t("hints.accept")}
          variant="primary"
          decline={t("hints.decline")}
          onConfirm={() => {
            setConfirming(undefined);
            void hints.ask(confirming);
          }}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </div>
  );
}
