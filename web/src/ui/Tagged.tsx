import styles from "./PlayerTag.module.css";

/** As much of an id as the hall puts in a name that it has to tag. */
const LENGTH = 4;

/** Guests may share a name, so wherever strangers meet it is followed by the start of the player's id. */
export const PlayerTag = ({ player }: { player: string }) => (
  <small className={styles.tag}>#{player.slice(0, LENGTH)}</small>
);
