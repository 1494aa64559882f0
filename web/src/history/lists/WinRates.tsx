import { useState, type ComponentType } from "react";
import { useAnswer } from "../../hall/http";
import { Pending } from "../../hall/Pending";
import { percent } from "../../lib/format";
import type { WinRate } from "../../protocol.gen";
import { Segmented } from "../../ui/Field";
import { Panel, Note } from "../../ui/Panel";
import { useHistoryTexts } from "../extras";
import styles from "./Lists.module.css";

/** Each rate is ranked as if this many average seats were added, so that one lucky win does not lead the list. */
const DOUBT = 10;

const shareOf = ({ wins, seats }: WinRate) => wins / seats;

export function WinRates({ game, Feature }: { game: string; Feature: ComponentType<{ feature: string }> }) {
  const { t, i18n } = useHistoryTexts(game);
  const asked = useAnswer<WinRate[]>(`/api/win-rates/${game}`);
  const [ofBots, setOfBots] = useState(false);
  const rates = asked.value?.filter(({ bots }) => bots === ofBots) ?? [];
  const all = rates.find(({ feature }) => !feature);
  const usual = all ? shareOf(all) : 0;
  const promise = ({ wins, seats }: WinRate) => (wins + DOUBT * usual) / (seats + DOUBT);
  const features = rates.filter(({ feature }) => feature).sort((a, b) => promise(b) - promise(a));

  return (
    <Panel title={t("rates.title")} note={t("rates.note")}>
      <Segmented
        label={t("rates.whose")}
        value={ofBots}
        onChange={setOfBots}
        choices={[
          { value: false, label: t("rates.people") },
          { value: true, label: t("rates.bots") },
        ]}
      />
      <Pending asked={asked} />
      {asked.value && !all && <Note>{t("rates.empty")}</Note>}
      {all && (
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col" className={styles.name}>
                {t("rates.feature")}
              </th>
              <th scope="col">{t("leaders.wins")}</th>
              <th scope="col">{t("rates.rate")}</th>
            </tr>
          </thead>
          <tbody>
            {[all, ...features].map((rate) => (
              <tr key={rate.feature}>
                <th scope="row" className={styles.name}>
                  {rate.feature ? <Feature feature={rate.feature} /> : <b>{t("rates.all")}</b>}
                </th>
                <td>{t("rates.count", { wins: rate.wins, seats: rate.seats })}</td>
                <td className={styles.merit}>
                  {percent(shareOf(rate), i18n.language)}
                  <svg className={styles.bar} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <rect width={shareOf(rate)} height="1" />
                    <path d={`M${usual} 0v1`} />
                  </svg>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
