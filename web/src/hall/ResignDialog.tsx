import { useTranslation } from "react-i18next";
import type { Room } from "../protocol.gen";
import { Confirm } from "../ui/Confirm";
import { client } from "./client";
import { attempt } from "./refusals";

export function ResignDialog({ room, onClose }: { room: Pick<Room, "id" | "game">; onClose: () => void }) {
  const { t } = useTranslation();
  function resign() {
    onClose();
    void attempt({ resign: { room: room.id } }, room.game).then(client.listMyRooms);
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
