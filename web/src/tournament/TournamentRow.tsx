import { Link } from "wouter";
import { useGameNames } from "../hall/gameNames";
import styles from "../lobby/RoomRow.module.css";
import type { TournamentListing } from "../protocol.gen";
import { Icon } from "../ui/Icon";
import { tournamentPath } from "./paths";
import { useWords } from "./words";

/** A tournament in the lobby, drawn as its rooms are. */
export function TournamentRow({ about }: { about: TournamentListing }) {
  const { t, title, stage, gameName } = useWords();
  const { pictureOf } = useGameNames();
  const { setup } = about;
  const facts = [
    t(`format.${setup.format}`),
    // It counts those who are still in, which is not how many took part.
    !about.ended && t("entrants", { count: about.entrants }),
    about.houseRules && t("hall:lobby.houseRules"),
    about.mine && t("yours"),
  ];
  return (
    <li className={styles.row}>
      <Link href={tournamentPath(about.id)}>
        <img src={pictureOf(setup.game)} alt={gameName(setup.game)} />
        <span className={styles.text}>
          <strong dir="auto">{title(setup)}</strong> <span className={styles.status}>{stage(about)}</span>{" "}
          <span className={styles.players}>{facts.filter(Boolean).join(" · ")}</span>
        </span>
        <span className={styles.action}>
          <Icon name="arrow" size={18} />
        </span>
      </Link>
    </li>
  );
}
