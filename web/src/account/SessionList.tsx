import { useTranslation } from "react-i18next";
import { moment } from "../lib/format";
import type { Device } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Note } from "../ui/Panel";
import styles from "./account.module.css";

interface SessionListProps {
  sessions: Device[];
  /** What each row's button says. */
  action: string;
  onEnd: (session: Device) => void;
}

export function SessionList({ sessions, action, onEnd }: SessionListProps) {
  const { t, i18n } = useTranslation("account");
  const ordered = [...sessions].sort((a, b) => Number(b.current ?? 0) - Number(a.current ?? 0));
  return (
    <ul className={styles.sessions}>
      {ordered.map((session) => (
        <li key={session.id}>
          <div id={`session-${session.id}`}>
            <bdi>{session.name || t("devices.unknown")}</bdi>
            <Note>
              {session.current
                ? t("devices.current")
                : t("devices.used", { when: moment(session.used, i18n.language) })}
            </Note>
          </div>
          <Button aria-describedby={`session-${session.id}`} onClick={() => onEnd(session)}>
            {action}
          </Button>
        </li>
      ))}
    </ul>
  );
}
