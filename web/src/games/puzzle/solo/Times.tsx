import { useTranslation } from "react-i18next";
import { useFormatTime } from "../time";
import type { Stats } from "./solo.gen";
import styles from "./Tables.module.css";

/** The player's ranked solves on one size. */
export function Times({ stats }: { stats: Stats }) {
  const { t } = useTranslation("puzzle");
  const formatTime = useFormatTime();
  const show = (ms?: number) => (ms ? formatTime(ms) : "–");
  const rows = [
    { name: t("times.single"), current: stats.recent.at(-1), best: stats.best },
    { name: t("times.average", { of: 5 }), ...stats.of5 },
    { name: t("times.average", { of: 12 }), ...stats.of12 },
  ];
  return (
    <table className={styles.table}>
      <caption>{t("times.solves", { count: stats.solves })}</caption>
      <thead>
        <tr>
          <td />
          <th>{t("times.latest")}</th>
          <th>{t("times.best")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, current, best }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{show(current)}</td>
            <td className={styles.time}>{show(best)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
