import { useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Spinner.module.css";

export function Spinner() {
  return <span className={styles.spinner} aria-hidden="true" />;
}

/** A shorter wait is not worth a flash of the spinner. base.css has the same delay. */
const NOTICED_MS = 400;

/** A page comes in parts, each with a stand-in of its own, but the player has one wait. The first is for the script. */
let waitBegan = 0;
let lastShown = Infinity;

/** Tells that the first drawing is done. The spinner of base.css shows until then, however long it takes. */
export const noteFirstDraw = () => void (lastShown = performance.now());

/** Stands in for a page that is on its way. It shows only if the wait is long enough to notice. */
export function Loading() {
  const { t } = useTranslation();
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const now = performance.now();
    if (now - lastShown > NOTICED_MS) waitBegan = now;
    ref.current?.style.setProperty("animation-delay", `${waitBegan + NOTICED_MS - now}ms`);
    return () => void (lastShown = performance.now());
  }, []);
  return (
    <p ref={ref} className={styles.loading} role="status">
      <Spinner />
      {t("loading")}
    </p>
  );
}
