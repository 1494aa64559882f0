import { useTranslation } from "react-i18next";
import { Note } from "../../../ui/Panel";
import { Tagged } from "../../../ui/Tagged";
import { useFormatTime } from "../time";
import type { Leaderboard as Leaders } from "./solo.gen";
import styles from "./Tables.module.css";

export function Leaderboard({ leaders }: { leaders: Leaders }) {
  const { t } = useTranslation("puzzle");
  const formatTime = useFormatTime();
  if (!leaders.total) return <Note>{t("leaders.empty")}</Note>;
  return (
    <table className={styles.table}>
      <caption>{t("leaders.players", { count: leaders.total })}</caption>
      <thead>
        <tr>
          <th className={styles.name}>{t("leaders.player")}</th>
          <th>{t("moves")}</th>
          <th>{t("time")}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.places.map(({ rank, player, name, moves, ms, own }) => (
          <tr key={rank} aria-current={own}>
            <th scope="row" className={styles.name} title={name}>
              <Tagged player={player}>
                <span className={styles.rank}>{rank}</span> <bdi>{name}</bdi>
              </Tagged>
            </th>
            <td>{moves}</td>
            <td className={styles.time}>{formatTime(ms)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
