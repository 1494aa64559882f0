import { useId, type ReactNode } from "react";
import styles from "./Panel.module.css";

/** A titled box on a page. */
export function Panel({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <section className={styles.panel} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {note && <Note>{note}</Note>}
      {children}
    </section>
  );
}

/** A quiet remark. */
export const Note = ({ children }: { children: ReactNode }) => <p className={styles.note}>{children}</p>;
