import { useAnswer } from "../hall/http";
import type { Population, Replay } from "../protocol.gen";
import { LinkButton } from "../ui/Button";
import { PopulationChart } from "./chart/GameCharts";
import { useHistoryTexts } from "./extras";
import styles from "./GameEnd.module.css";
import { Change } from "./parts";
import { replayPath } from "./paths";
import { usePlayers } from "./players";

function Chart({ replay: { result } }: { replay: Replay }) {
  const { t } = useHistoryTexts(result.game);
  const players = usePlayers(result.seats);
  const population = useAnswer<Population>(`/api/replays/${result.room}/population`).value;
  return (
    population && (
      <div>
        <h3>{t("population.title")}</h3>
        <PopulationChart game={result.game} players={players} population={population} height={130} />
      </div>
    )
  );
}

/** What history adds to a room's results. */
export default function GameEnd({ room, seat }: { room: string; seat: number | null }) {
  const { t } = useHistoryTexts();
  const replay = useAnswer<Replay>(`/api/replays/${room}`).value;
  const rating = seat === null ? undefined : replay?.result.seats[seat]?.rating;
  return (
    <div className={styles.end}>
      {rating && (
        <p>
          {t("yourRating", { rating: rating.after })} <Change rating={rating} />
        </p>
      )}
      <div className={styles.links}>
        <LinkButton href={replayPath(room)} icon="play">
          {t("replay.short")}
        </LinkButton>
        {replay?.review && <LinkButton href={`${replayPath(room)}?review`}>{t("review.title")}</LinkButton>}
      </div>
      {replay?.population && <Chart replay={replay} />}
    </div>
  );
}
