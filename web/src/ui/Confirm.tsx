import { useTranslation } from "react-i18next";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";

interface ConfirmProps {
  title: string;
  text: string;
  /** What the button that goes ahead says. */
  action: string;
  icon?: IconName;
  variant?: "danger" | "primary";
  /** What the other button says, if "Cancel" will not do. */
  decline?: string;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be taken back. The focus starts on the way out. */
export function Confirm(props: ConfirmProps) {
  const { title, text, action, icon, variant = "danger", decline, busy, onConfirm, onClose } = props;
  const { t } = useTranslation();
  const actions = (
    <>
      <Button data-autofocus onClick={onClose}>
        {decline ?? t("cancel")}
      </Button>
      <Button variant={variant} icon={icon} disabled={busy} onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
