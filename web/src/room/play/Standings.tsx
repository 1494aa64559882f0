import { Suspense, use } from "react";
import { Link } from "wouter";
import { loadGame } from "../../games/registry";
import { isPlaced, useOutcomeTexts } from "../../history/outcome";
import { profilePath } from "../../history/paths";
import type { Room, Seat, Standing } from "../../protocol.gen";
import { useStored } from "../../store";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { useRoomTexts } from "../texts";
import styles from "./Standings.module.css";

function GameScore({ game, seat, standing }: { game: string; seat: number; standing: Standing }) {
  const Score = use(loadGame(game)).Score;
  const view = useStored(({ room }) => room.position?.view);
  return Score ? <Score view={view} seat={seat} standing={standing} /> : standing.score;
}

function GameNote({ game, standings }: { game: string; standings: Standing[] }) {
  const ResultNote = use(loadGame(game)).ResultNote;
  const view = useStored(({ room }) => room.position?.view);
  return ResultNote && <ResultNote view={view} standings={standings} />;
}

function Name({ player, name }: Seat) {
  const text = <bdi>{name}</bdi>;
  return player ? <Link href={profilePath(player)}>{text}</Link> : text;
}

export function Standings({
  room,
  seat,
  standings,
}: {
  room: Room;
  seat: number | null;
  standings: Standing[];
}) {
  const { t } = useRoomTexts();
  const { conduct } = useOutcomeTexts();
  const rows = standings
    .map((standing, index) => ({ standing, index }))
    .sort((a, b) => a.standing.rank - b.standing.rank);
  return (
    <>
      <table className={styles.standings} aria-label={t("rooms:results.title")}>
        <thead className="visually-hidden">
          <tr>
            <th>{t("rooms:results.place")}</th>
            <th>{t("rooms:results.player")}</th>
            <th>{t("rooms:results.score")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ standing, index }) => (
            <tr key={index} data-winner={standing.rank === 1}>
              <td className={styles.rank}>
                {standing.rank === 1 && <Icon name="crown" />}
                <span className={standing.rank === 1 ? "visually-hidden" : undefined}>
                  {isPlaced(standings) ? standing.rank : "–"}
                </span>
              </td>
              <th scope="row">
                <span className={styles.player}>
                  <Avatar
                    name={room.seats[index]?.name}
                    bot={Boolean(room.seats[index]?.bot)}
                    seat={index}
                    size={32}
                  />
                  <span>
                    <Name {...room.seats[index]} />
                    <small>
                      {[index === seat && t("rooms:seat.you"), conduct(standing)].filter(Boolean).join(" · ")}
                    </small>
                  </span>
                </span>
              </th>
              <td className={styles.score}>
                <Suspense>
                  <GameScore game={room.game} seat={index} standing={standing} />
                </Suspense>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Suspense>
        <GameNote game={room.game} standings={standings} />
      </Suspense>
    </>
  );
}
