import { useTranslation } from "react-i18next";
import { encode } from "uqr";
import { useInviteUrl } from "../hall/api";
import type { Transfer } from "../protocol.gen";
import { useStored } from "../store";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Note } from "../ui/Panel";
import styles from "./account.module.css";

function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={dots.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}

export function TransferDialog({ transfer, onClose }: { transfer: Transfer; onClose: () => void }) {
  const { t } = useTranslation("account");
  // After the #, the secret reaches no server's log and no link preview.
  const link = useInviteUrl(`/account/transfer#${transfer.secret}`);
  const localOnly = useStored(({ hall }) => hall.welcome?.localOnly);
  return (
    <Dialog title={t("devices.add")} onClose={onClose}>
      <p>{t("transfer.how", { count: Math.round(transfer.seconds / 60) })}</p>
      <QrCode text={link} label={t("transfer.code")} />
      <CopyField label={t("transfer.link")} value={link} />
      <Note>{t("transfer.secret")}</Note>
      {localOnly && <p className={styles.alert}>{t("transfer.localOnly", { port: location.port || 80 })}</p>}
    </Dialog>
  );
}
