import i18next, { type BackendModule } from "i18next";
import { initReactI18next } from "react-i18next";
import { createPreference } from "../lib/preference";
import { bundles, languages } from "./bundles";

/** The first of the browser's wishes that the hall speaks. */
function pickLanguage(wishes: readonly string[]): string {
  return wishes.map((tag) => tag.split("-")[0] ?? "").find((code) => languages.includes(code)) ?? "en";
}

export const language = createPreference("language", languages, pickLanguage(navigator.languages));

/** Each language under its own name for itself. */
export const languageChoices = languages.map((code) => {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return { value: code, label: name.charAt(0).toLocaleUpperCase(code) + name.slice(1) };
});

const backend: BackendModule = {
  type: "backend",
  init: () => undefined,
  read(code, namespace, done) {
    const bundle = bundles.find((each) => each.language === code && each.namespace === namespace);
    if (!bundle) return done(null, {});
    bundle.load().then(
      (texts) => done(null, texts),
      (error: Error) => done(error, null),
    );
  },
};

/** Loads the given namespaces. Any other loads when `useTranslation` first names it. */
export async function startI18n(namespaces: string[]): Promise<void> {
  document.documentElement.lang = language.get();
  i18next.on("languageChanged", (code) => (document.documentElement.lang = code));
  language.subscribe(() => void i18next.changeLanguage(language.get()));
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: language.get(),
      // A test keeps every language complete, so nobody downloads a second one.
      fallbackLng: false,
      ns: namespaces,
      defaultNS: "hall",
      // React escapes what it draws. Pass users' text to t(), never to <Trans>, which reads tags in it.
      interpolation: { escapeValue: false },
    });
}
