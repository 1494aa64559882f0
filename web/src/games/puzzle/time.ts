import { useTranslation } from "react-i18next";

type Decimals = 0 | 1 | 2;

/** Such as "42.31", or in Russian "1:05,30". Times are cut short, not rounded, as a stopwatch does. */
export function formatTime(ms: number, language: string, decimals: Decimals = 2): string {
  const scale = 10 ** decimals;
  const units = Math.floor((Math.max(0, ms) * scale) / 1000);
  const minutes = Math.floor(units / scale / 60);
  const seconds = ((units % (60 * scale)) / scale).toLocaleString(language, {
    minimumIntegerDigits: minutes ? 2 : 1,
    minimumFractionDigits: decimals,
  });
  return minutes ? `${minutes}:${seconds}` : seconds;
}

/** `formatTime` in the page's language. */
export function useFormatTime(): (ms: number, decimals?: Decimals) => string {
  const { language } = useTranslation().i18n;
  return (ms, decimals) => formatTime(ms, language, decimals);
}
