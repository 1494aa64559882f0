import { useTranslation } from "react-i18next";
import { roomPath, useInviteUrl } from "../../hall/api";
import { LocalOnly } from "../../hall/LocalOnly";
import { useStored } from "../../store";
import { CopyField } from "../../ui/CopyField";
import { Panel, Note } from "../../ui/Panel";

export function Invite({ room }: { room: string }) {
  const { t } = useTranslation();
  const localOnly = useStored(({ hall }) => hall.welcome?.localOnly);
  return (
    <Panel title={t("invite.title")}>
      <CopyField label={t("invite.link")} value={useInviteUrl(roomPath(room))} />
      {localOnly ? <LocalOnly /> : <Note>{t("invite.text")}</Note>}
    </Panel>
  );
}
