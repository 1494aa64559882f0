import { useTranslation } from "react-i18next";
import { Button } from "../../../ui/Button";
import { useFormatTime } from "../time";
import { explain } from "./api";
import styles from "./Outcome.module.css";
import type { Solve } from "./useSolve";

/** What the hall made of a solve. It stays until the player asks for another board. */
export function Outcome({ solve, onRetry }: { solve: Solve; onRetry: () => void }) {
  const { t } = useTranslation("puzzle");
  const formatTime = useFormatTime();
  const { result, optimum, refusal } = solve;
  if (refusal) {
    return (
      <div className={styles.outcome} data-tone="problem">
        <strong>{t("outcome.unsaved")}</strong>
        <p>{explain(refusal)}</p>
        <Button onClick={onRetry}>{t("hall:again")}</Button>
      </div>
    );
  }
  if (!result) return <div className={styles.outcome}>{t("outcome.checking")}</div>;

  const verdict = !optimum?.optimal ? "found" : optimum.moves.length === result.moves ? "perfect" : "optimum";
  return (
    <div className={styles.outcome} data-tone={result.best ? "best" : "plain"}>
      <strong>{t(result.best ? "outcome.best" : "outcome.solved", { time: formatTime(result.ms) })}</strong>
      <p>
        {t("outcome.moves", { count: result.moves })}{" "}
        {optimum && t(`outcome.${verdict}`, { length: optimum.moves.length })}
      </p>
      {result.unranked && <p>{t(`unranked.${result.unranked}`)}</p>}
    </div>
  );
}
