import type { TablePlayer } from "../../games/contract";
import { percent } from "../../lib/format";
import type { GameReview, Population } from "../../protocol.gen";
import { useHistoryTexts } from "../extras";
import { LineChart, type Stop } from "./LineChart";
import { ticksOver } from "./scale";

interface GameChartProps {
  game: string;
  players: TablePlayer[];
  cursor?: number;
  onPick?: (step: number) => void;
  height?: number;
}

function roundStops(rounds: number[], end: string): Stop[] {
  const last = rounds.length - 1;
  const starts = rounds.flatMap((round, at) =>
    at < last && round !== rounds[at - 1] ? { at, label: String(round) } : [],
  );
  return [...starts, { at: last, label: end }];
}

export function PopulationChart({
  game,
  players,
  population,
  ...rest
}: GameChartProps & { population: Population }) {
  const { t } = useHistoryTexts(game);
  const most = population.counts.reduce((found, row) => Math.max(found, ...row), 0);
  return (
    <LineChart
      title={t("population.title")}
      names={players.map(({ name }) => name)}
      values={population.counts}
      ticks={ticksOver(0, most)}
      stops={roundStops(population.rounds, t("chart.end"))}
      stopsAre={t("chart.round")}
      {...rest}
    />
  );
}

export function ChancesChart({ game, players, review, ...rest }: GameChartProps & { review: GameReview }) {
  const { t, i18n } = useHistoryTexts(game);
  const { chances = [], turningPoints = [] } = review;
  const last = chances.length - 1;
  const moves = [...ticksOver(0, last, 12).filter((move) => move < last), last];
  return (
    <LineChart
      title={t("review.chances")}
      names={players.map(({ name }) => name)}
      values={chances}
      ticks={[0, 0.25, 0.5, 0.75, 1]}
      format={(chance) => percent(chance, i18n.language)}
      stops={moves.map((at) => ({ at, label: String(at) }))}
      stopsAre={t("chart.move")}
      flags={turningPoints.map(({ step }) => step)}
      {...rest}
    />
  );
}
