import { useState } from "react";
import { useTranslation } from "react-i18next";
import { moment } from "../lib/format";
import { ModerationAuditPath, type Act, type Action, type AuditEntry } from "../protocol.gen";
import { Button } from "../ui/Button";
import { Panel, Note } from "../ui/Panel";
import { act, useFetched } from "./api";
import styles from "./Moderation.module.css";
import { Row, Rows } from "./parts";

const UNDONE_BY: Partial<Record<Action, Action>> = {
  ban: "unban",
  mute: "unmute",
  hide: "unhide",
  settle: "unsettle",
  announce: "unannounce",
  "close-room": "reopen-room",
};

const subjectOf = ({ player, room, line, report }: Act) => [player, room, line, report].join();

/** The act that undoes an entry, unless a later one has undone or replaced it. */
function undoOf({ id, act: done }: AuditEntry, entries: AuditEntry[]): Act | null {
  const action = UNDONE_BY[done.action];
  const overtaken = entries.some(
    (later) =>
      later.id > id &&
      [done.action, action].includes(later.act.action) &&
      subjectOf(later.act) === subjectOf(done),
  );
  return action && !overtaken ? { ...done, action, text: undefined } : null;
}

export function Audit() {
  const { t, i18n } = useTranslation("moderation");
  const [before, setBefore] = useState(0);
  const entries = useFetched<AuditEntry[]>(`${ModerationAuditPath}?before=${before}`).value ?? [];
  const oldest = entries.at(-1)?.id ?? 1;
  return (
    <Panel title={t("audit.title")}>
      <Rows empty={t("audit.none")}>
        {entries.map((entry) => {
          const undo = undoOf(entry, entries);
          const { action, player, room, text } = entry.act;
          return (
            <Row
              key={entry.id}
              tools={undo && <Button onClick={() => void act(undo)}>{t("audit.undo")}</Button>}
            >
              <p>
                {t(`did.${action}`)} <bdi className={styles.name}>{entry.name ?? player ?? room}</bdi>
                {text && " — "}
                <bdi>{text}</bdi>
              </p>
              <Note>
                <bdi>{entry.by.id ? entry.by.name || "?" : t("audit.command")}</bdi>,{" "}
                {moment(entry.at, i18n.language)}
              </Note>
            </Row>
          );
        })}
      </Rows>
      {(before > 0 || oldest > 1) && (
        <div className={styles.tools}>
          {before > 0 && <Button onClick={() => setBefore(0)}>{t("audit.newest")}</Button>}
          {oldest > 1 && <Button onClick={() => setBefore(oldest)}>{t("audit.earlier")}</Button>}
        </div>
      )}
    </Panel>
  );
}
