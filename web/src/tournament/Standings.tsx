import { useState } from "react";
import { Link } from "wouter";
import { profilePath } from "../history/paths";
import { decimal } from "../lib/format";
import type { Entrant } from "../protocol.gen";
import { Button, IconButton } from "../ui/Button";
import { Note, Panel } from "../ui/Panel";
import { apiPath } from "./api";
import type { PartProps } from "./parts";
import styles from "./tournament.module.css";
import { useWords } from "./words";

/** Leaves the tables within reach on a phone. */
const AT_FIRST = 12;

function Line({ entrant, tournament: { about }, own, onAct }: PartProps & { entrant: Entrant }) {
  const { t, nameOf, language } = useWords();
  const { number, player, status, final } = entrant;
  const name = <bdi>{nameOf(entrant)}</bdi>;
  const notes = [
    final && t("standings.final", { place: final }),
    status !== "playing" && t(`standings.${status}`),
  ];
  return (
    <tr aria-current={entrant === own}>
      {about.round > 0 && <td>{entrant.place || "–"}</td>}
      <th scope="row">
        {player ? <Link href={profilePath(player)}>{name}</Link> : name}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </th>
      {about.round > 0 && (
        <>
          <td>
            <strong>{entrant.points}</strong>
          </td>
          <td>{decimal(entrant.rivals, language)}</td>
          <td>{entrant.wins}</td>
        </>
      )}
      {onAct && (
        <td className={styles.tool}>
          {status !== "removed" && (
            <IconButton
              icon="close"
              label={t("organiser.remove", { name: nameOf(entrant) })}
              onClick={() => onAct({ action: "remove", entrant: number })}
            />
          )}
        </td>
      )}
    </tr>
  );
}

export function Standings(props: PartProps) {
  const { t } = useWords();
  const [showsAll, setShowsAll] = useState(false);
  const { about, standings } = props.tournament;
  const begun = about.round > 0;
  const shown = standings.filter((entrant, index) => showsAll || index < AT_FIRST || entrant === props.own);
  return (
    <Panel
      title={t(begun ? "standings.title" : "standings.players")}
      note={t("entrants", { count: begun ? standings.length : about.entrants })}
    >
      <table className={styles.standings}>
        {begun && (
          <thead>
            <tr>
              <th scope="col" aria-label={t("standings.place")}>
                #
              </th>
              {["name", "points", "rivals", "wins"].map((column) => (
                <th key={column} scope="col">
                  {t(`standings.${column}`)}
                </th>
              ))}
              {props.onAct && <td />}
            </tr>
          </thead>
        )}
        <tbody>
          {shown.map((entrant) => (
            <Line key={entrant.number} entrant={entrant} {...props} />
          ))}
        </tbody>
      </table>
      {shown.length < standings.length && (
        <Button onClick={() => setShowsAll(true)}>{t("standings.all", { total: standings.length })}</Button>
      )}
      <Note>{t(about.setup.duplicate ? "standings.scoringDuplicate" : "standings.scoring")}</Note>
      <Note>
        {t("standings.tieBreaks")} {about.setup.final && t("standings.finalDecides")}
      </Note>
      {begun && (
        <p className={styles.downloads}>
          {["csv", "json"].map((format) => (
            <a key={format} href={`${apiPath(about.id)}/results.${format}`} download>
              {t(`standings.${format}`)}
            </a>
          ))}
        </p>
      )}
    </Panel>
  );
}
