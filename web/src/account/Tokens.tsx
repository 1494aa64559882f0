import { useState } from "react";
import { useTranslation } from "react-i18next";
import { SessionsPath, TokensPath, type Device, type Session } from "../protocol.gen";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Panel, Note } from "../ui/Panel";
import styles from "./account.module.css";
import { useAction } from "./api";
import { SessionList } from "./SessionList";

export function Tokens({ tokens, onChange }: { tokens: Device[]; onChange: () => void }) {
  const { t } = useTranslation("account");
  const { act, busy } = useAction();
  const [label, setLabel] = useState("");
  const [token, setToken] = useState<string>();

  async function create() {
    const made = busy ? undefined : await act<Session>("POST", TokensPath, { label });
    if (!made) return;
    setToken(made.token);
    setLabel("");
    onChange();
  }

  return (
    <Panel title={t("tokens.title")}>
      <Note>{t("tokens.about")}</Note>
      {tokens.length > 0 && (
        <SessionList
          sessions={tokens}
          action={t("tokens.revoke")}
          onEnd={({ id }) => void act("DELETE", SessionsPath + id).then(onChange)}
        />
      )}
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          void create();
        }}
      >
        <Field
          label={t("tokens.label")}
          value={label}
          required
          onChange={(event) => setLabel(event.target.value)}
        />
        <Button type="submit">{t("tokens.create")}</Button>
      </form>
      {token && (
        <Dialog title={t("tokens.made")} onClose={() => setToken(undefined)}>
          <p>{t("tokens.once")}</p>
          <CopyField
            label={t("tokens.made")}
            value={token}
            words={{ action: t("tokens.copy"), done: t("tokens.copied") }}
          />
        </Dialog>
      )}
    </Panel>
  );
}
