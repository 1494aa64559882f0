import { useTranslation } from "react-i18next";
import { roomPath, useInviteUrl } from "../../hall/api";
import { useStored } from "../../store";
import { CopyField } from "../../ui/CopyField";
import { Panel } from "../../ui/Panel";
import styles from "./Invite.module.css";

export function Invite({ room }: { room: string }) {
  const { t } = useTranslation();
  const localOnly = useStored(({ hall }) => hall.welcome?.localOnly);
  return (
    <Panel title={t("invite.title")}>
      <CopyField label={t("invite.link")} value={useInviteUrl(roomPath(room))} />
      <p className={styles.note}>
        {localOnly ? (
          <>
            {t("invite.localOnly")} <code>playhall serve --addr :{location.port || 80}</code>
          </>
        ) : (
          t("invite.text")
        )}
      </p>
    </Panel>
  );
}
