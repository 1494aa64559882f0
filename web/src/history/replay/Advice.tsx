import { use } from "react";
import type { TablePlayer } from "../../games/contract";
import { percent } from "../../lib/format";
import type { TurningPoint } from "../../protocol.gen";
import { loadExtras, useHistoryTexts } from "../extras";
import styles from "./Review.module.css";

interface AdviceProps {
  game: string;
  players: TablePlayer[];
  point: TurningPoint;
}

/** The move that was made and the better one, in words. */
export function Advice({ game, players, point }: AdviceProps) {
  const { t, i18n } = useHistoryTexts();
  const { Move } = use(loadExtras(game));
  const { view, seat } = point;
  return (
    <span className={styles.advice}>
      {(["played", "better"] as const).map((which) => (
        <span key={which}>
          <b>{t(`review.${which}`)}</b>{" "}
          {Move ? <Move move={point[which]} {...{ view, seat, players }} /> : <code>{point[which]}</code>}{" "}
          <small>
            {t("review.chance", { chance: percent(point[`${which}Chance`], i18n.language) })}
          </small>{" "}
        </span>
      ))}
    </span>
  );
}
