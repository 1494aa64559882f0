import { useTranslation } from "react-i18next";
import { Confirm } from "../ui/Confirm";
import { client } from "./client";
import { attempt } from "./refusals";

export function ResignDialog({ room, onClose }: { room: string; onClose: () => void }) {
  const { t } = useTranslation();
  function resign() {
    onClose();
    void attempt({ resign: { room } }).then(client.listMyRooms);
  }
  return (
    <Confirm
      title={t("resign.title")}
      text={t("resign.text")}
      action={t("resign.action")}
      icon="flag"
      decline={t("resign.cancel")}
      onConfirm={resign}
      onClose={onClose}
    />
  );
}
