import { useTranslation } from "react-i18next";
import { useStored } from "../store";
import { Note } from "../ui/Panel";
import styles from "./LocalOnly.module.css";

/** Goes under a link for friends, and says so if none of them could open it. */
export function LocalOnly() {
  const { t } = useTranslation();
  const localOnly = useStored(({ hall }) => hall.welcome?.localOnly);
  return (
    localOnly && (
      <Note>
        {t("invite.localOnly")} <code className={styles.command}>--addr :{location.port || 80}</code>
      </Note>
    )
  );
}
