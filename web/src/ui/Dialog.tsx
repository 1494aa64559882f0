import { useId, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cx } from "../lib/cx";
import { IconButton } from "./Button";
import styles from "./Dialog.module.css";
import { Toasts } from "./Toasts";

interface DialogProps {
  title: string;
  /** Called on Escape, the close button and a press outside. */
  onClose: () => void;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A press on the dialog's own scroll bar has the same target as one on its backdrop. */
function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** A modal dialog, open for as long as it is drawn. Focus starts on the element marked `data-autofocus`. */
export function Dialog({ title, onClose, actions, className, children }: DialogProps) {
  const { t } = useTranslation();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // A layout effect closes it while it is still in the page, so the browser gives the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Not on a button by default: a key meant for the game must not press it.
    (dialog?.querySelector<HTMLElement>("[data-autofocus]") ?? dialog)?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      className={cx(styles.dialog, className)}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onMouseDown={(event) => isOnBackdrop(event) && onClose()}
    >
      <div className={styles.sheet}>
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("close")} onClick={onClose} />
        </div>
        {children}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {/* The page's own lie under the backdrop, where a screen reader does not hear them. */}
      <Toasts />
    </dialog>
  );
}
