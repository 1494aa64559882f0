import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useStored } from "../store";
import { IconButton } from "../ui/Button";
import styles from "./Announcement.module.css";
import { markOf, setMark } from "./marks";

const MARK = "announcement";

/** It floats low on a page, clear of the heading. A game has no corner to spare, so there it takes a row. */
export function Announcement({ floating }: { floating: boolean }) {
  const { t } = useTranslation("chat");
  const announcement = useStored(({ hall }) => hall.announcement);
  const [dismissed, setDismissed] = useState(() => markOf(MARK));

  function dismiss(id: number) {
    setMark(MARK, id);
    setDismissed(id);
  }

  return (
    <div className={floating ? styles.floating : undefined} aria-live="polite">
      {announcement?.text && announcement.id !== dismissed && (
        <aside className={styles.banner} aria-label={t("announcement")}>
          <p>
            <strong>{t("announcement")}</strong> <bdi>{announcement.text}</bdi>
          </p>
          <IconButton icon="close" label={t("dismiss")} onClick={() => dismiss(announcement.id)} />
        </aside>
      )}
    </div>
  );
}
