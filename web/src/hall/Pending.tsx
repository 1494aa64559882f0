import { useTranslation } from "react-i18next";
import { Button } from "../ui/Button";
import { Loading } from "../ui/Spinner";
import type { Asked } from "./http";
import styles from "./Pending.module.css";
import { refusalText } from "./refusals";

/** Stands in for an answer that has not come, or says why it will not. Once all is well it draws nothing. */
export function Pending({
  asked: { value, refusal, again },
  game,
}: {
  asked: Asked<unknown>;
  game?: string;
}) {
  const { t } = useTranslation();
  if (!refusal) return value === undefined && <Loading />;
  return (
    <p className={styles.problem} role="alert">
      {refusalText(refusal, game)}
      <Button onClick={again}>{t("again")}</Button>
    </p>
  );
}
