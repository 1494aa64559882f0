export const percent = (share: number, language: string) =>
  share.toLocaleString(language, { style: "percent" });

export const day = (ms: number, language: string) =>
  new Date(ms).toLocaleDateString(language, { day: "numeric", month: "short" });

export const moment = (time: number | string, language: string) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
