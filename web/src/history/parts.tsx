import type { Asked } from "../hall/http";
import { Pending } from "../hall/Pending";
import type { RatingChange } from "../protocol.gen";
import { Button } from "../ui/Button";
import { useHistoryTexts } from "./extras";
import styles from "./parts.module.css";

export function More({ asked, more }: { asked: Asked<unknown>; more: (() => void) | null }) {
  const { t } = useHistoryTexts();
  return more ? <Button onClick={more}>{t("more")}</Button> : <Pending asked={asked} />;
}

export function Change({ rating: { before, after } }: { rating: RatingChange }) {
  return (
    <span className={styles.change} data-down={after < before}>
      {after < before ? "−" : "+"}
      {Math.abs(after - before)}
    </span>
  );
}
