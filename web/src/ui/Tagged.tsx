import type { ReactNode } from "react";
import styles from "./Tagged.module.css";

/** As much of an id as the hall puts in a name that it has to tag. */
const LENGTH = 4;

/**
 * Guests may share a name, so wherever strangers meet it is followed by the start of the player's id.
 * Where room is short the name gives way, or a long one could push its tag out of sight.
 */
export function Tagged({ player, children }: { player: string; children: ReactNode }) {
  return (
    <span className={styles.tagged}>
      <span className={styles.name}>{children}</span>{" "}
      <small className={styles.tag}>#{player.slice(0, LENGTH)}</small>
    </span>
  );
}
