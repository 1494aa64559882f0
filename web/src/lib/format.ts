const browser = new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();
const { region } = new Intl.Locale(browser.locale).maximize();

/**
 * The page's language, written as in the browser's region: "en" in London has 19:05 and 25 Dec.
 * Few regions have an English of their own, so a 24-hour clock is carried over by itself.
 */
export const localeOf = (language: string) =>
  new Intl.Locale(language, { region, hourCycle: browser.hour12 ? undefined : "h23" });

export const decimal = (value: number, language: string) => value.toLocaleString(localeOf(language));

export const percent = (share: number, language: string) =>
  share.toLocaleString(localeOf(language), { style: "percent" });

export const list = (items: string[], language: string) =>
  new Intl.ListFormat(localeOf(language)).format(items);

export const day = (ms: number, language: string) =>
  new Date(ms).toLocaleDateString(localeOf(language), { day: "numeric", month: "short" });

export const timeOfDay = (ms: number, language: string) =>
  new Date(ms).toLocaleTimeString(localeOf(language), { timeStyle: "short" });

export const moment = (time: number | string, language: string) =>
  new Date(time).toLocaleString(localeOf(language), { dateStyle: "medium", timeStyle: "short" });
