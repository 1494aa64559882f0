import { useTranslation } from "react-i18next";
import { moment } from "../lib/format";
import type { Refusal } from "../protocol.gen";

/** The sentences that say how long a ban or a mute lasts, and why. */
export function useTerms(): (sanction: Refusal) => string[] {
  const { t, i18n } = useTranslation("chat");
  return ({ args: { until, reason } = {} }) => [
    until ? t("until", { time: moment(until, i18n.language) }) : t("forGood"),
    ...(reason ? [t("reason", { reason })] : []),
  ];
}
